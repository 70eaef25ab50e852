//! The coach's module, built for speed. Bots use it for `Game` and `slide` too.
#![cfg(target_arch = "wasm32")]

mod answers;
mod review;
mod slider;
mod unpacking;

use game2048_coach::{Coach, GradedMove, SearchLimits, weights};
use game2048_engine::Board;
use game2048_js::JsResult;
use game2048_js::arguments::{self, option, wrong_value};
use game2048_js::clock::steady_now;
use review::RawReview;
use wasm_bindgen::prelude::*;
// Linked for their exports.
use {game2048_bindings as _, game2048_endgame_bindings as _, game2048_text_bindings as _};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ArrayLike<number>")]
    pub type Cells;
    /// A `size` and, for a hint, its limits.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Options;
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Answer;
}

fn board(cells: &Cells, options: &Options) -> JsResult<Board> {
    arguments::board(cells, &option(options, "size")?)
}

fn milliseconds(value: &JsValue) -> JsResult<f64> {
    match value.as_f64() {
        Some(time) if (0.0..f64::INFINITY).contains(&time) => Ok(time),
        _ => Err(wrong_value(&format!(
            "{} is not a time limit: it must be milliseconds, 0 or more.",
            arguments::printed(value)?
        ))),
    }
}

fn limits(depth: &JsValue, time: &JsValue) -> JsResult<SearchLimits> {
    if depth.is_undefined() {
        return Ok(SearchLimits::new(None, milliseconds(time)?)?);
    }
    let depth = u32::try_from(arguments::whole_number(depth, "a depth")?).unwrap_or(u32::MAX);
    let is_untimed = time.is_undefined() || time.as_f64() == Some(f64::INFINITY);
    let time = if is_untimed { f64::INFINITY } else { milliseconds(time)? };
    Ok(SearchLimits::new(Some(depth), time)?)
}

#[wasm_bindgen]
pub struct RawCoach(Coach);

#[wasm_bindgen]
impl RawCoach {
    pub fn read(file: &[u8]) -> JsResult<Self> {
        Ok(Self(Coach::new(weights::read(file)?, steady_now)))
    }

    #[wasm_bindgen(js_name = ofUnpacked)]
    pub fn of_unpacked(bytes: &js_sys::Uint8Array) -> Option<Self> {
        Some(Self(Coach::new(unpacking::network_of(bytes)?, steady_now)))
    }

    /// With no limit among the options, it is the move that `judge` calls best.
    pub fn hint(&mut self, cells: &Cells, options: &Options) -> JsResult<Answer> {
        let board = board(cells, options)?;
        let (depth, time) = (option(options, "depth")?, option(options, "ms")?);
        let average = option(options, "averageMs")?;
        let has_limit = !depth.is_undefined() || !time.is_undefined();
        let hint = match (has_limit, average.is_undefined()) {
            (false, true) => self.0.advise(&board),
            (false, false) => self.0.paced_hint(&board, milliseconds(&average)?),
            (true, true) => self.0.hint(&board, limits(&depth, &time)?),
            (true, false) => {
                return Err(wrong_value("`averageMs` cannot be given with `depth` or `ms`."));
            }
        };
        Ok(answers::hint(&hint).unchecked_into())
    }

    /// A paced hint that is never a mistake, so that a game's mistakes are all the player's.
    #[wasm_bindgen(js_name = autoplayHint)]
    pub fn autoplay_hint(
        &mut self,
        cells: &Cells,
        options: &Options,
        average_milliseconds: f64,
    ) -> JsResult<Answer> {
        let board = board(cells, options)?;
        let hint = self.0.paced_hint(&board, average_milliseconds);
        Ok(answers::hint(&self.0.checked(&board, hint)).unchecked_into())
    }

    /// As a review gives it.
    pub fn judge(&mut self, cells: &Cells, options: &Options, direction: &str) -> JsResult<Answer> {
        let (board, graded) = self.verdict(cells, options, direction)?;
        Ok(answers::verdict_with_example(&mut self.0, &board, &graded).unchecked_into())
    }

    /// The same with no example, which takes longer to find than the verdict does.
    #[wasm_bindgen(js_name = judgeQuickly)]
    pub fn judge_quickly(
        &mut self,
        cells: &Cells,
        options: &Options,
        direction: &str,
    ) -> JsResult<Answer> {
        Ok(answers::verdict(&self.verdict(cells, options, direction)?.1).unchecked_into())
    }

    #[wasm_bindgen(js_name = slowMistakes, unchecked_return_type = "Direction[]")]
    pub fn slow_mistakes(&mut self, cells: &Cells, options: &Options) -> JsResult<Vec<String>> {
        let mistakes = self.0.slow_mistakes(&board(cells, options)?);
        Ok(mistakes.into_iter().map(|direction| direction.name().into()).collect())
    }

    fn verdict(
        &mut self,
        cells: &Cells,
        options: &Options,
        direction: &str,
    ) -> JsResult<(Board, GradedMove)> {
        let board = board(cells, options)?;
        Ok((board, self.0.judge(&board, direction.parse()?)?))
    }
}

#[wasm_bindgen]
impl RawReview {
    pub fn advance(&mut self, coach: &mut RawCoach, milliseconds: f64) -> JsResult<Answer> {
        Ok(self.slice(&mut coach.0, milliseconds).unchecked_into())
    }
}
