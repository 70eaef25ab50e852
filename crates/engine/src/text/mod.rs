//! Reading a game from text, as people paste or save it.

mod ascii;
pub mod backup;
mod cell;
mod error;
mod fragment;
mod hex;
mod identified;
mod json_position;
mod lenient_json;
mod line;
mod links;
mod long_text;
mod older_verse_replay;
mod rows;
mod table;
mod verse_replay;

use crate::daily::{begun_day, date_of, day_of};
use crate::error::Result;
use crate::record::Record;
use crate::replay::Replay;
use crate::{Game, Seed, Size};
pub use ascii::is_space;
use error::ImportError;
pub use identified::Identified;
use identified::position;
pub use json_position::read_original_save;
use links::JoinedWords;
use std::time::UNIX_EPOCH;

/// In bytes, for one game.
pub const LONGEST_TEXT: usize = 16 << 20;

impl Game {
    /// Reads a record, a link or a position, and replays its moves.
    ///
    /// Wasm has no clock, so there a link to today's game needs [`Self::parse_on`].
    pub fn parse(text: &str) -> Result<Self> {
        let now = if cfg!(target_arch = "wasm32") { None } else { UNIX_EPOCH.elapsed().ok() };
        Self::parse_on(text, now.map_or(u64::MAX, |now| day_of(now.as_millis() as u64)))
    }

    /// The same on a given UTC day, counted from 1970, which a link to a daily game depends on.
    pub fn parse_on(text: &str, today: u64) -> Result<Self> {
        Replay::new(read(text, today)?).finish()
    }
}

/// Any text that holds a game, as a record that is yet to be replayed.
pub fn read(text: &str, today: u64) -> Result<Record> {
    let seeded = |size, seed| Ok(Game::with_seed(size, seed).record);
    match identify(text)? {
        Identified::Position(record)
        | Identified::Replay(record)
        | Identified::Challenge(record, _) => Ok(record),
        Identified::Seed { seed, size } => seeded(size, seed),
        Identified::Daily { date } => {
            let date = date.or_else(|| date_of(today)).unwrap_or_default();
            seeded(Size::CLASSIC, Seed::daily(begun_day(&date, today)?))
        }
        Identified::Backup => Err(ImportError::Backup.into()),
        Identified::Sprint | Identified::Lesson(_) | Identified::Endgame(_) => {
            Err(ImportError::NoGame.into())
        }
    }
}

/// What a link, a pasted text or a file holds, found without replaying it.
pub fn identify(text: &str) -> Result<Identified> {
    // A bare record is the common case, and the one that servers check in bulk.
    if links::opens_record(text)
        && text.len() <= LONGEST_TEXT
        && let Ok(record) = Record::decode(text)
    {
        return Ok(Identified::Replay(record));
    }
    if backup::is_backup(text) { Ok(Identified::Backup) } else { find_game(text) }
}

/// Refuses a text of this length if it is past the limit for one game.
pub fn check_length(length: usize) -> Result<()> {
    if length > LONGEST_TEXT { Err(ImportError::TooLarge.into()) } else { Ok(()) }
}

/// Being cold keeps the readers small in a build for speed.
#[cold]
fn find_game(text: &str) -> Result<Identified> {
    check_length(text.len())?;
    if text.chars().all(is_space) {
        return Err(ImportError::Empty.into());
    }
    let (head, tail) = long_text::split(text);
    let text = if tail.is_empty() || long_text::may_hold_game(text, head) { text } else { head };
    let words = JoinedWords::new(text);
    match try_readers(text, &words, head, tail) {
        // Hex has no checksum, so it could take in the next link's first letters.
        Err(_) | Ok(Identified::Position(_)) if words.has_joined_links() => {
            Err(ImportError::JoinedLinks.into())
        }
        found => found,
    }
}

/// Each reader gives `None` for a text that is not of its kind, so the first to claim a text
/// is the one that names what is wrong with it.
fn try_readers(text: &str, words: &JoinedWords, head: &str, tail: &str) -> Result<Identified> {
    if is_other_file(text) {
        return words.link().filter(Result::is_ok).unwrap_or(Err(ImportError::NoGame.into()));
    }
    // Its steps can spell anything, `/p/` included, so it comes first where it is certain.
    let older_replay = match older_verse_replay::read(text) {
        Some(found) if found.is_certain => return found.record.map(from_tiles),
        found => found.map(|found| found.record.map(from_tiles)),
    };
    if let Some(link) = words.link() {
        return link;
    }
    match unlinked(text, words, head, tail).or(older_replay) {
        Some(Ok(found)) => Ok(found),
        // A game comes first, since "#daily" may be only the title of a position.
        refusal => {
            words.named_link().map(Ok).or(refusal).unwrap_or(Err(ImportError::NoGame.into()))
        }
    }
}

fn unlinked(text: &str, words: &JoinedWords, head: &str, tail: &str) -> Option<Result<Identified>> {
    let head = &*ascii::to_ascii_forms(head);
    let trimmed = head.trim_matches(is_space);
    // A page's own anchor, however much it looks like tiles.
    if trimmed.starts_with('#') && !trimmed.contains(is_space) {
        return None;
    }
    let hex = || match words.bare_hex() {
        Some(Ok(board)) => Some(Ok(board)),
        refusal => hex::on_last_line(head).filter(|_| tail.is_empty()).or(refusal),
    };
    let tiles = verse_replay::read(words)
        .or_else(|| json_position::read(&ascii::to_ascii_forms(text)))
        .or_else(|| rows::read(head, tail).or_else(hex).map(position));
    let tiles = tiles.map(|record| record.map(from_tiles));
    tiles.or_else(|| Some(words.bare_record()?.map(Identified::Replay)))
}

/// An image, a page or the like, whose numbers are no tiles.
fn is_other_file(text: &str) -> bool {
    let text = text.trim_start_matches(is_space).trim_end_matches(char::is_control);
    ["<?xml", "<!", "<svg", "<html"].iter().any(|tag| text.starts_with(tag))
        || text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=26))
}

/// A game whose text wrote out the tiles that it starts from.
fn from_tiles(record: Record) -> Identified {
    if record.line.moves.is_empty() {
        Identified::Position(record)
    } else {
        Identified::Replay(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_link_opens_however_it_was_passed_on() {
        for text in [
            "#daily",
            "#daily.",
            "#daily?fbclid=x",
            "#d%61ily",
            "x/#a=1&amp;daily",
            "#seed=7&daily",
        ] {
            assert_eq!(identify(text), Ok(Identified::Daily { date: None }), "{text}");
        }
        for text in ["#daily=2026-12-24", "x/#daily=2026-12-24.", "#daily%3D2026-12-24?fbclid=x"] {
            assert_eq!(
                identify(text),
                Ok(Identified::Daily { date: Some("2026-12-24".into()) }),
                "{text}"
            );
        }
        for text in ["#dailymail", "# daily", "#daily-notes", "https://example.org/?a&daily"] {
            assert_eq!(identify(text).unwrap_err().code(), "no-game", "{text}");
        }
    }

    #[test]
    fn a_lesson_link_opens_however_it_was_passed_on() {
        for text in ["#lesson=3", "See x/#lesson=3.", "#lesson%3D3?fbclid=x", "#a=1&amp;lesson=3"] {
            assert_eq!(identify(text), Ok(Identified::Lesson(3)), "{text}");
        }
        assert_eq!(identify("Mine: x/#endgame=4."), Ok(Identified::Endgame(Some(4))));
        assert_eq!(identify("(x/#endgame=today)"), Ok(Identified::Endgame(None)));
        assert_eq!(identify("#lesson=three").unwrap_err().code(), "no-game");
    }

    #[test]
    fn what_is_around_a_record_does_not_change_it() {
        let game = Game::with_seed(Size::CLASSIC, Seed::new(7).unwrap());
        let record = game.record();
        for text in [
            format!("#game={record}."),
            format!("#game={record}&utm_source=x"),
            format!("#game={record}?fbclid=x"),
            format!("#game%3D{record}"),
            format!("#game=%41{}", &record[1..]),
            format!("#from=mail&amp;game={record}"),
            format!("https://example.com/?url=https%3A%2F%2Fexample.org%2F%23game%3D{record}&n=1"),
        ] {
            assert_eq!(identify(&text), Ok(Identified::Replay(game.record.clone())), "{text}");
        }
    }
}
