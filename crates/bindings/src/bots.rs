//! The bare rules, for bots.

use game2048_engine::Spawn;
use game2048_js::fields::{cell_values, number, object};
use game2048_js::{JsResult, arguments};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// The cells after one move, with no new tile, and the score gained. A square board needs no size.
#[wasm_bindgen(unchecked_return_type = "{ cells: number[]; gain: number; moved: boolean }")]
pub fn slide(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: JsValue,
) -> JsResult<JsValue> {
    let mut board = arguments::board(&cells, &size)?;
    let gain = board.slide(arguments::parse(&direction)?);
    let cells: Array = cell_values(&board).collect();
    let (moved, gain) = (gain.is_some(), gain.unwrap_or(0) as f64);
    Ok(object(&[("cells", cells.into()), ("gain", gain.into()), ("moved", moved.into())]))
}

/// Every tile that may appear among these cells, with its chance.
#[wasm_bindgen(unchecked_return_type = "{ square: number; value: 2 | 4; chance: number }[]")]
pub fn spawns(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] cells: JsValue,
) -> JsResult<Vec<JsValue>> {
    let describe = |(spawn, chance): (Spawn, f64)| {
        let (square, value) = (spawn.square().into(), number(spawn.value()));
        object(&[("square", square), ("value", value), ("chance", chance.into())])
    };
    Ok(Spawn::all_among(arguments::cells(&cells)?).map(describe).collect())
}
