//! Reading a game from text, as people paste or save it.

mod error;
mod fragment;
mod hex;
pub(crate) mod identify;
mod json_position;
mod lenient_json;
mod links;
mod rows;
mod verse_replay;

use crate::engine::digits::whole_number;
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::{Board, Game, Seed};
pub(crate) use error::ImportError;
pub(crate) use json_position::read_original_save;
use links::JoinedWords;

pub(crate) const LONGEST_TEXT: usize = 16 << 20;

impl Game {
    /// Reads a record, a link or a position, and replays its moves.
    pub fn parse(text: &str) -> Result<Self> {
        Replay::new(read(text)?).finish()
    }
}

/// How a text gave its game.
#[derive(Clone, Copy)]
enum Source {
    /// As a record, bare or in a link.
    Record,
    SeedLink,
    /// By writing out the tiles that it starts from.
    Tiles,
}

pub(crate) fn read(text: &str) -> Result<Record> {
    read_with_source(text).map(|(_, record)| record)
}

/// Each reader gives `None` for a text that is not of its kind, so the first to claim a text
/// is the one that names what is wrong with it.
fn read_with_source(text: &str) -> Result<(Source, Record)> {
    if text.len() > LONGEST_TEXT {
        return Err(ImportError::TooLarge.into());
    }
    // A bare record is the common case, and the one that servers check in bulk.
    if let Ok(record) = Record::decode(text) {
        return Ok((Source::Record, record));
    }
    let words = JoinedWords::new(text);
    let tiles = || {
        verse_replay::read(&words)
            .or_else(|| json_position::read(text))
            .or_else(|| rows::read(text).map(position))
            .or_else(|| words.bare_hex().map(position))
    };
    let (source, record) = (words.link())
        .or_else(|| Some((Source::Tiles, tiles()?)))
        .or_else(|| Some((Source::Record, words.bare_record()?)))
        .ok_or(ImportError::NoGame)?;
    Ok((source, record?))
}

fn position(board: Result<Board>) -> Result<Record> {
    Record::given(board?, 0, Seed::fresh()?)
}

/// White space, with the invisible marks that editors and chat programs add.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}')
}
