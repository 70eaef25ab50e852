//! One board: its game in play, its journal, and the events that wait to be sent. Each change is
//! saved before it returns.

use super::clock::Clock;
use super::events::{Events, Problem, SessionEvent};
use super::journal::Journal;
use super::kind::Slot;
use super::messages::Opening;
use super::new_game::NewGame;
use super::saved_game::SavedGame;
use game2048_engine::{Game, Rules};

/// About five merges.
const FIRST_MERGES_SCORE: u64 = 28;

pub struct Session {
    pub(super) play: InPlay,
    pub(super) journal: Journal,
    pub events: Events,
}

pub(super) struct InPlay {
    pub saved: SavedGame,
    /// Under the game's rules.
    pub best: u64,
    /// Without storage, a first game's best is only its own score.
    pub has_best_to_beat: bool,
    pub clock: Clock,
    pub opening: Opening,
    /// What the host's attributes ask for. Every new game has their seed and rules.
    pub host: NewGame,
    /// The game that the last new one displaced, for the player to take back.
    pub displaced: Option<SavedGame>,
}

impl Session {
    /// Saves a change that the player made, and tells of it.
    pub(super) fn commit(&mut self, now: u64) {
        self.play.saved.log.updated = now;
        self.play.opening = Opening::default();
        self.commit_undated();
    }

    pub(super) fn commit_undated(&mut self) {
        self.play.saved.log.revision += 1;
        self.play.saved.keep_result();
        self.write();
        self.emit(SessionEvent::Change);
    }

    pub(super) fn write(&mut self) {
        // After a failed write, storage may be behind the best score that this tab knows.
        if self.earned() > self.play.best || self.journal.is_unsaved {
            self.raise_best(0);
        }
        let is_saved = self.journal.write(&mut self.play.saved, self.play.best)
            && (self.journal.has_slot || self.take_slot());
        if !is_saved && !self.journal.is_unsaved {
            self.warn(Problem::NotSaved);
        }
        self.journal.is_unsaved = !is_saved;
    }

    pub(super) fn take_slot(&mut self) -> bool {
        let slot = self.slot();
        // Another page with this storage key must not open under this host's rules.
        let usual = Slot::Rules(Rules::new(self.game().size()));
        let last = if self.play.host.rules.is_empty() { slot } else { usual };
        self.journal.take_slot(slot, self.play.saved.log.id, last)
    }

    pub(super) fn earned(&self) -> u64 {
        if self.game().aids().allow_best() { self.game().score() } else { 0 }
    }

    /// Brings the best score, here and in storage, up to all that is known and to `at_least`.
    pub(super) fn raise_best(&mut self, at_least: u64) {
        let known = self.earned().max(self.play.best).max(at_least);
        let best = self.journal.share_best(self.game().rules(), known);
        self.events.needs_paint |= best != self.play.best;
        self.play.best = best;
    }

    pub(super) fn emit(&mut self, event: SessionEvent) {
        self.events.needs_paint |= event == SessionEvent::Change;
        self.events.queue.push((event, self.play.saved.game.score()));
    }

    pub fn warn(&mut self, problem: Problem) {
        self.emit(SessionEvent::Problem(problem));
    }

    pub fn game(&self) -> &Game {
        &self.play.saved.game
    }

    pub fn saved(&self) -> &SavedGame {
        &self.play.saved
    }

    pub(super) fn slot(&self) -> Slot {
        self.play.saved.summary().slot()
    }

    pub fn best(&self) -> u64 {
        self.play.best
    }

    /// Whether this game has set a new best score. A tie has not, and nor has a later try.
    pub fn is_new_best(&self) -> bool {
        let log = &self.play.saved.log;
        log.has_beaten_best && !log.is_retry && self.earned() == self.play.best
    }

    pub fn is_beginner(&self) -> bool {
        self.play.best.max(self.game().score()) < FIRST_MERGES_SCORE
    }
}
