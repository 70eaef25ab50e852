//! What a move did, for whoever paints or announces it.

use super::direction::Direction;
use super::size::MOST_SQUARES;
use super::spawn::Spawn;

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
        1 << self.rank
    }

    /// Whether it merged into the tile of the motion before this one.
    pub fn merges(self) -> bool {
        self.merges
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Stuck,
    Moves,
    Time,
}

impl Ending {
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn name(self) -> &'static str {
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
    pub(super) motions: [Motion; MOST_SQUARES],
    pub(super) tiles: usize,
}

impl Outcome {
    /// One motion for each tile that was on the board.
    pub fn motions(&self) -> &[Motion] {
        &self.motions[..self.tiles]
    }

    /// The square and value of each tile that a merge made.
    pub fn merges(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        let merged = self.motions().iter().filter(|motion| motion.merges);
        merged.map(|motion| (motion.to(), motion.value() * 2))
    }
}
