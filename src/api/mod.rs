//! The exports to JavaScript. Those named `Raw…` or `raw…` are for `www/` alone.

#[cfg(feature = "engine")]
mod arguments;
#[cfg(feature = "board")]
mod board;
#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod database;
mod error;
#[cfg(feature = "engine")]
mod game;
#[cfg(feature = "engine")]
mod import;
#[cfg(feature = "engine")]
mod library;
#[cfg(all(feature = "board", feature = "engine"))]
pub(crate) mod mount;
#[cfg(feature = "board")]
mod observer;
#[cfg(feature = "engine")]
mod original;
#[cfg(feature = "board")]
mod replay;
#[cfg(feature = "engine")]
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

/// Left out of the first visit's module, where a panic still shows as a trap with its stack.
#[cfg(feature = "engine")]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Sizes and seeds cross as text, the way that attributes and links hold them.
fn parsed<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}
