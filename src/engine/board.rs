//! The tiles on their squares.

use super::error::{PositionError, Result, RuleError};
use super::size::{MOST_SQUARES, Size};

/// The most that a given position's tiles may sum to.
pub(crate) const LARGEST_SUM: u64 = 1 << 40;

/// A position: which tile stands on each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// In reading order. A tile of rank `n` has the value 2ⁿ, and 0 is an empty square.
    pub(crate) ranks: [u8; MOST_SQUARES],
    size: Size,
}

pub(crate) fn value_of(rank: u8) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

pub(crate) fn is_cell(value: u64) -> bool {
    value == 0 || (value > 1 && value.is_power_of_two())
}

impl Board {
    /// Checks tile values, given in reading order with 0 for an empty square.
    pub fn new(size: Size, cells: &[u64]) -> Result<Self> {
        if cells.len() != size.squares() {
            let (squares, count) = (size.squares(), cells.len());
            return Err(PositionError::WrongCellCount { size, squares, count }.into());
        }
        let mut board = Self::empty(size);
        let mut sum = 0u64;
        for (rank, &value) in board.ranks.iter_mut().zip(cells) {
            if !is_cell(value) {
                return Err(PositionError::BadTile { text: value.to_string() }.into());
            }
            sum = sum.saturating_add(value);
            *rank = value.checked_ilog2().unwrap_or(0) as u8;
        }
        if sum > LARGEST_SUM {
            return Err(PositionError::TilesTooLarge.into());
        }
        Ok(board)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { ranks: [0; MOST_SQUARES], size }
    }

    /// Unchecked. Squares past the ranks given are empty.
    pub(crate) fn from_ranks(size: Size, ranks: &[u8]) -> Self {
        let mut board = Self::empty(size);
        board.ranks[..ranks.len()].copy_from_slice(ranks);
        board
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Tile values in reading order, with 0 for an empty square.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.ranks().iter().copied().map(value_of)
    }

    /// Puts a tile on an empty square, counted in reading order from 0. With [`Self::slide`], it
    /// lets a search try every new tile.
    pub fn place_tile(&mut self, square: usize, value: u64) -> Result<()> {
        if value == 0 || !is_cell(value) {
            return Err(PositionError::BadTile { text: value.to_string() }.into());
        }
        if self.ranks().get(square) != Some(&0) {
            return Err(RuleError::SquareTaken.into());
        }
        // Play itself may pass the limit, by its 2s and 4s.
        if value > 4 && self.cells().fold(value, u64::saturating_add) > LARGEST_SUM {
            return Err(PositionError::TilesTooLarge.into());
        }
        self.ranks[square] = value.ilog2() as u8;
        Ok(())
    }

    pub(crate) fn ranks(&self) -> &[u8] {
        &self.ranks[..self.size.squares()]
    }

    pub(crate) fn top_rank(&self) -> u8 {
        self.ranks().iter().fold(0, |top, &rank| top.max(rank))
    }

    /// One bit for each empty square, the first square lowest.
    pub(crate) fn empty_squares(&self) -> u64 {
        const TOP_BITS: u64 = 0x8080_8080_8080_8080;
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let squares = self.size.squares();
        let mut empty = 0;
        // Eight squares at once: taking a rank from 128 leaves the top bit only if it is 0.
        for (group, ranks) in self.ranks.as_chunks().0[..squares.div_ceil(8)].iter().enumerate() {
            let flags = (TOP_BITS - u64::from_le_bytes(*ranks)) & TOP_BITS;
            empty |= (flags.wrapping_mul(GATHER) >> 56) << (group * 8);
        }
        empty & (u64::MAX >> (MOST_SQUARES - squares))
    }
}
