//! What the coach, the library, loaded texts and the starter do to a `RawBoard`.
#![cfg(target_arch = "wasm32")]

mod coaching;
mod loading;
