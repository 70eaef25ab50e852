//! A record on its way to being a game, a slice at a time.

use game2048_engine::Game;
use game2048_engine::error::Result;
use game2048_engine::{record::Record, replay::Replay};
use game2048_js::JsResult;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawReplay {
    replay: Replay,
}

#[wasm_bindgen]
impl RawReplay {
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(text: &str) -> JsResult<Self> {
        Ok(Self { replay: Replay::new(Record::decode(text)?) })
    }

    pub fn advance(&mut self, moves: usize) -> JsResult<bool> {
        Ok(self.replay.advance(moves)?)
    }
}

impl RawReplay {
    pub(crate) fn into_game(self) -> Result<Game> {
        self.replay.finish()
    }
}
