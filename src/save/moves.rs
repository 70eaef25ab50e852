//! Play within a session's game, and the time that it takes.

use super::event::SessionEvent;
use super::save_store::UNDONE;
use super::session::Session;
use crate::engine::error::Result;
use crate::library::entry::Entry;
use crate::{Aid, Board, Direction, Outcome, Spawn};

/// With the library out of reach for longer than this, an undone line may be kept as a game.
const MOST_UNDONE_LINES: usize = 64;
/// Storage is small, and has to serve only a tab that closes before the library has heard.
const MOST_STORED_LINES: usize = 8;

impl Session {
    /// `spawn` is the tile that appeared, in a game that is played elsewhere.
    pub(crate) fn play(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        now: u64,
    ) -> Result<Option<Outcome>> {
        self.catch_up_with_time(now);
        let undone = self.game().can_redo().then(|| self.saved.entry());
        let game = &mut self.saved.game;
        let (top_before, had_begun) = (game.board().top_rank(), game.end > 0);
        let outcome = match spawn {
            Some(spawn) => game.follow(direction, spawn)?,
            None => game.play(direction),
        };
        let Some(outcome) = outcome else { return Ok(None) };
        self.chunks.cut_at(self.game().cursor - 1);
        if let Some(line) = undone {
            self.note_undone(line);
        }
        if !had_begun {
            self.count_daily_try();
        }
        // The clock starts with the first move.
        self.start_countdown(now);
        let lap = self.clock.lap(now);
        self.saved.log.played += if had_begun { lap } else { 0 };
        self.saved.time_splits(top_before);
        self.emit(SessionEvent::Move { direction, gain: outcome.gain });
        if outcome.wins {
            self.emit(SessionEvent::Win { record: self.game().record() });
        }
        if outcome.ends {
            self.emit_over();
        }
        self.commit(now);
        Ok(Some(outcome))
    }

    pub(super) fn emit_over(&mut self) {
        if let Some(reason) = self.game().ending() {
            self.emit(SessionEvent::Over { reason, record: self.game().record() });
        }
    }

    /// Storage has it too, for another tab or the next visit to tell the library.
    pub(super) fn note_undone(&mut self, line: Entry) {
        if self.has_library && self.undone.len() < MOST_STORED_LINES {
            self.store.set(&format!("{UNDONE}{}", u64::from(line.checksum())), &line.encode());
        }
        self.undone.push(line);
        self.undone.truncate(MOST_UNDONE_LINES);
        self.emit(SessionEvent::NeedsSync);
    }

    /// A try begins with its first move. Every one after the first plays a seed that is known.
    fn count_daily_try(&mut self) {
        let day = self.saved.log.daily;
        if self.has_tried(day) {
            self.saved.game.mark(Aid::Seed);
        } else if day > 0 {
            self.last_daily = self.store.raise_last_daily(day);
        }
    }

    pub(crate) fn can_undo(&self, now: u64) -> bool {
        self.game().can_undo() && !self.saved.log.is_past_deadline(now)
    }

    pub(crate) fn undo(&mut self, now: u64) -> bool {
        self.catch_up_with_time(now);
        let is_undone = self.can_undo(now) && self.saved.game.undo();
        if is_undone {
            self.commit(now);
        }
        is_undone
    }

    pub(crate) fn redo(&mut self, now: u64) -> Option<Outcome> {
        self.catch_up_with_time(now);
        let outcome = self.saved.game.redo()?;
        self.commit(now);
        Some(outcome)
    }

    pub(crate) fn seek(&mut self, moves: u64, now: u64) -> Result<()> {
        self.catch_up_with_time(now);
        self.close_if_overdue(now);
        self.saved.game.seek(moves)?;
        self.commit(now);
        Ok(())
    }

    /// Notes the coach's help with a board. False, and no mark, if the game has left that board.
    pub(crate) fn accept_help(&mut self, aid: Aid, board: &Board, now: u64) -> bool {
        self.catch_up(now);
        let is_in_time = self.game().board() == board;
        if is_in_time && !self.game().aids().has(aid) {
            self.saved.game.mark(aid);
            self.commit(now);
        }
        is_in_time
    }

    /// The time played, with the thought that has gone into the coming move.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn time_played(&self, now: u64) -> u64 {
        let is_running = self.game().end > 0 && !self.game().is_over();
        self.saved.log.played + if is_running { self.clock.since_last_move(now) } else { 0 }
    }

    pub(crate) fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.clock.set_visible(is_visible, now);
    }
}
