//! The engine's module, built for size: `Game`, the readers of pasted text, and what the original
//! 2048 left in `localStorage`.
#![cfg(target_arch = "wasm32")]

use game2048_js::{JsResult, clock::now};
use game2048_store_web::save_store;
use wasm_bindgen::prelude::*;
// Linked for their exports.
use {game2048_bindings as _, game2048_text_bindings as _};

#[wasm_bindgen(js_name = rawCarryOverOriginal)]
pub fn carry_over_original(storage_key: &str) -> JsResult<()> {
    Ok(save_store(storage_key).carry_over_original(now())?)
}
