//! The game that a host asks for, checked.

use super::{fields, parsed};
use crate::dom::now;
use crate::engine::daily::day_of;
use crate::engine::error::Result;
use crate::engine::rules::RuleOptions;
use crate::save::{NewGame, kind::Challenge};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RawWantedTexts = {
  [Name in "size" | "seed" | "goal" | "moveLimit" | "timeLimit"]?: string;
};
"#;

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawWanted(pub(super) NewGame);

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawWanted {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "RawWantedTexts")] texts: &JsValue,
    ) -> Result<Self> {
        let [size, seed, goal, move_limit, time_limit] =
            ["size", "seed", "goal", "moveLimit", "timeLimit"]
                .map(|name| fields::get(texts, name).as_string());
        let (size, seed) = (parsed(size)?, parsed(seed)?);
        let texts = [goal.as_deref(), move_limit.as_deref(), time_limit.as_deref()];
        let rules = RuleOptions::parse(size, texts)?;
        Ok(Self(NewGame { size, seed, rules, ..NewGame::default() }))
    }

    pub fn daily(day: u32) -> Self {
        Self(NewGame { daily: Some(day.into()), ..NewGame::default() })
    }

    pub fn challenge(record: &str) -> Result<Self> {
        Ok(Self(NewGame::against(Challenge::read(record)?, day_of(now()))))
    }
}
