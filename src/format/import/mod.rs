//! Reading a game from text, as people paste or save it.

mod hex;
mod json;
mod original;
mod rows;
mod verse;
mod wrapped;

use crate::engine::digits::whole_number;
use crate::engine::error::{Result, invalid};
use crate::engine::{record::Record, replay::Replay};
use crate::{Board, Game, Seed};
use wrapped::Wrapped;

pub(crate) const LONGEST_TEXT: usize = 16 << 20;

impl Game {
    /// Reads a record, a link or a position, and replays its moves.
    pub fn parse(text: &str) -> Result<Self> {
        Replay::new(read(text)?).finish()
    }
}

/// Each reader gives `None` for a text that is not of its kind, so the first to claim a text
/// is the one that names what is wrong with it.
pub(crate) fn read(text: &str) -> Result<Record> {
    if text.len() > LONGEST_TEXT {
        return Err(invalid!("The text is larger than 16 MB, the limit for one game."));
    }
    // A bare record is the common case, and the one that servers check in bulk.
    if let Ok(record) = Record::decode(text) {
        return Ok(record);
    }
    let words = Wrapped::new(text);
    let found = (words.link())
        .or_else(|| verse::read(&words))
        .or_else(|| original::read(text))
        .or_else(|| rows::read(text).map(position))
        .or_else(|| words.bare_hex().map(position))
        .or_else(|| words.bare_record());
    found.unwrap_or_else(|| {
        Err(invalid!("There is no game in this text: give a link, a record or rows of numbers."))
    })
}

fn position(board: Result<Board>) -> Result<Record> {
    Record::given(board?, 0, Seed::fresh()?)
}

/// White space, with the invisible marks that editors and chat programs add.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}')
}
