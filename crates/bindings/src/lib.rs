//! JavaScript's `Game`, `slide` and `spawns`. A wasm module that links this crate exports all three.
#![cfg(target_arch = "wasm32")]
#![deny(missing_docs)]

mod bots;
mod game;

pub use bots::{slide, spawns};
pub use game::JsGame;
