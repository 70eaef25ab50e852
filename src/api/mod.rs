//! The exports to JavaScript. They are for `www/` alone, which gives them their public shape.

#[cfg(feature = "engine")]
mod coach;
mod fact;
#[cfg(feature = "engine")]
mod game;
#[cfg(feature = "engine")]
mod library;
#[cfg(feature = "board")]
mod replay;
#[cfg(feature = "board")]
mod table;

use crate::Error;
use crate::engine::error::Result;
use std::str::FromStr;
use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.0.message).into()
    }
}

/// Sizes and seeds cross as text, the way that attributes and links hold them.
#[inline(never)]
fn parsed<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}
