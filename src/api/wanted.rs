//! The game that a host asks for, checked.

use super::parsed;
use crate::engine::error::Result;
use crate::engine::rules::RuleOptions;
use crate::save::NewGame;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawWanted(pub(super) NewGame);

#[wasm_bindgen]
impl RawWanted {
    /// The texts are a size, a seed, a goal, a move limit and a time limit.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(string | undefined)[]")] texts: &Array,
    ) -> Result<Self> {
        let [size, seed, goal, move_limit, time_limit] =
            std::array::from_fn(|at| texts.get(at as u32).as_string());
        let (size, seed) = (parsed(size)?, parsed(seed)?);
        let texts = [goal.as_deref(), move_limit.as_deref(), time_limit.as_deref()];
        Ok(Self(NewGame { size, seed, rules: RuleOptions::parse(size, texts)?, daily: None }))
    }
}
