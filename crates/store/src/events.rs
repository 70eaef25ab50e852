//! What a session has to tell its host.

use game2048_engine::Direction;
use game2048_engine::outcome::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    Start,
    Move {
        direction: Direction,
        gain: u64,
    },
    Win {
        record: String,
    },
    Over {
        reason: Ending,
        record: String,
    },
    Change,
    /// The database should be joined now, and not in a second.
    NeedsSync,
    Problem(Problem),
}

/// Something that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    DamagedSave,
    NewerSave,
    /// Something that storage had lost was found again.
    Restored,
    CannotStart,
}

#[derive(Default)]
pub struct Events {
    /// Whether anything on show has changed since this was last cleared.
    pub needs_paint: bool,
    /// Each with the score at its moment, oldest first.
    pub queue: Vec<(SessionEvent, u64)>,
}
