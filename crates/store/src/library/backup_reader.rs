//! Finding a backup's lines. It is read a piece at a time, because a whole one may not fit in
//! wasm memory.

use super::backup_line::{self, BackupError, Item, read_word};
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{VERSION, damaged};
use game2048_engine::error::{Error, Result};
use game2048_engine::text::backup::{BACKUP_HEADING as HEADING, backup_words as words};
use std::ops::RangeInclusive;

const LONGEST_LINE: usize = 16 << 20;
/// Where mail programs wrap a line. No mail has a longer one.
const WRAP_WIDTHS: RangeInclusive<usize> = 40..=998;

#[derive(Debug)]
pub struct Line {
    pub number: usize,
    text: String,
    /// False past the count that the heading gave, where a mail's signature may be.
    pub is_counted: bool,
}

impl Line {
    pub(crate) fn item(&self) -> Result<Item> {
        backup_line::read(&self.text).map_err(|error| at_line(self.number, error))
    }
}

pub(super) fn at_line(line: usize, cause: Error) -> Error {
    Error::from(BackupError::Line { line }).because(cause)
}

/// Finds a backup's lines, and notices if some are missing.
#[derive(Default)]
pub struct BackupReader {
    /// The line so far, which the next piece continues.
    partial: String,
    was_return: bool,
    lines_read: usize,
    /// How many more lines the heading promised.
    awaited: Option<u64>,
    /// Lines that may be the parts of one game that a mail program wrapped, joined.
    held: String,
    /// The number of each of those lines. All but the last are `held_width` long.
    held_numbers: Vec<usize>,
    held_width: usize,
    found: Vec<Line>,
}

impl BackupReader {
    /// The lines that this piece of the text completes.
    pub fn read(&mut self, piece: &str) -> Result<Vec<Line>> {
        for part in piece.split_inclusive(['\r', '\n']) {
            let is_half_of_crlf = self.was_return && part == "\n";
            self.was_return = part.ends_with('\r');
            self.partial.push_str(part.trim_end_matches(['\r', '\n']));
            if self.partial.len() > LONGEST_LINE {
                return Err(at_line(self.lines_read + 1, BackupError::LineTooLong.into()));
            }
            if part.ends_with(['\r', '\n']) && !is_half_of_crlf {
                self.take_line()?;
            }
        }
        Ok(std::mem::take(&mut self.found))
    }

    /// Ends the text's last line, and gives the lines that were still to come.
    pub(crate) fn end_line(&mut self) -> Result<Vec<Line>> {
        self.take_line()?;
        self.release_held();
        Ok(std::mem::take(&mut self.found))
    }

    fn take_line(&mut self) -> Result<()> {
        let text = std::mem::take(&mut self.partial);
        self.lines_read += 1;
        match words(&text).take(3).collect::<Vec<_>>()[..] {
            [HEADING, ref rest @ ..] => {
                self.release_held();
                let count =
                    promised_lines(rest).map_err(|error| at_line(self.lines_read, error))?;
                self.awaited = Some(self.awaited.unwrap_or(0).saturating_add(count));
            }
            [] => {}
            _ if self.awaited.is_none() => {}
            [word] if self.continues_held(word) => self.hold(word),
            [word] if word.is_ascii() && WRAP_WIDTHS.contains(&word.len()) => {
                self.release_held();
                self.held_width = word.len();
                self.hold(word);
            }
            _ => {
                self.release_held();
                self.count(self.lines_read, text);
            }
        }
        Ok(())
    }

    fn continues_held(&self, word: &str) -> bool {
        let is_open = self.held.len() == self.held_numbers.len() * self.held_width
            && (1..=LONGEST_LINE).contains(&self.held.len());
        // A row opens with "B", an older game with "A", and its review with "r". Decoding at each line would be slow for a long one.
        let may_be_next = word.starts_with(['A', 'B', 'r'])
            || (word.len() < self.held_width && !word.starts_with('.'));
        is_open
            && word.is_ascii()
            && word.len() <= self.held_width
            && !(may_be_next && read_word(&self.held).is_ok())
    }

    fn hold(&mut self, word: &str) {
        self.held.push_str(word);
        self.held_numbers.push(self.lines_read);
    }

    /// The held lines are one only if their checksums say so, so damage stays in its own line.
    fn release_held(&mut self) {
        let (held, numbers) =
            (std::mem::take(&mut self.held), std::mem::take(&mut self.held_numbers));
        let is_one = numbers.len() < 2 || read_word(&held).is_ok();
        let width = if is_one { held.len().max(1) } else { self.held_width };
        for (part, number) in held.as_bytes().chunks(width).zip(numbers) {
            self.count(number, String::from_utf8_lossy(part).into());
        }
    }

    fn count(&mut self, number: usize, text: String) {
        let awaited = self.awaited.unwrap_or(0);
        self.awaited = Some(awaited.saturating_sub(1));
        self.found.push(Line { number, text, is_counted: awaited > 0 });
    }

    /// Refuses a text that is no backup or, unless `may_be_cut`, one whose end is missing.
    pub fn check_end(&mut self, may_be_cut: bool) -> Result<()> {
        let is_unended = words(&self.partial).next().is_some();
        let last = self.end_line()?.pop().filter(|line| is_unended && line.is_counted);
        match self.awaited {
            None => Err(BackupError::NotABackup.into()),
            _ if may_be_cut => Ok(()),
            Some(0) => last.map_or(Ok(()), |line| line.item().map(drop)),
            Some(count) => Err(BackupError::Cut { count }.into()),
        }
    }
}

fn promised_lines(heading: &[&str]) -> Result<u64> {
    let number = |at: usize| heading.get(at).copied().and_then(whole_number);
    match (number(0), number(1)) {
        (Some(version), _) if version > VERSION.into() => Err(BackupError::Newer.into()),
        (Some(1..), Some(count)) => Ok(count),
        _ => Err(damaged()),
    }
}
