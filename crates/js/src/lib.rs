//! What every one of our wasm modules needs: an allocator, the clock, and arguments, objects and
//! errors on their way to and from JavaScript. It exports nothing itself.
//!
//! No export that a loop may call should return a bare `JsValue` or `Array`. V8 11, in Node 20,
//! inlines such a call and then dies if it has to leave the optimised code. A `Vec` or a `Result`
//! is safe.
#![cfg(target_arch = "wasm32")]

pub mod arguments;
pub mod clock;
mod error;
pub mod fields;

pub use error::{JsResult, Thrown};
use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Without this, a panic is a trap with no message.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&format!("{panic}"))));
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A way to move. */
export type Direction = "up" | "right" | "down" | "left";

/** Help that a game had. */
export type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";

/** A number for a square board, or `"3x4"`, rows first. */
export type Size = number | `${number}` | `${number}x${number}`;
"#;
