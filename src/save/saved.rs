//! A game with its log: the thing that is saved.

use crate::engine::error::Result;
use crate::engine::replay::Replay;
use crate::format::envelope::ensure;
use crate::library::entry::Entry;
use crate::library::summary::{Card, Log, Standing};
use crate::{Game, Seed};

pub(crate) struct Saved {
    pub game: Game,
    pub log: Log,
}

impl Saved {
    pub(crate) fn new(game: Game, now: u64) -> Result<Self> {
        let id = Seed::fresh()?.get();
        Ok(Self { game, log: Log { id, started: now, updated: now, ..Log::default() } })
    }

    /// Joins a card to its record, and checks that the moves give what the card says.
    pub(crate) fn restore(card: Card, replay: Replay) -> Result<Self> {
        let mut game = replay.finish()?;
        ensure(game.seek(card.standing.moves).is_ok() && Standing::of(&game) == card.standing)?;
        Ok(Self { game, log: card.log })
    }

    pub(crate) fn card(&self) -> Card {
        Card { log: self.log.clone(), standing: Standing::of(&self.game) }
    }

    pub(crate) fn entry(&self) -> Entry {
        let mut record = self.game.record.clone();
        record.line.truncate(self.game.end);
        Entry { card: self.card(), record: Some(record) }
    }

    /// Times the tiles that the last move made. `top_before` is the largest rank before it.
    pub(super) fn time_splits(&mut self, top_before: u8) {
        if self.game.record.start.is_none() {
            // Tiles that were undone lose their time.
            self.log.splits.truncate(top_before.into());
            self.log.splits.resize(self.game.board().top_rank().into(), self.log.played);
        }
    }
}
