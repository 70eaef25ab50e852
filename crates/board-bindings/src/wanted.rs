//! The game that a host asks for, by attributes or by the options of `newGame`.

use game2048_engine::Size;
use game2048_engine::challenge::Challenge;
use game2048_engine::daily::begun_day;
use game2048_js::JsResult;
use game2048_js::arguments::{self, option, out_of_range, wrong_value};
use game2048_js::clock::utc_day;
use game2048_store::NewGame;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Wanted;
}

impl Wanted {
    pub(crate) fn read(&self) -> JsResult<NewGame> {
        let size = arguments::parse_optional(&option(self, "size")?)?;
        let seed = arguments::parse_optional(&option(self, "seed")?)?;
        let rules = arguments::rules(self, size)?;
        let (daily, challenge) = (option(self, "daily")?, option(self, "challenge")?);
        let has_own_rules = seed.is_some() || !rules.is_empty();
        if challenge.is_truthy() {
            if has_own_rules || size.is_some() || daily.is_truthy() {
                return Err(wrong_value("A challenge has its own seed and rules."));
            }
            let challenge = Challenge::read(&challenge.as_string().unwrap_or_default())?;
            return Ok(NewGame::against(challenge, utc_day()));
        }
        if daily.is_truthy() {
            if has_own_rules || size.is_some_and(|size| size != Size::CLASSIC) {
                return Err(wrong_value("The daily game is 4x4, with its own seed and rules."));
            }
            let day = match daily.as_string() {
                Some(date) => begun_day(&date, utc_day()).map_err(out_of_range)?,
                None => utc_day(),
            };
            return Ok(NewGame {
                daily: Some(day),
                is_utc_day: !daily.is_string(),
                ..NewGame::default()
            });
        }
        Ok(NewGame { size, seed, rules, ..NewGame::default() })
    }
}

/// Refuses what asks for no game that can be played.
#[wasm_bindgen(js_name = checkWanted)]
pub fn check_wanted(wanted: &Wanted) -> JsResult<()> {
    wanted.read().map(drop)
}
