//! Exact endgames, for JavaScript.
#![cfg(target_arch = "wasm32")]

use game2048_coach::{Endgame, EndgameMove};
use game2048_engine::{Board, Direction};
use game2048_js::fields::sparse_object;
use game2048_js::{JsResult, arguments};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An argument that is yet to be checked, or an answer that `www/engine/endgame.ts` describes.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Unchecked;

    #[wasm_bindgen(typescript_type = "(done: number) => void")]
    pub type Report;

    #[wasm_bindgen(method, catch)]
    fn call(this: &Report, receiver: &JsValue, done: f32) -> Result<(), JsValue>;
}

fn board(cells: &Unchecked) -> JsResult<Board> {
    arguments::board(cells, &JsValue::UNDEFINED)
}

#[wasm_bindgen]
pub struct RawEndgame(Endgame);

#[wasm_bindgen]
impl RawEndgame {
    pub fn solve(cells: &Unchecked, tile: &Unchecked, report: &Report) -> JsResult<Self> {
        let (board, tile) = (board(cells)?, arguments::whole_number(tile, "a tile")?);
        // A listener's error waits for the end, or the layers would never be freed.
        let mut heard = Ok(());
        let mut report = |done| {
            if heard.is_ok() {
                heard = report.call(&JsValue::UNDEFINED, done);
            }
        };
        let endgame = Endgame::with_progress(&board, tile, &mut report)?;
        heard?;
        Ok(Self(endgame))
    }

    pub fn outcome(
        start: &Unchecked,
        tile: &Unchecked,
        cells: &Unchecked,
        direction: &Unchecked,
    ) -> JsResult<Option<String>> {
        let tile = arguments::whole_number(tile, "a tile")?;
        let outcome =
            Endgame::outcome(&board(start)?, tile, &board(cells)?, arguments::parse(direction)?)?;
        let name = |outcome| match outcome {
            EndgameMove::Wins => "wins".into(),
            EndgameMove::Loses => "loses".into(),
            EndgameMove::GoesOn => "goes-on".into(),
        };
        Ok(outcome.map(name))
    }

    pub fn chances(&self, cells: &Unchecked) -> JsResult<Unchecked> {
        let chances = self.0.chances(&board(cells)?)?;
        let fields = Direction::ALL.map(|way| (way.name(), chances[way as usize].into()));
        Ok(sparse_object(&fields).unchecked_into())
    }
}
