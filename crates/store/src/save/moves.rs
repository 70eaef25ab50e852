//! Play within a session's game, and the time that it takes.

use super::events::SessionEvent;
use super::head::{CHUNK_MOVES, Place};
use super::save_store::LAST_DAILY;
use super::saved_game::SavedGame;
use super::session::Session;
use crate::randomness::fresh_seed;
use game2048_engine::daily::day_of;
use game2048_engine::error::Result;
use game2048_engine::{Aid, Board, Direction, Outcome, Spawn};

/// Each move saves what has been given up, so with this many lines the library takes them.
const MOST_GIVEN_UP: usize = 64;

impl Session {
    /// `spawn` is the tile that appeared, in a game that is played elsewhere.
    pub fn play(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        now: u64,
    ) -> Result<Option<Outcome>> {
        self.catch_up_with_time(now);
        let saved = &mut self.play.saved;
        if saved.log.is_past_deadline(now) || !saved.game.board().can_slide(direction) {
            return Ok(None);
        }
        // A result stands, so playing on from before it makes a game of its own.
        let finished = match saved.result {
            Some(_) => Some((SavedGame::from_entry(saved.entry(), &saved.game)?, fresh_seed()?)),
            None => None,
        };
        let undone = saved.undone(now);
        let (top_before, had_begun) = (saved.game.board().top_rank(), saved.game.end() > 0);
        let outcome = match spawn {
            Some(spawn) => saved.game.follow(direction, spawn)?,
            None => saved.game.play(direction),
        };
        let Some(outcome) = outcome else { return Ok(None) };
        self.journal.place.chunks.truncate((saved.game.cursor() - 1) / CHUNK_MOVES);
        let mut left = None;
        if let Some((finished, id)) = finished {
            left = Some((finished, self.become_new_game(id.get(), now)));
        } else if let Some(undone) = undone.filter(|_| self.journal.store.keeps()) {
            saved.give_up(undone);
            if saved.given_up.len() >= MOST_GIVEN_UP {
                self.emit(SessionEvent::NeedsSync);
            }
        } else if !had_begun {
            self.note_first_move(now);
        }
        self.start_countdown(now);
        let is_best = self.play.has_best_to_beat && self.earned() > self.play.best;
        let (lap, moved) = (self.play.clock.lap(now), self.after_deletions(now));
        let log = &mut self.play.saved.log;
        log.played += if had_begun { lap } else { 0 };
        log.moved = log.moved.max(moved);
        log.has_beaten_best |= is_best;
        self.play.saved.time_splits(top_before);
        self.emit(SessionEvent::Move { direction, gain: outcome.gain });
        if outcome.wins {
            self.emit(SessionEvent::Win { record: self.game().record() });
        }
        self.emit_if_over();
        self.commit(now);
        left.inspect(|left| _ = self.hand_over(left));
        Ok(Some(outcome))
    }

    pub(super) fn emit_if_over(&mut self) {
        if let Some(reason) = self.game().ending() {
            self.emit(SessionEvent::Over { reason, record: self.game().record() });
        }
    }

    /// Gives back where the game was saved under its old id.
    fn become_new_game(&mut self, id: u64, now: u64) -> Place {
        let (has_tries, saved) = (self.slot().has_tries(), &mut self.play.saved);
        (saved.log.id, saved.log.started, saved.log.has_beaten_best) = (id, now, false);
        (saved.result, saved.given_up) = (None, Vec::new());
        if has_tries {
            saved.mark_retry();
        }
        (self.journal.has_slot, self.journal.seen) = (false, None);
        std::mem::take(&mut self.journal.place)
    }

    /// A game begins with its first move: that is when it takes its slot, and counts as a try.
    fn note_first_move(&mut self, now: u64) {
        let (saved, store) = (&mut self.play.saved, &self.journal.store);
        (saved.log.started, self.journal.has_slot) = (now, false);
        let day = saved.log.daily;
        if day > 0 {
            // A host may go by UTC, and the site goes by the player's calendar.
            saved.log.is_late = day < day_of(now).min(self.play.clock.today);
            if store.number(LAST_DAILY) == Some(day) {
                saved.mark_retry();
            }
            store.raise(LAST_DAILY, day);
        }
    }

    pub fn can_undo(&self, now: u64) -> bool {
        self.game().can_undo() && !self.play.saved.log.is_past_deadline(now)
    }

    pub fn undo(&mut self, now: u64) -> bool {
        self.catch_up_with_time(now);
        let is_undone = self.can_undo(now) && self.play.saved.game.undo();
        if is_undone {
            self.commit(now);
        }
        is_undone
    }

    pub fn redo(&mut self, now: u64) -> Option<Outcome> {
        self.catch_up_with_time(now);
        let outcome = self.play.saved.game.redo()?;
        self.commit(now);
        Some(outcome)
    }

    pub fn seek(&mut self, moves: u64, now: u64) -> Result<()> {
        self.catch_up_with_time(now);
        self.play.saved.game.seek(moves)?;
        self.commit(now);
        Ok(())
    }

    /// Notes the coach's help with a board. False, and no mark, if the game has left that board.
    pub fn accept_help(&mut self, aid: Aid, board: &Board, now: u64) -> bool {
        self.catch_up(now);
        let is_in_time = self.game().board() == board;
        if is_in_time && !self.game().aids().has(aid) {
            self.play.saved.game.mark(aid);
            self.commit(now);
        }
        is_in_time
    }

    /// The time played, with the thought that has gone into the coming move.
    pub fn time_played(&self, now: u64) -> u64 {
        let is_running = self.game().end() > 0 && !self.game().is_over();
        self.play.saved.log.played
            + if is_running { self.play.clock.since_last_move(now) } else { 0 }
    }

    pub fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.play.clock.set_visible(is_visible, now);
    }
}
