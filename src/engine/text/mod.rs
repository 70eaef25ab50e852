//! Reading a game from text, as people paste or save it.

mod rows;

use super::error::{Result, invalid};
use super::record::Record;
use super::sealed::digit;
use super::seed::Seed;

pub(crate) const LONGEST_TEXT: usize = 16 << 20;

pub(crate) fn read(text: &str) -> Result<Record> {
    if text.len() > LONGEST_TEXT {
        return Err(invalid!("The text is larger than 16 MB, the limit for one game."));
    }
    let word = text.trim_ascii();
    if word.starts_with('A') && word.bytes().all(|byte| digit(byte).is_some()) {
        return Record::decode(word);
    }
    Record::given(rows::read(text)?, 0, Seed::fresh()?)
}

/// Plain decimal digits. Past `u64::MAX` it saturates, which is past every limit.
pub(crate) fn whole_number(text: &str) -> Option<u64> {
    let append = |number: u64, digit: u8| {
        digit
            .is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    text.bytes().try_fold(0, append).filter(|_| !text.is_empty())
}
