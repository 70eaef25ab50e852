//! A record or a library entry on its way to being a game, a slice at a time.

use crate::Game;
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::library::entry::Entry;
use crate::library::summary::Card;
use crate::save::Saved;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawReplay {
    replay: Replay,
    card: Option<Card>,
}

#[wasm_bindgen]
impl RawReplay {
    pub fn read(text: &str) -> Result<Self> {
        let (card, record) = match Entry::decode(text) {
            Ok(Entry { card, record: Some(record) }) => (Some(card), record),
            _ => (None, Record::decode(text)?),
        };
        Ok(Self { replay: Replay::new(record), card })
    }

    pub fn advance(&mut self, moves: usize) -> Result<bool> {
        self.replay.advance(moves)
    }

    /// Checks that an entry's moves give what its card says.
    pub fn check(self) -> Result<()> {
        self.into_saved().map(drop)
    }
}

impl RawReplay {
    pub(super) fn into_game(self) -> Result<Game> {
        self.replay.finish()
    }

    #[inline(never)]
    pub(super) fn into_saved(self) -> Result<Saved> {
        Saved::restore(self.card.ok_or_else(crate::format::envelope::damaged)?, self.replay)
    }
}
