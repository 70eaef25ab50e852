//! What a move did, for whoever paints or announces it.

use crate::direction::Direction;
use crate::size::MOST_SQUARES;
use crate::spawn::Spawn;
use crate::tile::{joined, value_of};

/// Where one tile went. A tile that stayed has the same square for both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    pub(crate) from: u8,
    pub(crate) to: u8,
    pub(crate) rank: u8,
    pub(crate) merges: bool,
}

impl Motion {
    /// The square that the tile left, in reading order.
    pub fn from(self) -> usize {
        self.from.into()
    }

    /// The square that it reached.
    pub fn to(self) -> usize {
        self.to.into()
    }

    /// Its value before the move.
    pub fn value(self) -> u64 {
        value_of(self.rank)
    }

    /// Its rank before the move.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// Whether it merged into the tile of the motion before this one.
    pub fn merges(self) -> bool {
        self.merges
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No move is left.
    Stuck,
    /// The move limit was reached.
    Moves,
    /// Time ran out.
    Time,
}

impl Ending {
    /// Its name in JavaScript, such as `"stuck"`.
    pub fn name(self) -> &'static str {
        ["stuck", "moves", "time"][self as usize]
    }
}

/// The report of one move. It lives on the stack.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The way that the tiles went.
    pub direction: Direction,
    /// The score added: the sum of the merged tiles.
    pub gain: u64,
    /// The new tile.
    pub spawn: Spawn,
    /// Whether this move made the board's first goal tile.
    pub wins: bool,
    /// Whether the game is over after this one.
    pub ends: bool,
    pub(crate) motions: [Motion; MOST_SQUARES],
    pub(crate) tiles: usize,
}

impl Outcome {
    /// One motion for each tile that was on the board.
    pub fn motions(&self) -> &[Motion] {
        &self.motions[..self.tiles]
    }

    /// The square and value of each tile that a merge made.
    pub fn merges(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        let pairs = self.motions().windows(2).filter(|pair| pair[1].merges);
        pairs.filter_map(|pair| Some((pair[1].to(), value_of(joined(pair[0].rank, pair[1].rank)?))))
    }
}
