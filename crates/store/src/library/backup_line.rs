//! What one line of a backup can hold.

use super::facts::{Facts, Try};
use super::reviewed_game::{self, ReviewedGame};
use crate::save::entry::Entry;
use crate::save::kind::Slot;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{VERSION, damaged};
use game2048_engine::error::by_count;
use game2048_engine::error::{Result, excerpt};
use game2048_engine::error_enum;
use game2048_engine::text::backup::{BACKUP_HEADING, backup_words};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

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
            "\"{text}\" is neither a game nor a best score.";
        LineTooLong => Invalid, "line-too-long", "This line is larger than 16 MB, the limit for one game.";
    }
}

/// The starts of the site's keys that a backup holds.
pub(super) const PREFERENCES: [&str; 2] = ["setting:", "lesson:"];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'-');
/// Stands for an empty value, since a line's words are found by the gaps between them.
const EMPTY: &str = ".";

#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "an import holds one item at a time")]
pub(crate) enum Item {
    /// Well formed, but not yet replayed.
    Game(Entry),
    /// A best score, a first try or a review.
    Facts(Facts),
    /// The id of the game in a slot.
    Slot(Slot, u64),
    Preference(String, String),
}

/// All that comes before a backup's games.
pub(super) fn opening(facts: &Facts, site_lines: &[String], games: usize) -> String {
    let Facts { best, first_tries, reviews, .. } = facts;
    let mut lines: Vec<String> =
        best.scores.iter().map(|(rules, score)| format!("best:{rules} {score}")).collect();
    lines.extend((best.last_daily > 0).then(|| format!("daily {}", best.last_daily)));
    for Try { slot, started, is_late } in first_tries {
        lines.push(format!("{}:{slot} {started}", if *is_late { "late" } else { "try" }));
    }
    lines.extend_from_slice(site_lines);
    lines.extend(reviews.iter().map(ReviewedGame::encode));
    let heading = format!("{BACKUP_HEADING} {VERSION} {}\n", lines.len() + games);
    lines.iter().fold(heading, |text, line| text + line + "\n")
}

pub(super) fn slot(slot: Slot, id: u64) -> String {
    format!("slot:{slot} {id}")
}

pub(super) fn preference(name: &str, value: &str) -> String {
    let [name, value] = [name, value].map(|text| utf8_percent_encode(text, ESCAPED).to_string());
    format!("{name} {}", if value.is_empty() { EMPTY } else { &value })
}

pub(super) fn read(line: &str) -> Result<Item> {
    let unknown = || BackupError::UnknownLine { text: excerpt(line) }.into();
    let (name, value) = match backup_words(line).take(3).collect::<Vec<_>>()[..] {
        [word] => return read_word(word),
        [name, value] => (name, value),
        _ => return Err(unknown()),
    };
    if PREFERENCES.iter().any(|start| name.starts_with(start)) {
        let value = if value == EMPTY { "" } else { value };
        let [name, value] = [name, value].map(|text| percent_decode_str(text).decode_utf8_lossy());
        return Ok(Item::Preference(name.into(), value.into()));
    }
    let number = whole_number(value).filter(|&number| number < 1 << 53).ok_or_else(damaged);
    let ((kind, rest), mut facts) =
        (name.split_once([':']).unwrap_or((name, "")), Facts::default());
    match (kind, Slot::parse(rest)) {
        ("best", Some(Slot::Rules(rules))) => facts.best.raise(rules, number?),
        ("daily", None) => facts.best.last_daily = number?,
        ("try" | "late", Some(slot)) if slot.has_tries() => {
            facts.first_tries.push(Try { slot, started: number?, is_late: kind == "late" });
        }
        ("slot", Some(slot)) => return Ok(Item::Slot(slot, number?)),
        _ => return Err(unknown()),
    }
    Ok(Item::Facts(facts))
}

/// A line of one word is a review or a game.
pub(super) fn read_word(word: &str) -> Result<Item> {
    if word.starts_with(reviewed_game::PREFIX) {
        Ok(Item::Facts(Facts { reviews: vec![ReviewedGame::decode(word)?], ..Facts::default() }))
    } else {
        Entry::decode(word).map(Item::Game)
    }
}
