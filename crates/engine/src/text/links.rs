//! Links, records and hex, which mail programs wrap, quote and punctuate.

use super::ascii::is_space;
use super::error::ImportError;
use super::identified::{Identified, position};
use super::{fragment, hex};
use crate::Board;
use crate::error::Result;
use crate::record::Record;
use percent_encoding::percent_decode_str;

/// Each try at where a record ends decodes it again, so the tries share this many bytes.
const RETRY_BYTES: usize = 8 << 20;
/// Longer than most words, and shorter than any record.
const RECORD_LIKE: usize = 12;

/// A text with its `%` escapes decoded, its white space and quote marks taken out, and where
/// they were.
pub(super) struct JoinedWords {
    joined: String,
    /// Where each word ends in `joined`.
    ends: Vec<u32>,
}

impl JoinedWords {
    pub(super) fn new(text: &str) -> Self {
        let text = percent_decode_str(text).decode_utf8_lossy();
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

    /// A link to a record, a position or a seed.
    pub(super) fn link(&self) -> Option<Result<Identified>> {
        if let Some(rest) = fragment::after(&self.joined, "game") {
            return Some(self.read_token(rest, Record::decode).map(Identified::Replay));
        }
        if let Some(rest) = fragment::after(&self.joined, "beat") {
            let read = |rest| self.read_token(rest, Record::decode);
            let answer = fragment::after(&self.joined, "with").map(|rest| read(rest).map(Box::new));
            return Some(
                read(rest).and_then(|beat| Ok(Identified::Challenge(beat, answer.transpose()?))),
            );
        }
        let board = fragment::after(&self.joined, "board").map(|rest| self.linked_hex(rest));
        let board = board.or_else(|| {
            let rest = self.joined.split_once("/p/")?.1;
            // Other sites have pages under `/p/` too.
            let is_near = hex::is_nearly_classic(self.first_word(rest));
            Some(self.linked_hex(rest)).filter(|board| board.is_ok() || is_near)
        });
        board.map(|board| position(board).map(Identified::Position)).or_else(|| self.seed_link())
    }

    /// Whether one link starts where another ends, with no mark between them.
    pub(super) fn has_joined_links(&self) -> bool {
        self.words().any(|(word, _)| {
            let mut middles = word.split("://").skip(1);
            let first = middles.next().filter(|_| middles.next().is_some()).unwrap_or("");
            let end = first.strip_suffix("https").or_else(|| first.strip_suffix("http"));
            let is_doubled = word.split_at_checked(word.len() / 2).is_some_and(|(a, b)| a == b);
            end.and_then(|end| end.bytes().last()).and_then(digit).is_some()
                || (is_doubled && opens_record(word))
        })
    }

    /// A link that only names a kind of game, a lesson or an endgame.
    pub(super) fn named_link(&self) -> Option<Identified> {
        self.words().find_map(|(word, _)| match fragment::has(word, "daily") {
            true => Some(Identified::Daily { date: fragment::daily_date(word) }),
            false => fragment::has(word, "sprint")
                .then_some(Identified::Sprint)
                .or_else(|| fragment::lesson(word))
                .or_else(|| fragment::endgame(word)),
        })
    }

    fn seed_link(&self) -> Option<Result<Identified>> {
        let next_words = self.words().skip(1).map(|(word, _)| word).chain([""]);
        self.words().zip(next_words).find_map(|((word, rest), next)| {
            // A seed has no checksum to show where a wrapped link ends. It runs to the text's
            // end if it can, and otherwise takes in only a word that holds more pairs.
            let link =
                if next.contains(['&', '=']) { &rest[..word.len() + next.len()] } else { word };
            let found = fragment::seed(link)?;
            if fragment::has(link, "daily") {
                return Some(Ok(Identified::Daily { date: fragment::daily_date(link) }));
            }
            Some(fragment::seed(rest).filter(Result::is_ok).unwrap_or(found))
        })
    }

    /// The token that opens `rest`, as far as its word goes.
    fn first_word<'a>(&self, rest: &'a str) -> &'a str {
        let start = self.joined.len() - rest.len();
        let end = self.ends.iter().map(|&end| end as usize).find(|&end| end > start);
        token(&rest[..end.map_or(0, |end| end - start)])
    }

    /// Hex has no checksum either, so the words after it must not pass for more squares.
    fn linked_hex(&self, rest: &str) -> Result<Board> {
        let first = self.first_word(rest);
        let read = |digits: &str| {
            let added = &digits[first.len().min(digits.len())..];
            let is_decimal = || added.bytes().filter(u8::is_ascii_digit).count() * 2 >= added.len();
            let is_wrapped = digits.len() >= hex::CLASSIC_DIGITS
                && hex::is_reachable(digits)
                && (digits.len() == hex::CLASSIC_DIGITS || is_decimal());
            hex::read(if is_wrapped { digits } else { "" })
        };
        self.read_token(rest, read).or_else(|_| hex::read(first))
    }

    /// A 4×4 position among other words.
    pub(super) fn bare_hex(&self) -> Option<Result<Board>> {
        let words = self.words().map(|(word, _)| hex::digits_of(word));
        let mut found = words.filter(|digits| hex::is_nearly_classic(digits));
        let digits = found.next()?;
        Some(if !hex::is_reachable(digits) {
            Err(hex::refusal(digits).into())
        } else if found.any(|other| other != digits && hex::is_reachable(other)) {
            Err(ImportError::TwoBoards.into())
        } else {
            hex::read(digits)
        })
    }

    pub(super) fn bare_record(&self) -> Option<Result<Record>> {
        let mut attempts = (self.words().filter(|(word, _)| opens_record(word)).take(3))
            .map(|(_, rest)| self.read_token(rest, Record::decode));
        let first = attempts.next()?;
        Some(first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error))))
    }

    /// Reads the token that opens `rest`. Words that only followed it are shed until it reads.
    fn read_token<T>(&self, rest: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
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

/// The first two characters hold the version, from 1 to 3, and the rows.
pub(super) fn opens_record(word: &str) -> bool {
    match word.get(..RECORD_LIKE).map(|start| token(start).as_bytes()) {
        Some(start @ [b'A', second, ..]) if start.len() == RECORD_LIKE => {
            matches!(digit(*second), Some(18..=24 | 34..=40 | 50..=56))
        }
        _ => false,
    }
}

/// The base64url characters that a text opens with.
fn token(text: &str) -> &str {
    &text[..text.bytes().take_while(|&byte| digit(byte).is_some()).count()]
}

/// A base64url character's value.
fn digit(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}
