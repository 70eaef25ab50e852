//! The games that formats 1 to 3 left in `localStorage`: a head for each, and chunks of older moves.

use super::entry::{GivenUp, OldEntry};
use crate::play::Play;
use crate::storage::Storage;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{Reader, damaged, ensure};
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::rules::MOST_MOVES;
use game2048_engine::{Game, Rules, Size};

const CHUNK_MOVES: usize = 1024;

/// The id of a slot's game. Formats 1 and 2 have a key of their own, which is there only if they wrote last.
pub(crate) fn game_in(storage: &dyn Storage, slot: &str) -> Option<u64> {
    let key = |start| storage.get(&format!("{start}:{slot}"));
    whole_number(&key("current").or_else(|| key("slot"))?)
}

pub(crate) fn read_head(storage: &dyn Storage, key: &str) -> Result<OldEntry> {
    let open = |key: &str| Reader::open(&storage.get(key).ok_or_else(damaged)?);
    let (mut reader, is_version_3) = (open(key)?, key.starts_with("journal:"));
    let (mut old, _best) = (OldEntry::read_summary(&mut reader)?, reader.number()?);
    let mut record = Record::read_opening(&mut reader)?;
    // Each chunk names the one before it.
    let [count, mut name] = reader.numbers()?;
    ensure(count <= (MOST_MOVES / CHUNK_MOVES) as u64)?;
    let (start, mut chunks) = (if is_version_3 { "moves" } else { "game" }, Vec::new());
    for index in (0..count).rev() {
        let mut chunk = open(&format!("{start}:{}:{index}:{name}", old.log().id))?;
        name = chunk.number()?;
        chunks.push(chunk);
    }
    while let Some(mut chunk) = chunks.pop() {
        record.line.read_more(&mut chunk)?;
    }
    record.line.read_more(&mut reader)?;
    ensure((record.line.moves.len() / CHUNK_MOVES) as u64 == count)?;
    if is_version_3 {
        let _heard = reader.number()?;
        old.given_up = reader.list(GivenUp::read)?;
    }
    old.set_record(record);
    Ok(old)
}

/// The 4×4 game in progress, for the plain game, which wants nothing else of a journal.
pub fn classic_game(storage: &dyn Storage) -> Option<Game> {
    let id = game_in(storage, "4x4")?;
    let key = storage.get(&format!("journal:{id}")).unwrap_or_else(|| format!("game:{id}"));
    let unplayed = Game::with_rules(Rules::new(Size::CLASSIC), None).ok()?;
    Some(Play::restore(read_head(storage, &key).ok()?.entry, &unplayed).ok()?.game)
}

pub fn classic_best(storage: &dyn Storage) -> Option<u64> {
    whole_number(&storage.get("best:4x4")?)
}
