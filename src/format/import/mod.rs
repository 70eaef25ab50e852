//! Reading a game from text, as people paste or save it.

mod ascii;
mod error;
mod fragment;
mod hex;
pub(crate) mod identify;
mod json_position;
mod lenient_json;
mod links;
mod older_verse_replay;
mod rows;
mod verse_replay;

use crate::engine::daily::{day_of, day_of_date};
use crate::engine::digits::whole_number;
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::{Board, Game, Seed, Size};
pub(crate) use error::ImportError;
use identify::Identified;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) use json_position::read_original_save;
use links::JoinedWords;

pub(crate) const LONGEST_TEXT: usize = 16 << 20;

impl Game {
    /// Reads a record, a link or a position, and replays its moves.
    pub fn parse(text: &str) -> Result<Self> {
        Replay::new(read(text)?).finish()
    }
}

pub(crate) fn read(text: &str) -> Result<Record> {
    match find_game(text)? {
        Identified::Position(record)
        | Identified::Replay(record)
        | Identified::Challenge(record, _) => Ok(record),
        Identified::Seed { seed, size } => Ok(Game::with_seed(size, seed).record),
        Identified::Daily { date } => {
            let today = day_of(now());
            // The player's own date may be a day ahead of UTC.
            let begun = |text: String| {
                day_of_date(&text)
                    .filter(|&day| day <= today + 1)
                    .ok_or(ImportError::BadDate { text })
            };
            Ok(Game::with_seed(Size::CLASSIC, Seed::daily(date.map_or(Ok(today), begun)?)).record)
        }
        Identified::Backup | Identified::Sprint | Identified::Lesson(_) => {
            Err(ImportError::NoGame.into())
        }
    }
}

/// Milliseconds since 1970.
fn now() -> u64 {
    #[cfg(target_arch = "wasm32")]
    let now = js_sys::Date::now() as u64;
    #[cfg(not(target_arch = "wasm32"))]
    let now = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
    now
}

/// Each reader gives `None` for a text that is not of its kind, so the first to claim a text
/// is the one that names what is wrong with it.
fn find_game(text: &str) -> Result<Identified> {
    if text.len() > LONGEST_TEXT {
        return Err(ImportError::TooLarge.into());
    }
    // A bare record is the common case, and the one that servers check in bulk.
    if let Ok(record) = Record::decode(text) {
        return Ok(Identified::Replay(record));
    }
    let words = JoinedWords::new(text);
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
    match unlinked(text, &words).or(older_replay) {
        Some(Ok(found)) => Ok(found),
        // A game comes first, since "#daily" may be only the title of a position.
        refusal => {
            words.named_link().map(Ok).or(refusal).unwrap_or(Err(ImportError::NoGame.into()))
        }
    }
}

fn unlinked(text: &str, words: &JoinedWords) -> Option<Result<Identified>> {
    let text = &*ascii::to_ascii_forms(text);
    let trimmed = text.trim_matches(is_space);
    // A page's own anchor, however much it looks like tiles.
    if trimmed.starts_with('#') && !trimmed.contains(is_space) {
        return None;
    }
    let hex = || match words.bare_hex() {
        Some(Ok(board)) => Some(Ok(board)),
        refusal => hex::on_last_line(text).or(refusal),
    };
    let tiles = verse_replay::read(words)
        .or_else(|| json_position::read(text))
        .or_else(|| rows::read(text).or_else(hex).map(position));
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

fn position(board: Result<Board>) -> Result<Record> {
    Record::given(board?, 0, Seed::fresh()?)
}

/// White space, with the invisible marks that editors and chat programs add.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}')
}
