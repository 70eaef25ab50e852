//! Time played, which leaves out hidden tabs and long pauses.

const LONGEST_PAUSE: u64 = 30_000;

/// What the device's clocks say.
#[derive(Clone, Copy, Default)]
pub struct Time {
    /// The date, which the player can set.
    pub now: u64,
    /// Milliseconds from any start, which the player cannot set.
    pub steady: u64,
    /// The day on the player's own calendar.
    pub today: u64,
}

#[derive(Default)]
pub(crate) struct Clock {
    /// Thinking time from before the tab was last hidden.
    banked: u64,
    running_since: Option<u64>,
}

impl Clock {
    pub(crate) fn since_last_move(&self, now: u64) -> u64 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        (self.banked + running).min(LONGEST_PAUSE)
    }

    /// Ends one move's time and starts the next one's.
    pub(crate) fn lap(&mut self, now: u64) -> u64 {
        let lap = self.since_last_move(now);
        (self.banked, self.running_since) = (0, self.running_since.map(|_| now));
        lap
    }

    pub(crate) fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.banked = self.since_last_move(now);
        self.running_since = is_visible.then_some(now);
    }
}
