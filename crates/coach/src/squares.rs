//! A set of squares.

use game2048_engine::Size;
use std::ops::{BitAnd, BitOr, Sub};

/// Some of a board's squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub(super) u64);

impl Squares {
    /// Each square, counted from 0 in reading order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            square
        })
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn one(square: usize) -> Self {
        Self(1 << square)
    }

    pub(super) fn of(squares: impl IntoIterator<Item = usize>) -> Self {
        squares.into_iter().fold(Self::default(), |all, square| all | Self::one(square))
    }

    pub(super) fn corners(size: Size) -> Self {
        let (columns, squares) = (size.columns(), size.squares());
        Self::of([0, columns - 1, squares - columns, squares - 1])
    }

    pub(super) fn beside(size: Size, square: usize) -> Self {
        let (columns, column) = (size.columns(), square % size.columns());
        let sides = [
            square.checked_sub(columns),
            Some(square + columns).filter(|&below| below < size.squares()),
            (column > 0).then(|| square - 1),
            (column + 1 < columns).then_some(square + 1),
        ];
        Self::of(sides.into_iter().flatten())
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn has(self, square: usize) -> bool {
        self.0 >> square & 1 == 1
    }

    pub(super) fn filter(self, keeps: impl Fn(usize) -> bool) -> Self {
        Self::of(self.iter().filter(|&square| keeps(square)))
    }

    /// `None` if there is none.
    pub(super) fn some(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
