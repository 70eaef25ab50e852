//! What each key and button does on the board of `<game-2048>`. No DOM is needed to decide.

pub mod command;
pub mod controller;
pub mod keys;
mod warnings;
