//! The board and the library in one module. The site needs both, and they share much of their code.
#![cfg(target_arch = "wasm32")]

// Linked for their exports.
use game2048_board_extras as _;
use game2048_library_bindings as _;
