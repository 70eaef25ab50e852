//! What one line of a backup can hold.

use super::backup::BackupError;
use super::facts::{Facts, Try};
use super::reviewed_game::{self, ReviewedGame};
use crate::engine::digits::whole_number;
use crate::engine::error::{Result, excerpt};
use crate::format::envelope::{VERSION, damaged};
use crate::format::import::identify::{BACKUP_HEADING, backup_words};
use crate::save::entry::Entry;
use crate::save::kind::Slot;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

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
