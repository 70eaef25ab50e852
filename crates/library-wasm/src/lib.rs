//! The library's module: lists, rankings, reviews and backups.
#![cfg(target_arch = "wasm32")]

mod answers;
mod backups;
mod library;
