//! The board's module: `RawBoard`, and what the coach, the library and loaded texts do to it.
#![cfg(target_arch = "wasm32")]

mod coaching;
mod loading;
