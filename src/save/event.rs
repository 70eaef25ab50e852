//! What a session has to tell its host.

use crate::Direction;
use crate::engine::outcome::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SessionEvent {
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
    /// The library should hear of this tab's games now, and not only at the next checkpoint.
    NeedsSync,
    Problem(Problem),
}

/// Something that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NotSaved,
    DamagedSave,
    NewerSave,
    /// Something that storage had lost was found again among the games.
    Restored,
    CannotStart,
}
