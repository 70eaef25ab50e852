//! A game with its log: the thing that is saved.

use crate::engine::error::Result;
use crate::engine::replay::Replay;
use crate::format::envelope::damaged;
use crate::library::entry::{Entry, verified};
use crate::library::summary::{PlayLog, Standing, Summary};
use crate::{Game, Seed};

pub(crate) struct SavedGame {
    pub game: Game,
    pub log: PlayLog,
}

impl SavedGame {
    pub(crate) fn new(game: Game, now: u64) -> Result<Self> {
        let id = Seed::fresh()?.get();
        Ok(Self { game, log: PlayLog { id, started: now, updated: now, ..PlayLog::default() } })
    }

    pub(crate) fn restore(summary: Summary, replay: Replay) -> Result<Self> {
        Ok(Self { game: verified(&summary, replay)?, log: summary.log })
    }

    /// Moves that `known` shares with the entry are not replayed.
    pub(super) fn from_entry(entry: Entry, known: &Game) -> Result<Self> {
        let replay = Replay::new(entry.record.ok_or_else(damaged)?);
        Self::restore(entry.summary, replay.skip_shared(known))
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary { log: self.log.clone(), standing: Standing::of(&self.game) }
    }

    pub(crate) fn entry(&self) -> Entry {
        let mut record = self.game.record.clone();
        record.line.truncate(self.game.end);
        Entry { summary: self.summary(), record: Some(record) }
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
