//! The exports to JavaScript. Those named `Raw…` or `raw…` are for `www/` alone, and `wasm-pack
//! build` puts them under `_private`.
//!
//! A feature chooses each wasm module's exports. `Game`, `slide` and the text readers are in two:
//! in `engine`, which is built for size, and in `coach-wasm`, which is built for speed.
//!
//! No export that a loop may call returns a bare `JsValue` or `Array`. V8 11, in Node 20, inlines
//! such a call and then dies if it has to leave the optimised code. A `Vec` or a `Result` is safe.

#[cfg(any(feature = "engine", feature = "library", feature = "coach-wasm"))]
mod arguments;
#[cfg(feature = "board")]
mod board;
#[cfg(feature = "pkg")]
mod bots;
#[cfg(feature = "coach-wasm")]
mod coach;
#[cfg(feature = "library")]
mod database;
mod error;
mod fields;
#[cfg(any(feature = "engine", feature = "coach-wasm"))]
mod game;
#[cfg(any(feature = "engine", feature = "coach-wasm"))]
mod import;
#[cfg(feature = "library")]
mod library;
#[cfg(all(feature = "board", feature = "engine"))]
pub(crate) mod mount;
#[cfg(feature = "board")]
mod observer;
#[cfg(feature = "engine")]
mod original;
#[cfg(feature = "board")]
mod replay;
#[cfg(any(feature = "engine", feature = "coach-wasm"))]
mod slide;
#[cfg(feature = "board")]
mod state;
mod types;
#[cfg(feature = "board")]
mod wanted;

use crate::Error;
use crate::engine::error::Result;
use std::str::FromStr;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without this, a panic is a trap with no message.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Sizes and seeds cross as text, the way that attributes and links hold them.
fn parsed<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}
