//! A first visit's game, which a smaller module plays until the store has loaded.

use crate::storage::Storage;
use game2048_engine::Game;
use game2048_engine::digits::whole_number;
use game2048_engine::record::Record;

pub(crate) const KEY: &str = "starter";

/// Gives the game as text for [`Session::take_over`](crate::Session::take_over): the milliseconds
/// played, a space and its record. Once it has a move, it is also kept, in case the page closes first.
pub fn keep(game: &Game, played: u64, local: Option<&dyn Storage>) -> String {
    let text = format!("{played} {}", game.record());
    if let Some(local) = local.filter(|_| game.moves() > 0) {
        local.set(KEY, &text);
    }
    text
}

pub(crate) fn read(text: &str) -> Option<(u64, Record)> {
    let (played, record) = text.split_once([' '])?;
    Some((whole_number(played).filter(|&ms| ms < 1 << 53)?, Record::decode(record).ok()?))
}
