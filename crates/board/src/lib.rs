//! What each key and button does on the board of `<game-2048>`. Only `places` needs a DOM.

pub mod command;
pub mod controller;
pub mod keys;
#[cfg(target_arch = "wasm32")]
pub mod places;
mod warnings;
