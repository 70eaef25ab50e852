//! The four ways to move.

use crate::error::{Error, RuleError, excerpt};
use std::str::FromStr;

/// A way to move. The discriminant is its code in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// `"up"`, `"right"`, `"down"` or `"left"`.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    #[doc(hidden)]
    pub fn from_low_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits & 3)]
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|way| way.name() == name);
        found.ok_or_else(|| RuleError::BadDirection { text: excerpt(name) }.into())
    }
}
