//! The module inside mini.js: `RawBoard` alone.
#![cfg(target_arch = "wasm32")]

// Linked for its exports.
use game2048_board_bindings as _;
