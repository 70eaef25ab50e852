//! A time limit is a date in the saved game, so it runs on in a hidden or closed tab.

use super::session::Session;

impl Session {
    fn limit_ms(&self) -> u64 {
        u64::from(self.game().rules().time_limit) * 1000
    }

    /// At the first move. Undoing that move does not stop the clock.
    pub(super) fn start_countdown(&mut self, now: u64) {
        if self.saved.log.deadline == 0 && self.limit_ms() > 0 {
            self.saved.log.deadline = now + self.limit_ms();
        }
    }

    /// In milliseconds. It stands still before the first move, and while the game is over.
    pub(crate) fn time_left(&self, now: u64) -> Option<u64> {
        let (game, log) = (self.game(), &self.saved.log);
        game.rules().time_limit()?;
        Some(match log.deadline {
            _ if game.record.is_timed_out => 0,
            0 => self.limit_ms(),
            deadline => {
                let moment = if game.is_over() { log.updated } else { now };
                deadline.saturating_sub(moment).min(self.limit_ms())
            }
        })
    }

    fn is_overdue(&self, now: u64) -> bool {
        self.saved.log.is_past_deadline(now) && !self.game().record.is_timed_out
    }

    /// Ends the game where it stands, if its time is up.
    pub(crate) fn check_time(&mut self, now: u64) {
        if !self.is_overdue(now) || self.game().is_over() {
            return;
        }
        self.catch_up(now);
        if self.is_overdue(now) && !self.game().is_over() {
            let undone = self.game().can_redo().then(|| self.saved.entry());
            self.saved.game.time_out();
            self.chunks.cut_at(self.game().cursor);
            if let Some(line) = undone {
                self.note_undone(line);
            }
            self.saved.log.played = self.limit_ms();
            self.emit_over();
            self.commit_undated();
        }
    }

    /// Comes before every change of move.
    pub(super) fn catch_up_with_time(&mut self, now: u64) {
        self.catch_up(now);
        self.check_time(now);
    }

    /// Lets a game that ended in time be looked through later, with its moves and its ending kept.
    pub(super) fn close_if_overdue(&mut self, now: u64) {
        if self.is_overdue(now) && !self.game().can_redo() {
            self.saved.game.time_out();
        }
    }
}
