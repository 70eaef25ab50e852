//! Links, records and hex, which mail programs wrap, quote and punctuate.

use super::{Source, hex, is_space, position};
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::{Board, Game, Size};

/// Each try at where a record ends decodes it again, so the tries share this many bytes.
const RETRY_BYTES: usize = 8 << 20;
/// Longer than most words, and shorter than any record.
const RECORD_LIKE: usize = 12;

/// A text with its white space and quote marks taken out, and where they were.
pub(super) struct JoinedWords {
    joined: String,
    /// Where each word ends in `joined`.
    ends: Vec<u32>,
}

impl JoinedWords {
    pub(super) fn new(text: &str) -> Self {
        let (mut joined, mut ends) = (String::with_capacity(text.len()), Vec::new());
        for word in text.split(is_space) {
            let word = word.trim_start_matches(['>', '<', '"', '\'', '`', '(', '“']);
            if !word.is_empty() {
                joined.push_str(word);
                ends.push(joined.len() as u32);
            }
        }
        Self { joined, ends }
    }

    /// Each word, with all the text from its start on.
    pub(super) fn words(&self) -> impl Iterator<Item = (&str, &str)> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| {
            let rest = &self.joined[start as usize..];
            (&rest[..(end - start) as usize], rest)
        })
    }

    pub(super) fn link(&self) -> Option<(Source, Result<Record>)> {
        let after = |mark: &str| Some(self.joined.split_once(mark)?.1);
        if let Some(rest) = after("#game=") {
            Some((Source::Record, self.read_token(rest, Record::decode)))
        } else if let Some(rest) = after("#board=").or_else(|| after("/p/")) {
            Some((Source::Tiles, position(self.read_token(rest, hex::read))))
        } else {
            after("#seed=").map(|rest| (Source::SeedLink, seeded(rest)))
        }
    }

    pub(super) fn bare_hex(&self) -> Option<Result<Board>> {
        self.words().find_map(|(word, _)| {
            let word = word.trim_end_matches(|end: char| end.is_ascii_punctuation() || end == '”');
            let digits = word.strip_prefix("0x").unwrap_or(word);
            let is_near = digits.len().abs_diff(hex::DIGITS) <= 2;
            let hex_digits = digits.bytes().filter(u8::is_ascii_hexdigit).count();
            (is_near && hex_digits + 1 >= digits.len()).then(|| hex::read(digits))
        })
    }

    pub(super) fn bare_record(&self) -> Option<Result<Record>> {
        // The first two characters hold the version, from 1 to 3, and the rows.
        let opens_record = |word: &str| match token(word).as_bytes() {
            [b'A', second, rest @ ..] => {
                rest.len() + 2 >= RECORD_LIKE
                    && matches!(digit(*second), Some(18..=24 | 34..=40 | 50..=56))
            }
            _ => false,
        };
        let mut attempts = (self.words().filter(|(word, _)| opens_record(word)).take(3))
            .map(|(_, rest)| self.read_token(rest, Record::decode));
        let first = attempts.next()?;
        Some(first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error))))
    }

    /// Reads the token that opens `rest`. Words that only followed it are shed until it reads.
    fn read_token<T>(&self, rest: &str, read: fn(&str) -> Result<T>) -> Result<T> {
        let (start, whole) = (self.joined.len() - rest.len(), token(rest));
        read(whole).or_else(|error| {
            let lengths =
                self.ends.iter().rev().filter_map(|&end| (end as usize).checked_sub(start));
            let shorter = lengths.filter(|&length| length < whole.len());
            let mut tries = shorter.take(RETRY_BYTES / (whole.len() + 1));
            tries.find_map(|length| read(&whole[..length]).ok()).ok_or(error)
        })
    }
}

/// The base64url characters that a text opens with.
fn token(text: &str) -> &str {
    &text[..text.bytes().take_while(|&byte| digit(byte).is_some()).count()]
}

/// `N&size=S`, as a link has it after `#seed=`.
fn seeded(rest: &str) -> Result<Record> {
    let size = match rest.split_once("&size=") {
        Some((_, size)) => token(size).parse()?,
        None => Size::CLASSIC,
    };
    Ok(Game::with_seed(size, token(rest).parse()?).record)
}

/// A base64url character's value.
fn digit(character: u8) -> Option<usize> {
    let mut alphabet = (b'A'..=b'Z').chain(b'a'..=b'z').chain(b'0'..=b'9').chain(*b"-_");
    alphabet.position(|each| each == character)
}
