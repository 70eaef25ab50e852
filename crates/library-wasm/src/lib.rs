//! The package's library, which only a page that uses it loads.
#![cfg(target_arch = "wasm32")]

// Linked for its exports.
use game2048_library_bindings as _;
