//! A game with its log: the thing that is saved.

use super::entry::{Entry, verified};
use super::given_up::GivenUp;
use super::summary::{PlayLog, Standing, Summary};
use crate::randomness::fresh_seed;
use game2048_engine::envelope::damaged;
use game2048_engine::error::Result;
use game2048_engine::{Aid, Game};
use game2048_engine::{record::Record, replay::Replay};

pub struct SavedGame {
    pub game: Game,
    pub log: PlayLog,
    /// How the game ended. That is what is saved, wherever the player then looks in it.
    pub(super) result: Option<Standing>,
    /// What has been given up since the library last took the game.
    pub(super) given_up: Vec<GivenUp>,
}

impl SavedGame {
    pub(crate) fn new(game: Game, now: u64) -> Result<Self> {
        let id = fresh_seed()?.get();
        let log = PlayLog { id, started: now, moved: now, updated: now, ..PlayLog::default() };
        Ok(Self { game, log, result: None, given_up: Vec::new() })
    }

    pub fn restore(summary: Summary, replay: Replay) -> Result<Self> {
        let game = verified(&summary, replay)?;
        let shown = game.cursor() - summary.log.looked_back.min(game.cursor() as u64) as usize;
        let mut saved = Self { game, log: summary.log, result: None, given_up: Vec::new() };
        // Before version 3, a summary is of the move on show, even after time has run out.
        if saved.game.as_record().is_timed_out {
            saved.game.go_to(saved.game.end());
        }
        let has_undone_result = saved.log.has_undone_result;
        saved.keep_result();
        saved.game.go_to(shown);
        if has_undone_result {
            saved.game.mark(Aid::Undo);
        }
        saved.keep_result();
        Ok(saved)
    }

    /// Moves that `known` shares with the entry are not replayed.
    pub(crate) fn from_entry(entry: Entry, known: &Game) -> Result<Self> {
        let replay = Replay::new(entry.record.ok_or_else(damaged)?).skip_shared(known);
        Ok(Self { given_up: entry.given_up, ..Self::restore(entry.summary, replay)? })
    }

    /// Comes after every change. Help that was taken while looking back ends with the looking.
    pub(super) fn keep_result(&mut self) {
        let game = &mut self.game;
        if game.is_over() && !game.can_redo() {
            let aids = self.result.get_or_insert(Standing::of(game)).aids;
            game.set_aids(aids);
        }
        self.log.looked_back = self.result.map_or(0, |result| result.moves - game.moves());
        self.log.has_undone_result = self.log.looked_back > 0 && game.aids().has(Aid::Undo);
    }

    pub fn summary(&self) -> Summary {
        let standing = self.result.unwrap_or_else(|| Standing::of(&self.game));
        Summary { log: self.log.clone(), standing }
    }

    /// Lends the record as it is saved, since copying a long one at each move would be slow.
    pub(super) fn with_record<T>(
        &mut self,
        work: impl FnOnce(&Summary, &Record, usize, &[GivenUp]) -> T,
    ) -> T {
        let summary = self.summary();
        let shown = self.game.aids();
        self.game.set_aids(summary.standing.aids);
        let result = work(&summary, self.game.as_record(), self.game.end(), &self.given_up);
        self.game.set_aids(shown);
        result
    }

    pub fn entry(&self) -> Entry {
        let (summary, mut record) = (self.summary(), self.game.as_record().clone());
        record.line.truncate(self.game.end());
        record.aids = summary.standing.aids;
        Entry { summary, record: Some(record), given_up: self.given_up.clone() }
    }

    /// The moves that could be redone, which the next move gives up.
    pub(super) fn undone(&self, now: u64) -> Option<GivenUp> {
        let (cursor, end) = (self.game.cursor(), self.game.end());
        (cursor < end).then(|| {
            GivenUp::new(&self.game.as_record().line, cursor, end, now.max(self.log.moved))
        })
    }

    pub(super) fn give_up(&mut self, undone: GivenUp) {
        // The line may repeat those moves, so it must be the later.
        self.log.moved = undone.at + 1;
        self.given_up.push(undone);
    }

    /// A later try plays tiles that are known.
    pub(super) fn mark_retry(&mut self) {
        self.log.is_retry = true;
        self.game.mark(Aid::Seed);
    }

    /// Times the tiles that the last move made. `top_before` is the largest rank before it.
    pub(super) fn time_splits(&mut self, top_before: u8) {
        if self.game.as_record().start.is_none() {
            // Tiles that were undone lose their time.
            self.log.splits.truncate(top_before.into());
            self.log.splits.resize(self.game.board().top_rank().into(), self.log.played);
        }
    }
}
