//! A backup: a heading, then one best score or game a line. It is read a piece at a time,
//! because a whole one may not fit in wasm memory.

use super::best_scores::BestScores;
use super::entry::Entry;
use crate::Size;
use crate::engine::digits::whole_number;
use crate::engine::error::{Error, Result, error_enum, excerpt};
use crate::format::envelope::damaged;
use crate::format::import::identify::BACKUP_HEADING as HEADING;

const VERSION: u64 = 1;
const LONGEST_LINE: usize = 16 << 20;

error_enum! {
    /// Why a backup, or a line of it, cannot be read.
    BackupError {
        Line { line: usize } => Invalid, "backup-line", "Line {line} of the backup:";
        Newer => Newer, "backup-newer", "It is from a newer version of 2048.";
        Cut { count: u64 } => Invalid, "backup-cut",
            "The backup was cut short: {count} more lines should follow.";
        NotABackup => Invalid, "not-a-backup", "This is not a backup: it has no \"2048-backup\" line.";
        UnknownLine { text: String } => Invalid, "backup-unknown-line",
            "\"{text}\" is neither a game nor a best score.";
        LineTooLong => Invalid, "line-too-long", "It is larger than 16 MB.";
    }
}

/// A line that should hold a game or a best score.
#[derive(Debug)]
pub(crate) struct Line {
    pub number: usize,
    text: String,
    /// False past the count that the heading gave, where a mail's signature may be.
    pub is_counted: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Best(BestScores),
    /// Well formed, but not yet replayed.
    Game(Entry),
}

/// The heading and the best scores of a backup with this many games.
pub(crate) fn opening(best: &BestScores, games: usize) -> String {
    let mut lines: Vec<String> =
        best.scores.iter().map(|(size, score)| format!("best:{size} {score}\n")).collect();
    lines.extend((best.last_daily > 0).then(|| format!("daily {}\n", best.last_daily)));
    format!("{HEADING} {VERSION} {}\n{}", lines.len() + games, lines.concat())
}

/// A line's words, without what spreadsheets and mail programs put around them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| mark.is_whitespace() || "\u{feff},;|\">".contains(mark);
    line.split(is_gap).filter(|word| !word.is_empty())
}

impl Line {
    pub(crate) fn item(&self) -> Result<Item> {
        self.read().map_err(|error| at_line(self.number, error))
    }

    fn read(&self) -> Result<Item> {
        if self.text.len() > LONGEST_LINE {
            return Err(BackupError::LineTooLong.into());
        }
        let unknown = || BackupError::UnknownLine { text: excerpt(&self.text) }.into();
        let (name, number) = match words(&self.text).take(3).collect::<Vec<_>>()[..] {
            [entry] => return Entry::decode(entry).map(Item::Game),
            [name, number] => (name, whole_number(number).filter(|&number| number < 1 << 53)),
            _ => return Err(unknown()),
        };
        let mut best = BestScores::default();
        match name.strip_prefix("best:").map(str::parse::<Size>) {
            Some(Ok(size)) => best.raise(size, number.ok_or_else(damaged)?),
            None if name == "daily" => best.last_daily = number.ok_or_else(damaged)?,
            _ => return Err(unknown()),
        }
        Ok(Item::Best(best))
    }
}

pub(super) fn at_line(line: usize, cause: Error) -> Error {
    Error::from(BackupError::Line { line }).because(cause)
}

/// Finds a backup's lines, and notices if some are missing.
#[derive(Default)]
pub(crate) struct BackupReader {
    /// The line so far, which the next piece continues.
    partial: String,
    was_return: bool,
    lines_read: usize,
    /// How many more lines the heading promised.
    awaited: Option<u64>,
}

impl BackupReader {
    /// The lines that this piece of the text completes.
    pub(crate) fn read(&mut self, piece: &str) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        for part in piece.split_inclusive(['\r', '\n']) {
            let is_half_of_crlf = self.was_return && part == "\n";
            self.was_return = part.ends_with('\r');
            if self.partial.len() <= LONGEST_LINE {
                self.partial.push_str(part.trim_end_matches(['\r', '\n']));
            }
            if part.ends_with(['\r', '\n']) && !is_half_of_crlf {
                lines.extend(self.end_line()?);
            }
        }
        Ok(lines)
    }

    /// The last line, if no line end follows it.
    pub(crate) fn end_line(&mut self) -> Result<Option<Line>> {
        let text = std::mem::take(&mut self.partial);
        self.lines_read += 1;
        let first_words: Vec<&str> = words(&text).take(3).collect();
        if let [HEADING, rest @ ..] = &first_words[..] {
            let count = promised_lines(rest).map_err(|error| at_line(self.lines_read, error))?;
            self.awaited = Some(self.awaited.unwrap_or(0).saturating_add(count));
            return Ok(None);
        }
        let Some(awaited) = self.awaited.filter(|_| !first_words.is_empty()) else {
            return Ok(None);
        };
        self.awaited = Some(awaited.saturating_sub(1));
        Ok(Some(Line { number: self.lines_read, text, is_counted: awaited > 0 }))
    }

    /// Refuses a text that is no backup or, unless `may_be_cut`, one whose end is missing.
    pub(crate) fn check_end(&mut self, may_be_cut: bool) -> Result<()> {
        let last = self.end_line()?.filter(|line| line.is_counted);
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
        (Some(VERSION), Some(count)) => Ok(count),
        (Some(2..), _) => Err(BackupError::Newer.into()),
        _ => Err(damaged()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a character at a time, so that every line is split between pieces.
    fn read(text: &str) -> Result<Vec<Item>> {
        let (mut reader, mut lines) = (BackupReader::default(), Vec::new());
        for piece in text.split_inclusive(|_| true) {
            lines.extend(reader.read(piece)?);
        }
        reader.check_end(false)?;
        lines.iter().filter(|line| line.is_counted).map(Line::item).collect()
    }

    #[test]
    fn a_title_a_bom_crlf_separators_and_a_signature_change_nothing() {
        let best = BestScores { scores: vec![(Size::CLASSIC, 20)], last_daily: 0 };
        for text in [
            "\u{feff}My games\r\n\r\n2048-backup 1 1\r\nbest:4x4 20\r\n\r\n",
            "2048-backup 1 1;;\n;;\n\"best:4x4 20\";;\n",
            "> 2048-backup\t1\t1\r> best:4x4\t20\t\r-- \rSent from a phone",
        ] {
            assert_eq!(read(text), Ok(vec![Item::Best(best.clone())]), "{text:?}");
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (text, cause) in [
            ("2 2 0 0", "not a backup"),
            ("2048-backup 2 0", "newer version"),
            ("2048-backup 1 2\ndaily 5", "cut short"),
            ("2048-backup 1 1\r\nAUQ", "Line 2"),
            ("2048-backup 1 1\ncurrent:4x4 5", "neither"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
