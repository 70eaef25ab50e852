//! What one line of a backup can hold.

use super::review::{self, ReviewedGame};
use crate::kind::Slot;
use crate::old::entry::OldEntry;
use crate::row::Row;
use crate::values::LARGEST;
use game2048_engine::Rules;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{Reader, VERSION, damaged};
use game2048_engine::error::{Result, by_count, excerpt};
use game2048_engine::error_enum;
use game2048_engine::text::backup::backup_words;

error_enum! {
    /// Why a backup, or a line of it, cannot be read.
    BackupError {
        Line { line: usize } => Invalid, "backup-line", "Line {line} of the backup:";
        Newer => Newer, "backup-newer", "This backup is from a newer version of 2048.";
        Cut { count: u64 } => Invalid, "backup-cut",
            "The backup was cut short: {count} more {lines} should follow.",
            lines = by_count((*count).min(2) as usize, "line", "lines");
        NotABackup => Invalid, "not-a-backup", "This is not a backup: it has no \"2048-backup\" line.";
        UnknownLine { text: String } => Invalid, "backup-unknown-line",
            "\"{text}\" is nothing that this game keeps.";
        LineTooLong => Invalid, "line-too-long", "This line is larger than 16 MB, the limit for one game.";
    }
}

/// Stands for an empty value, since a line's words are found by the gaps between them.
pub(super) const EMPTY: &str = ".";

#[derive(Debug)]
pub(crate) enum Item {
    Row(Row),
    /// One of the site's own keys, with its value.
    Preference(String, String),
    // The rest are in backups before version 4.
    Game(Box<OldEntry>),
    Review(ReviewedGame),
    Best(Rules, u64),
    Try {
        slot: Slot,
        started: u64,
        is_late: bool,
    },
    Slot(Slot, u64),
}

pub(super) fn read(line: &str) -> Result<Item> {
    let unknown = || BackupError::UnknownLine { text: excerpt(line) }.into();
    let (name, value) = match backup_words(line).take(3).collect::<Vec<_>>()[..] {
        [word] => return read_word(word),
        [name, value] => (name, value),
        _ => return Err(unknown()),
    };
    let (kind, rest) = name.split_once([':']).unwrap_or((name, ""));
    let number = whole_number(value).filter(|&number| number <= LARGEST).ok_or_else(damaged);
    Ok(match (kind, Slot::parse(rest)) {
        ("setting" | "lesson", _) => {
            Item::Preference(name.into(), if value == EMPTY { "" } else { value }.into())
        }
        ("best", Some(Slot::Rules(rules))) => Item::Best(rules, number?),
        // The last day that was tried. Any try that is known better comes before this one.
        ("daily", None) => {
            Item::Try { slot: Slot::Daily(number?), started: LARGEST, is_late: true }
        }
        ("try" | "late", Some(slot)) if slot.has_tries() => {
            Item::Try { slot, started: number?, is_late: kind == "late" }
        }
        ("slot", Some(slot)) => Item::Slot(slot, number?),
        _ => return Err(unknown()),
    })
}

/// A line of one word is a row or, before version 4, a review or a game.
pub(super) fn read_word(word: &str) -> Result<Item> {
    if word.starts_with(review::PREFIX) {
        ReviewedGame::decode(word).map(Item::Review)
    } else if Reader::open(word).is_ok_and(|reader| reader.version() == VERSION) {
        Row::decode(word).map(Item::Row)
    } else {
        OldEntry::decode(word).map(|entry| Item::Game(entry.into()))
    }
}
