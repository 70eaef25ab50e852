//! A backup: a heading, then one best score or game a line. It is read a line at a time,
//! because a whole one may not fit in wasm memory.

use super::entry::Entry;
use crate::Size;
use crate::engine::digits::whole_number;
use crate::engine::error::{Error, ErrorKind, Result, excerpt, invalid};

const HEADING: &str = "2048-backup";
const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Item<'a> {
    /// A blank line, a title or the heading.
    Nothing,
    /// A number that only rises, by its storage name: a best score or the last daily game.
    Mark(&'a str, u64),
    /// An entry's text. It is well formed, but has not been replayed.
    Game(&'a str),
}

/// The first line of a backup with this many more.
pub(crate) fn heading(lines: usize) -> String {
    format!("{HEADING} {VERSION} {lines}")
}

#[derive(Default)]
pub(crate) struct BackupReader {
    line: usize,
    /// How many more items the heading promised.
    awaited: Option<u64>,
}

impl BackupReader {
    pub(crate) fn read<'a>(&mut self, line: &'a str) -> Result<Item<'a>> {
        self.line += 1;
        let item =
            self.item(line.trim_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}'));
        item.map_err(|error| invalid!("Line {} of the backup:", self.line).because(error))
    }

    fn item<'a>(&mut self, line: &'a str) -> Result<Item<'a>> {
        let mut words = line.split_whitespace();
        let words = [(); 4].map(|()| words.next().unwrap_or(""));
        let item = match (words, self.awaited) {
            ([HEADING, version, count, _], awaited) => {
                let lines = match (whole_number(version), whole_number(count)) {
                    (Some(VERSION), Some(lines)) => lines,
                    (Some(2..), _) => {
                        return Err(Error::new(
                            ErrorKind::Newer,
                            "newer",
                            format_args!("It is from a newer version of 2048."),
                            &[],
                        ));
                    }
                    _ => return Err(crate::format::envelope::damaged()),
                };
                self.awaited = Some(awaited.unwrap_or(0).saturating_add(lines));
                return Ok(Item::Nothing);
            }
            (["", ..], _) | (_, None) => return Ok(Item::Nothing),
            ([entry, "", ..], _) => Entry::decode(entry).map(|_| Item::Game(entry))?,
            ([name, number, "", _], _) if is_mark(name) => {
                let number = whole_number(number).filter(|&number| number < 1 << 53);
                Item::Mark(name, number.ok_or_else(crate::format::envelope::damaged)?)
            }
            _ => return Err(invalid!("\"{}\" is neither a game nor a best score.", excerpt(line))),
        };
        self.awaited = self.awaited.map(|lines| lines.saturating_sub(1));
        Ok(item)
    }

    pub(crate) fn finish(&self) -> Result<()> {
        match self.awaited {
            Some(0) => Ok(()),
            Some(lines) => {
                Err(invalid!("The backup was cut short: {lines} more lines should follow."))
            }
            None => Err(invalid!("This is not a backup: it has no \"{HEADING}\" line.")),
        }
    }
}

fn is_mark(name: &str) -> bool {
    let is_size = |text: &str| text.parse::<Size>().is_ok_and(|size| size.to_string() == text);
    name == "daily" || name.strip_prefix("best:").is_some_and(is_size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Item<'_>>> {
        let mut reader = BackupReader::default();
        let items: Result<Vec<_>> = text.split('\n').map(|line| reader.read(line)).collect();
        let items = items?.into_iter().filter(|item| *item != Item::Nothing).collect();
        reader.finish().map(|()| items)
    }

    #[test]
    fn a_title_a_bom_and_crlf_change_nothing() {
        let text = "\u{feff}My games\r\n\r\n2048-backup 1 1\r\nbest:4x4 20\r\n\r\n";
        assert_eq!(read(text), Ok(vec![Item::Mark("best:4x4", 20)]));
    }

    #[test]
    fn each_fault_is_named() {
        for (text, cause) in [
            ("2 2 0 0", "not a backup"),
            ("2048-backup 2 0", "newer version"),
            ("2048-backup 1 2\ndaily 5", "cut short"),
            ("2048-backup 1 1\nAUQ", "Line 2"),
            ("2048-backup 1 1\ncurrent:4x4 5", "neither"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
