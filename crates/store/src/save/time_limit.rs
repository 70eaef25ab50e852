//! A time limit is a date in the saved game, so it runs on in a hidden or closed tab.

use super::clock::Time;
use super::head::CHUNK_MOVES;
use super::session::Session;

/// The two clocks drift, and browsers round them. A wider gap means that the date was set back.
const CLOCK_SLACK_MS: u64 = 500;

impl Session {
    fn limit_ms(&self) -> u64 {
        self.game().rules().time_limit().unwrap_or(0) * 1000
    }

    /// At the first move. Undoing that move does not stop the clock.
    pub(super) fn start_countdown(&mut self, now: u64) {
        if self.play.saved.log.deadline == 0 && self.limit_ms() > 0 {
            self.play.saved.log.deadline = now + self.limit_ms();
        }
    }

    /// Starts a time limit without waiting for the first move. One that is running goes on.
    pub fn start_clock(&mut self, now: u64) {
        self.catch_up(now);
        if self.limit_ms() > 0 && self.play.saved.log.deadline == 0 && !self.game().is_over() {
            self.start_countdown(now);
            self.commit(now);
        }
    }

    /// In milliseconds. It stands still before the first move, and while the game is over.
    pub fn time_left(&self, now: u64) -> Option<u64> {
        let (game, log) = (self.game(), &self.play.saved.log);
        game.rules().time_limit()?;
        Some(match log.deadline {
            _ if game.as_record().is_timed_out => 0,
            0 => self.limit_ms(),
            deadline => {
                let moment = if game.is_over() { log.moved } else { now };
                deadline.saturating_sub(moment).min(self.limit_ms())
            }
        })
    }

    /// Brings the deadline forward by as much as the date has been set back.
    pub fn follow_clock(&mut self, Time { now, steady, today }: Time) {
        let (clock, log) = (&mut self.play.clock, &self.play.saved.log);
        clock.today = today;
        if log.deadline <= now {
            return;
        }
        // If it was set back while the page was closed, the last change seems yet to come.
        let by_date = steady + log.deadline.saturating_sub(now.max(log.updated));
        let end = by_date.min(clock.steady_deadline.unwrap_or(u64::MAX));
        clock.steady_deadline = Some(end);
        let deadline = now + end.saturating_sub(steady);
        if deadline + CLOCK_SLACK_MS < log.deadline && self.play.saved.result.is_none() {
            let id = log.id;
            self.catch_up(now);
            if self.play.saved.log.id == id {
                self.play.saved.log.deadline = deadline.min(self.play.saved.log.deadline);
                self.commit(now);
            }
        }
    }

    /// Ends the game where it stands, if its time is up.
    pub fn check_time(&mut self, now: u64) {
        if !self.play.saved.log.is_past_deadline(now) {
            return;
        }
        self.catch_up(now);
        let (limit, saved) = (self.limit_ms(), &mut self.play.saved);
        if !saved.log.is_past_deadline(now) {
            return;
        }
        let is_news = !std::mem::replace(&mut self.play.clock.has_seen_deadline, true);
        self.events.needs_paint |= is_news;
        if saved.result.is_none() {
            // It keeps its date, so a deletion since then still applies.
            saved.undone(0).into_iter().for_each(|undone| saved.give_up(undone));
            saved.game.time_out();
            saved.log.played = limit;
            self.journal.place.chunks.truncate(saved.game.cursor() / CHUNK_MOVES);
            self.emit_if_over();
            self.commit_undated();
        } else if is_news && saved.game.can_redo() {
            // It is too late to play on, so a game that ended in time goes back to its result.
            saved.game.go_to(saved.game.end());
            self.commit_undated();
        }
    }

    /// Comes before every change of move.
    pub(super) fn catch_up_with_time(&mut self, now: u64) {
        self.catch_up(now);
        self.check_time(now);
    }
}
