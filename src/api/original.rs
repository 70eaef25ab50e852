//! What the original 2048 left in `localStorage`.

use crate::dom::{now, save_store};
use crate::engine::error::Result;
use wasm_bindgen::prelude::*;

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private, js_name = rawCarryOverOriginal))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen(js_name = rawCarryOverOriginal))]
pub fn carry_over_original(storage_key: &str) -> Result<()> {
    save_store(storage_key).carry_over_original(now())
}
