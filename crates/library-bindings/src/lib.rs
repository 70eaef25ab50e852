//! The library, for JavaScript: lists, rankings and reviews.
#![cfg(target_arch = "wasm32")]

mod answers;
mod library;
