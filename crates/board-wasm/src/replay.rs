//! A record or a library entry on its way to being a game, a slice at a time.

use game2048_engine::Game;
use game2048_engine::envelope::damaged;
use game2048_engine::error::Result;
use game2048_engine::{record::Record, replay::Replay};
use game2048_js::JsResult;
use game2048_store::save::{SavedGame, entry::Entry, summary::Summary};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawReplay {
    replay: Replay,
    summary: Option<Summary>,
}

#[wasm_bindgen]
impl RawReplay {
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(text: &str) -> JsResult<Self> {
        Ok(Self { replay: Replay::new(Record::decode(text)?), summary: None })
    }

    #[wasm_bindgen(js_name = ofEntry)]
    pub fn of_entry(text: &str) -> JsResult<Self> {
        let Entry { summary, record, .. } = Entry::decode(text)?;
        Ok(Self { replay: Replay::new(record.ok_or_else(damaged)?), summary: Some(summary) })
    }

    pub fn advance(&mut self, moves: usize) -> JsResult<bool> {
        Ok(self.replay.advance(moves)?)
    }
}

impl RawReplay {
    pub(crate) fn into_game(self) -> Result<Game> {
        self.replay.finish()
    }

    pub(crate) fn into_saved(self) -> Result<SavedGame> {
        SavedGame::restore(self.summary.ok_or_else(damaged)?, self.replay)
    }
}
