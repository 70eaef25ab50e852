//! A position as a digit a square: its tile's rank, in base 36.

use super::ascii::is_space;
use super::error::ImportError;
use crate::error::{Result, excerpt};
use crate::tile::value_of;
use crate::{Board, Size};

pub(super) const CLASSIC_DIGITS: usize = 16;

/// The count of digits gives no shape, so it stands for a size that the site offers.
pub(super) fn usual_size(squares: usize) -> Option<Size> {
    if matches!(squares, 8 | 12) { Size::new(squares / 4, 4) } else { Size::square(squares) }.ok()
}

pub(super) fn read(digits: &str) -> Result<Board> {
    let cells = digits.chars().map(|digit| Some(value_of(digit.to_digit(36)? as u8)));
    let found =
        usual_size(digits.len()).and_then(|size| Some((size, cells.collect::<Option<_>>()?)));
    let (size, cells): (Size, Vec<u64>) = found.ok_or_else(|| refusal(digits))?;
    Board::new(size, &cells)
}

pub(super) fn refusal(digits: &str) -> ImportError {
    ImportError::BadHex { text: excerpt(digits) }
}

/// Whether play can make each tile on a board of this many squares, which rules out words.
pub(super) fn is_reachable(digits: &str) -> bool {
    let is_in_reach = |rank: u32| rank as usize <= digits.len() + 1;
    usual_size(digits.len()).is_some()
        && digits.chars().all(|digit| digit.to_digit(36).is_some_and(is_in_reach))
}

/// Whether this is a 4×4 position, perhaps with a typo.
pub(super) fn is_nearly_classic(digits: &str) -> bool {
    digits.len().abs_diff(CLASSIC_DIGITS) <= 2
        && digits.bytes().filter(|digit| !digit.is_ascii_hexdigit()).count() <= 1
}

/// A word without its `0x` and the punctuation after it.
pub(super) fn digits_of(word: &str) -> &str {
    let word = word.trim_end_matches(|end: char| end.is_ascii_punctuation() || end == '”');
    word.strip_prefix("0x").unwrap_or(word)
}

/// A position of any size that has the last line to itself.
pub(super) fn on_last_line(text: &str) -> Option<Result<Board>> {
    let text = text.trim_matches(|mark: char| is_space(mark) || mark.is_ascii_punctuation());
    let line = text.rsplit(['\n', '\r']).next()?;
    let digits = digits_of(line.trim_start_matches(|mark: char| !mark.is_alphanumeric()));
    let has = |kind: fn(&u8) -> bool| digits.as_bytes().iter().any(kind);
    let (lower, upper) = (has(u8::is_ascii_lowercase), has(u8::is_ascii_uppercase));
    // Under other text, a short number is more likely a date or a telephone's.
    let is_number = !lower && !upper && digits.len() < CLASSIC_DIGITS && !digits.contains("000");
    // A record mixes its cases.
    let is_other = (lower && upper) || (is_number && line.len() < text.len());
    let is_another = |word: &str| {
        let word = digits_of(word);
        word.len() == digits.len() && word.contains('0') && is_reachable(word)
    };
    let has_another = text[..text.len() - line.len()].lines().any(is_another);
    let read = || if has_another { Err(ImportError::TwoBoards.into()) } else { read(digits) };
    (!is_other && is_reachable(digits)).then(read)
}

impl Board {
    /// The position as 16 hex digits, if it is 4×4 with no tile past 32768.
    pub fn to_hex(&self) -> Option<String> {
        let digits = self.ranks().iter().map(|&rank| char::from_digit(rank.into(), 16));
        (self.size() == Size::CLASSIC).then(|| digits.collect())?
    }
}
