//! What the view and the site need to know of the rules, so that neither has a copy of them.

use game2048_engine::{Direction, Size, tile};
use game2048_js::{JsResult, arguments};
use wasm_bindgen::prelude::*;

/// 1 for the smallest tile, and 0 for what is no tile.
#[wasm_bindgen(js_name = rankOf)]
pub fn rank_of(value: f64) -> u8 {
    let rank = arguments::as_whole(value).and_then(tile::rank_of);
    rank.filter(|&rank| rank < tile::LARGEST_RANK).unwrap_or(0)
}

#[wasm_bindgen(js_name = valueOfRank)]
pub fn value_of_rank(rank: u8) -> f64 {
    tile::value_of(rank.min(tile::LARGEST_RANK)) as f64
}

#[wasm_bindgen(js_name = usualGoal)]
pub fn usual_goal(#[wasm_bindgen(unchecked_param_type = "Size")] size: &JsValue) -> JsResult<f64> {
    Ok(arguments::parse::<Size>(size)?.goal() as f64)
}

#[wasm_bindgen(js_name = checkDirection)]
pub fn check_direction(direction: &str) -> JsResult<()> {
    direction.parse::<Direction>()?;
    Ok(())
}

/// Refuses what is not an object.
#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
) -> JsResult<()> {
    arguments::check_options(options)
}
