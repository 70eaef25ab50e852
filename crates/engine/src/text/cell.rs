//! One square of a board, as people and programs write it.

use crate::digits::whole_number;
use crate::tile::rank_of;

pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// The tile that a word in a row stands for, or 0.
pub(super) fn value_of(word: &str) -> Option<u64> {
    let word = word.trim_matches(QUOTES);
    if is_empty_mark(word) {
        return Some(0);
    }
    // "0002" is a row of hex, or the end of "1,002".
    number(word).filter(|&value| rank_of(value).is_some() && (value == 0 || !word.starts_with('0')))
}

/// Three dashes are left out, since they draw a table's rules.
pub(super) fn is_empty_mark(word: &str) -> bool {
    matches!(word, "." | ".." | "-" | "--" | "–" | "—" | "·" | "null" | "None" | "nil")
        || word.chars().all(|mark| mark == '_')
}

/// A whole number, which a program may print as `1024.0` or `1.024e+03`.
pub(super) fn number(word: &str) -> Option<u64> {
    let (digits, exponent) = word.split_once("e+").or(word.split_once("E+")).unwrap_or((word, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = whole_number(exponent)?.checked_sub(fraction.len() as u64)?;
    let scale = 10u64.checked_pow(zeros.try_into().ok()?)?;
    Some(whole_number(&[whole, fraction].concat())?.saturating_mul(scale))
}

/// A spreadsheet writes 1024 as "1,024" or "1.024". No tile's groups of digits are all tiles
/// themselves, so this never joins cells.
pub(super) fn without_grouping(text: &str) -> String {
    let is_in_number = |mark: char| mark.is_ascii_digit() || matches!(mark, ',' | '.');
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(|mark| !is_in_number(mark)) {
        let number = piece.trim_end_matches(|mark| !is_in_number(mark));
        let groups = || number.split([',', '.']);
        let is_grouped = number.len() > 4
            && !number.starts_with('0')
            && !piece.ends_with(['e', 'E'])
            && groups().next().is_some_and(|first| (1..=3).contains(&first.len()))
            && groups().skip(1).all(|group| group.len() == 3);
        let joined = is_grouped.then(|| groups().collect::<String>());
        plain += joined.as_deref().filter(|&tile| value_of(tile).is_some()).unwrap_or(number);
        plain += &piece[number.len()..];
    }
    plain
}
