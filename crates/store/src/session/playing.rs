//! The moves of the game on the board, and its clock.

use super::state::Session;
use crate::clock::Time;
use crate::events::SessionEvent;
use crate::play::Expiry;
use crate::row::State;
use crate::values::Occupant;
use game2048_engine::error::Result;
use game2048_engine::{Aid, Board, Direction, Outcome, Spawn};

/// A daily game that was opened on its day still counts if its first move comes this soon after.
const GRACE_MS: u64 = 3_600_000;

impl Session {
    /// `spawn` is the tile that appeared, in a game that is played elsewhere.
    pub fn make_move(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
    ) -> Result<Option<Outcome>> {
        self.catch_up();
        if self.play.has_result() {
            self.save();
        }
        let Time { now, today, .. } = self.time;
        let (id, best, is_first) = (self.play.log.id, self.best(), self.state() == State::Draft);
        let has_waited = now > self.play.log.started + GRACE_MS;
        let outcome = self.play.make_move(direction, spawn, &mut self.clock, now)?;
        let Some(Outcome { gain, wins, .. }) = outcome else { return Ok(None) };
        if self.play.log.id != id {
            self.hold.take_up(None, &self.store.rows);
        }
        let play = &mut self.play;
        play.log.is_late |= is_first && has_waited && (1..today).contains(&play.log.daily);
        play.log.has_beaten_best |= self.has_best_to_beat && play.earned() > best;
        self.way_back = Occupant::default();
        self.emit(SessionEvent::Move { direction, gain });
        if wins {
            self.emit(SessionEvent::Win { record: self.game().record() });
        }
        self.mark_if_retry(is_first || self.play.log.id != id);
        self.emit_if_over();
        self.commit();
        Ok(outcome)
    }

    fn emit_if_over(&mut self) {
        if let Some(reason) = self.game().ending() {
            self.emit(SessionEvent::Over { reason, record: self.game().record() });
        }
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() && !self.play.log.is_past_deadline(self.time.now)
    }

    pub fn undo(&mut self) -> bool {
        self.catch_up();
        let is_undone = self.can_undo() && self.play.game.undo();
        if is_undone {
            self.commit();
        }
        is_undone
    }

    pub fn redo(&mut self) -> Option<Outcome> {
        self.catch_up();
        let outcome = self.play.game.redo()?;
        self.commit();
        Some(outcome)
    }

    pub fn seek(&mut self, moves: u64) -> Result<()> {
        self.catch_up();
        self.play.game.seek(moves)?;
        self.commit();
        Ok(())
    }

    /// Notes the coach's help with a board. False, and no mark, if the game has left that board.
    pub fn accept_help(&mut self, aid: Aid, board: &Board) -> bool {
        self.catch_up();
        let is_in_time = self.game().board() == board;
        if is_in_time && !self.game().aids().has(aid) {
            self.play.game.mark(aid);
            self.commit();
        }
        is_in_time
    }

    pub fn now(&self) -> u64 {
        self.time.now
    }

    /// Comes before every other call.
    pub fn set_time(&mut self, time: Time) {
        self.time = time;
        if self.play.follow_clock(time) {
            self.commit_unasked();
        }
    }

    /// Ends the game if its time is up. It comes after every other call.
    pub fn check_time(&mut self) {
        self.set_time(self.time);
        if self.play.log.is_past_deadline(self.time.now) && !self.play.has_result() {
            self.look_for_news();
        }
        match self.play.expire(self.time.now) {
            Expiry::Nothing => {}
            Expiry::Passed => self.emit(SessionEvent::Change),
            Expiry::Ended => {
                self.emit_if_over();
                self.commit_unasked();
            }
        }
    }

    /// Starts a time limit without waiting for the first move. One that is running goes on.
    pub fn start_clock(&mut self) {
        self.catch_up();
        if !self.game().is_over() && self.play.start_countdown(self.time.now) {
            self.play.log.started = self.time.now;
            self.commit();
        }
    }

    /// The time played, with the thought that has gone into the coming move.
    pub fn time_played(&self, now: u64) -> u64 {
        let is_running = self.game().end() > 0 && !self.game().is_over();
        self.play.log.played + if is_running { self.clock.since_last_move(now) } else { 0 }
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.clock.set_visible(is_visible, self.time.now);
        self.save();
        // Where `localStorage` is full, tabs meet only in the database.
        self.emit(SessionEvent::NeedsSync);
    }
}
