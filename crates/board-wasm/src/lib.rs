//! The package's board: `RawBoard`, with its extras.
#![cfg(target_arch = "wasm32")]

// Linked for its exports.
use game2048_board_extras as _;
