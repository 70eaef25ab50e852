//! What a link, a pasted text or a file holds.

use crate::error::Result;
use crate::record::Record;
use crate::{Board, Seed, Size};

/// What a text holds. A record's moves are not checked until it is replayed.
#[derive(Debug, PartialEq, Eq)]
pub enum Identified {
    /// A player's saved games.
    Backup,
    /// Today's, unless it has a date. Whether that day has begun is for the board to say.
    Daily {
        /// As it was written.
        date: Option<String>,
    },
    /// A new game on chosen tiles.
    Seed {
        /// Its seed.
        seed: Seed,
        /// Its board.
        size: Size,
    },
    /// Tiles to play on from.
    Position(Record),
    /// A game to watch.
    Replay(Record),
    /// A game to beat, on the same seed and rules, and perhaps the game that answered it.
    Challenge(Record, Option<Box<Record>>),
    /// A new game against the clock.
    Sprint,
    /// Counted from 1. Whether there is such a lesson is for the site to say.
    Lesson(u32),
    /// Counted from 1, or the endgame of the day.
    Endgame(Option<u32>),
}

/// A game from exactly these tiles.
pub(super) fn position(board: Result<Board>) -> Result<Record> {
    Record::given(board?, 0, Seed::fresh()?)
}
