//! A review that goes in slices, with its answers in the shapes of `www/coach/types.ts`.

use crate::answers;
use game2048_coach::{Coach, Reason, Reviewer, Stake, TurningPoint};
use game2048_engine::Game;
use game2048_js::JsResult;
use game2048_js::arguments;
use game2048_js::clock::{steady_now, utc_day};
use game2048_js::fields::{array, number, object, sparse_object};
use wasm_bindgen::prelude::*;

fn stake(stake: &Stake) -> JsValue {
    sparse_object(&[
        ("tile", number(stake.tile)),
        ("played", stake.played.into()),
        ("best", stake.best.into()),
        ("reason", stake.reason.map(Reason::name).into()),
        ("squares", array(stake.squares.iter())),
    ])
}

fn turning_point(point: TurningPoint) -> JsValue {
    object(&[
        ("move", point.index.into()),
        ("before", point.before.into()),
        ("after", point.after.into()),
        ("isForced", point.is_forced.into()),
    ])
}

#[wasm_bindgen]
pub struct RawReview(Reviewer);

#[wasm_bindgen]
impl RawReview {
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "string | null")] text: &JsValue,
    ) -> JsResult<Self> {
        Ok(Self(Reviewer::new(Game::parse_on(&arguments::text(text)?, utc_day())?)))
    }
}

impl RawReview {
    /// Works for about this long, and takes at least one step if any is left.
    pub(crate) fn slice(&mut self, coach: &mut Coach, milliseconds: f64) -> JsValue {
        let (end, mut moves) = (steady_now() + milliseconds, Vec::new());
        while !self.0.is_done() {
            if let Some((board, graded)) = self.0.advance(coach) {
                moves.push(answers::verdict_with_example(coach, &board, &graded));
            }
            if steady_now() > end {
                break;
            }
        }
        // All but the newly judged moves are of the whole game so far.
        let found = self.0.findings();
        let review = sparse_object(&[
            ("accuracy", self.0.accuracy().into()),
            ("moves", array(moves)),
            ("moments", array(found.moments.iter().copied())),
            ("stakes", array(found.stakes.iter().map(stake))),
            ("turningPoint", found.turning_point.map(turning_point).into()),
            ("fault", found.fault.map(Reason::name).into()),
            ("endgame", found.endgame.map(number).into()),
        ]);
        object(&[("review", review), ("done", self.0.progress().into())])
    }
}
