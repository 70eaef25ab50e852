//! A game in play with its log: its result, its times and its time limit. Nothing here is stored.

use crate::clock::{Clock, Time};
use crate::entry::{Entry, Log, Standing, Summary};
use crate::kind::Slot;
use crate::randomness::fresh_seed;
use game2048_engine::envelope::{Writer, damaged};
use game2048_engine::error::Result;
use game2048_engine::replay::Replay;
use game2048_engine::{Aid, Direction, Game, Outcome, Spawn};

/// The two clocks drift, and browsers round them. A wider gap means that the date was set back.
const CLOCK_SLACK_MS: u64 = 500;

pub struct Play {
    pub game: Game,
    pub log: Log,
    /// How the game ended. That is what is saved, wherever the player then looks in it.
    result: Option<Standing>,
    /// The deadline by the steady clock.
    steady_deadline: Option<u64>,
    has_seen_deadline: bool,
}

/// What the time limit has done to a game.
#[derive(PartialEq, Eq)]
pub(crate) enum Expiry {
    Nothing,
    /// The game had ended in time, and is now back at its result.
    Passed,
    Ended,
}

impl Play {
    fn of(game: Game, log: Log) -> Box<Self> {
        Box::new(Self { game, log, result: None, steady_deadline: None, has_seen_deadline: false })
    }

    pub(crate) fn new(game: Game, now: u64) -> Result<Box<Self>> {
        let id = fresh_seed()?.get();
        Ok(Self::of(game, Log { id, started: now, moved: now, updated: now, ..Log::default() }))
    }

    /// Moves that `known` shares with the entry are not replayed.
    pub(crate) fn restore(Entry { summary, record }: Entry, known: &Game) -> Result<Box<Self>> {
        let replay = Replay::new(record.ok_or_else(damaged)?).skip_shared(known);
        let game = summary.standing.verify(replay)?;
        let shown = game.cursor() - summary.log.looked_back.min(game.cursor() as u64) as usize;
        let has_undone_result = summary.log.has_undone_result;
        let mut play = Self::of(game, summary.log);
        // Before version 3, a summary is of the move on show, even after time has run out.
        if play.game.as_record().is_timed_out {
            play.game.go_to(play.game.end());
        }
        play.keep_result();
        play.game.go_to(shown);
        if has_undone_result {
            play.game.mark(Aid::Undo);
        }
        play.keep_result();
        Ok(play)
    }

    /// Comes after every change. Help that was taken while looking back ends with the looking.
    pub(crate) fn keep_result(&mut self) {
        let game = &mut self.game;
        if game.is_over() && !game.can_redo() {
            let aids = self.result.get_or_insert(Standing::of(game)).aids;
            game.set_aids(aids);
        }
        self.log.looked_back = self.result.map_or(0, |result| result.moves - game.moves());
        self.log.has_undone_result = self.log.looked_back > 0 && game.aids().has(Aid::Undo);
    }

    pub(crate) fn has_result(&self) -> bool {
        self.result.is_some()
    }

    pub fn summary(&self) -> Summary {
        let standing = self.result.unwrap_or_else(|| Standing::of(&self.game));
        Summary { log: self.log.clone(), standing }
    }

    pub fn slot(&self) -> Slot {
        self.log.slot(self.game.rules(), self.game.seed())
    }

    pub(crate) fn earned(&self) -> u64 {
        Standing::of(&self.game).earned()
    }

    /// Writes the body of its row.
    pub(crate) fn write(&self, writer: &mut Writer) {
        let (summary, mut record) = (self.summary(), self.game.as_record().clone());
        record.aids = summary.standing.aids;
        summary.write(Some((&record, self.game.end())), writer);
    }

    /// A later try plays tiles that are known.
    pub(crate) fn mark_retry(&mut self) {
        self.log.is_retry = true;
        self.game.mark(Aid::Seed);
        if let Some(result) = &mut self.result {
            result.aids.add(Aid::Seed);
        }
    }

    /// `spawn` is the tile that appeared, in a game that is played elsewhere.
    pub(crate) fn make_move(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        clock: &mut Clock,
        now: u64,
    ) -> Result<Option<Outcome>> {
        if self.log.is_past_deadline(now) {
            return Ok(None);
        }
        let new_id = self.result.map(|_| fresh_seed()).transpose()?;
        let (top_before, had_begun) = (self.game.board().top_rank(), self.game.end() > 0);
        let outcome = match spawn {
            Some(spawn) => self.game.follow(direction, spawn)?,
            None => self.game.play(direction),
        };
        if outcome.is_none() {
            return Ok(None);
        }
        let log = &mut self.log;
        // A result stands, so playing on from before it makes a game of its own.
        if let Some(id) = new_id {
            if log.origin == 0 {
                log.origin = log.id;
            }
            log.id = id.get();
            log.has_beaten_best = false;
            self.result = None;
        }
        // A clock that the host started has already made this a try.
        if new_id.is_some() || (!had_begun && log.deadline == 0) {
            log.started = now;
        }
        let lap = clock.lap(now);
        log.played += if had_begun { lap } else { 0 };
        log.moved = now;
        if self.game.as_record().start.is_none() {
            // Tiles that were undone lose their time.
            log.splits.truncate(top_before.into());
            log.splits.resize(self.game.board().top_rank().into(), log.played);
        }
        self.start_countdown(now);
        Ok(outcome)
    }

    fn limit_ms(&self) -> u64 {
        self.game.rules().time_limit().unwrap_or(0) * 1000
    }

    /// False if there is no limit, or it is running already. Undoing a move does not stop it.
    pub(crate) fn start_countdown(&mut self, now: u64) -> bool {
        let starts = self.log.deadline == 0 && self.limit_ms() > 0;
        if starts {
            self.log.deadline = now + self.limit_ms();
        }
        starts
    }

    /// In milliseconds. It stands still before the first move, and while the game is over.
    pub fn time_left(&self, now: u64) -> Option<u64> {
        self.game.rules().time_limit()?;
        Some(match self.log.deadline {
            _ if self.game.as_record().is_timed_out => 0,
            0 => self.limit_ms(),
            deadline => {
                let moment = if self.game.is_over() { self.log.moved } else { now };
                deadline.saturating_sub(moment).min(self.limit_ms())
            }
        })
    }

    /// Brings the deadline forward by as much as the date has been set back. True if it has been.
    pub(crate) fn follow_clock(&mut self, Time { now, steady, .. }: Time) -> bool {
        if self.log.deadline <= now {
            return false;
        }
        // If it was set back while the page was closed, the last change seems yet to come.
        let by_date = steady + self.log.deadline.saturating_sub(now.max(self.log.updated));
        let end = by_date.min(self.steady_deadline.unwrap_or(u64::MAX));
        self.steady_deadline = Some(end);
        let deadline = now + end.saturating_sub(steady);
        let is_set_back = deadline + CLOCK_SLACK_MS < self.log.deadline && self.result.is_none();
        if is_set_back {
            self.log.deadline = deadline;
            self.log.updated = now;
        }
        is_set_back
    }

    /// Ends the game where it stands, if its time is up. A deadline is a date, so it holds in a closed tab.
    pub(crate) fn expire(&mut self, now: u64) -> Expiry {
        if !self.log.is_past_deadline(now) || std::mem::replace(&mut self.has_seen_deadline, true) {
            return Expiry::Nothing;
        }
        let has_ended = self.result.is_some();
        if has_ended {
            self.game.go_to(self.game.end());
        } else {
            self.game.time_out();
            self.log.played = self.limit_ms();
        }
        self.keep_result();
        if has_ended { Expiry::Passed } else { Expiry::Ended }
    }
}
