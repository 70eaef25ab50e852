//! A 4×4 position as 16 hex digits, each a tile's rank.

use super::error::ImportError;
use crate::engine::board::value_of;
use crate::engine::error::{Result, excerpt};
use crate::{Board, Size};

pub(super) const DIGITS: usize = 16;

pub(super) fn read(digits: &str) -> Result<Board> {
    let ranks = digits.chars().take(DIGITS + 1).map(|digit| digit.to_digit(16));
    match ranks.map(|rank| Some(value_of(rank? as u8))).collect::<Option<Vec<u64>>>() {
        Some(cells) if cells.len() == DIGITS => Board::new(Size::CLASSIC, &cells),
        _ => Err(ImportError::BadHex { text: excerpt(digits) }.into()),
    }
}

impl Board {
    /// The position as 16 hex digits, if it is 4×4 with no tile past 32768.
    pub fn to_hex(&self) -> Option<String> {
        let digits = self.ranks().iter().map(|&rank| char::from_digit(rank.into(), 16));
        (self.size() == Size::CLASSIC).then(|| digits.collect())?
    }
}
