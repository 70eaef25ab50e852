//! The shape of a board.

use crate::digits::whole_number;
use crate::error::{Detail, Error, PositionError, Result, RuleError, ToDetail, excerpt};
use crate::tile::{GOAL_RANK, value_of};
use std::{fmt, str::FromStr};

/// Of the largest board.
pub const MOST_SQUARES: usize = 64;

/// Rows and columns: each 2 to 8, with at least 8 squares in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The 4×4 board.
    pub const CLASSIC: Self = Self { rows: 4, columns: 4 };

    #[doc(hidden)]
    pub const SMALLEST: Self = Self { rows: 2, columns: 4 };
    pub(crate) const LARGEST: Self = Self { rows: 8, columns: 8 };

    /// Checks a size against the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        let refusal = || RuleError::BadSize { text: format!("{rows}x{columns}") }.into();
        Self::checked(rows, columns).ok_or_else(refusal)
    }

    fn checked(rows: usize, columns: usize) -> Option<Self> {
        let fits = (2..=8).contains(&rows) && (2..=8).contains(&columns) && rows * columns >= 8;
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// As `parse`, for a module that is too small to hold the errors' messages.
    #[doc(hidden)]
    pub fn read(text: &str) -> Option<Self> {
        sides(text).and_then(|(rows, columns)| Self::checked(rows, columns))
    }

    /// The square board with this many squares.
    #[doc(hidden)]
    pub fn square(squares: usize) -> Result<Self> {
        match (3..=8).find(|side| side * side == squares) {
            Some(side) => Self::new(side, side),
            None => Err(PositionError::NotSquare { count: squares }.into()),
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Rows times columns.
    pub fn squares(self) -> usize {
        self.rows() * self.columns()
    }

    /// The usual winning tile: 2048, or less on a board too small to build it from 2s.
    pub fn goal(self) -> u64 {
        value_of(self.goal_rank())
    }

    #[doc(hidden)]
    pub fn goal_rank(self) -> u8 {
        (self.rows * self.columns).min(GOAL_RANK)
    }

    #[doc(hidden)]
    pub fn code(self) -> u8 {
        self.rows << 4 | self.columns
    }

    #[doc(hidden)]
    pub fn from_code(code: u8) -> Result<Self> {
        Self::new((code >> 4).into(), (code & 15).into())
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `"4"` or `"3x4"`, rows first.
    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) =
            sides(text).ok_or_else(|| RuleError::BadSize { text: excerpt(text) })?;
        Self::new(rows, columns)
    }
}

fn sides(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| whole_number(side.trim_ascii()).filter(|&side| side < 1000);
    Some((side(rows)? as usize, side(columns)? as usize))
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows(), self.columns())
    }
}

impl ToDetail for Size {
    fn to_detail(&self) -> Detail {
        Detail::Text(format!("{self}"))
    }
}
