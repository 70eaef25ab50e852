//! A record or a library entry on its way to being a game, a slice at a time.

use crate::Game;
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::format::envelope::damaged;
use crate::save::{SavedGame, entry::Entry, summary::Summary};
use wasm_bindgen::prelude::*;

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawReplay {
    replay: Replay,
    summary: Option<Summary>,
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawReplay {
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(text: &str) -> Result<Self> {
        Ok(Self { replay: Replay::new(Record::decode(text)?), summary: None })
    }

    #[wasm_bindgen(js_name = ofEntry)]
    pub fn of_entry(text: &str) -> Result<Self> {
        let Entry { summary, record, .. } = Entry::decode(text)?;
        Ok(Self { replay: Replay::new(record.ok_or_else(damaged)?), summary: Some(summary) })
    }

    pub fn advance(&mut self, moves: usize) -> Result<bool> {
        self.replay.advance(moves)
    }
}

impl RawReplay {
    pub(super) fn into_game(self) -> Result<Game> {
        self.replay.finish()
    }

    pub(super) fn into_saved(self) -> Result<SavedGame> {
        SavedGame::restore(self.summary.ok_or_else(damaged)?, self.replay)
    }
}
