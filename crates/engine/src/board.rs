//! The tiles on their squares.

use crate::error::{PositionError, Result, RuleError};
use crate::size::{MOST_SQUARES, Size};
use crate::tile::{rank_of, value_of};

/// The most that a given position's tiles may sum to.
pub(crate) const LARGEST_SUM: u64 = 1 << 40;

/// A position: which tile stands on each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// In reading order. Those past the last square are 0.
    pub ranks: [u8; MOST_SQUARES],
    size: Size,
}

fn not_a_tile(value: u64) -> PositionError {
    PositionError::BadTile { text: value.to_string() }
}

impl Board {
    /// Checks tile values, given in reading order with 0 for an empty square.
    pub fn new(size: Size, cells: &[u64]) -> Result<Self> {
        if cells.len() != size.squares() {
            let (squares, count) = (size.squares(), cells.len());
            let size = size.to_string();
            return Err(PositionError::WrongCellCount { size, squares, count }.into());
        }
        let mut board = Self::empty(size);
        let mut sum = 0u64;
        for (rank, &value) in board.ranks.iter_mut().zip(cells) {
            *rank = rank_of(value).ok_or_else(|| not_a_tile(value))?;
            sum = sum.saturating_add(value);
        }
        if sum > LARGEST_SUM {
            return Err(PositionError::TilesTooLarge.into());
        }
        Ok(board)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { ranks: [0; MOST_SQUARES], size }
    }

    /// For ranks that are known to be right. Squares past those given are empty.
    #[doc(hidden)]
    #[inline]
    pub fn from_ranks(size: Size, ranks: &[u8]) -> Self {
        let mut board = Self::empty(size);
        board.ranks[..ranks.len()].copy_from_slice(ranks);
        board
    }

    /// The board's shape.
    #[inline]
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
        let rank = rank_of(value).filter(|&rank| rank > 0).ok_or_else(|| not_a_tile(value))?;
        if self.ranks().get(square) != Some(&0) {
            return Err(RuleError::SquareTaken.into());
        }
        // Play itself may pass the limit, by its 2s and 4s.
        if value > 4 && self.cells().fold(value, u64::saturating_add) > LARGEST_SUM {
            return Err(PositionError::TilesTooLarge.into());
        }
        self.ranks[square] = rank;
        Ok(())
    }

    /// Each square's rank, in reading order: 0 if it is empty, 1 for a 2, and 11 for 2048.
    #[inline]
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.size.squares()]
    }

    /// The largest tile's rank.
    #[inline]
    pub fn top_rank(&self) -> u8 {
        self.ranks().iter().fold(0, |top, &rank| top.max(rank))
    }

    /// One bit for each empty square, the first square lowest.
    #[inline]
    #[doc(hidden)]
    pub fn empty_squares(&self) -> u64 {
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
