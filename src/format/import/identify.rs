//! What a link, a pasted text or a file holds, found without replaying it.

use super::fragment::Fragment;
use super::{ImportError, LONGEST_TEXT, Source, is_space, read_with_source};
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::{Seed, Size};

pub(crate) const BACKUP_HEADING: &str = "2048-backup";
/// A backup's heading is within this many characters of its start.
const HEAD_LENGTH: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Identified {
    Backup,
    Daily,
    Seed {
        seed: Seed,
        size: Size,
    },
    /// Tiles to play on from.
    Position(Record),
    /// A game to watch.
    Replay(Record),
}

/// Needs only the text's start, since a whole backup may not fit in wasm memory.
pub(crate) fn is_backup(text: &str) -> bool {
    let head: String = text.chars().take(HEAD_LENGTH).collect();
    head.split(is_space).any(|word| word == BACKUP_HEADING)
}

pub(crate) fn identify(text: &str) -> Result<Identified> {
    if is_backup(text) {
        return Ok(Identified::Backup);
    }
    if text.len() > LONGEST_TEXT {
        return Err(ImportError::TooLarge.into());
    }
    if text.contains("#game=") || text.contains("#board=") {
        return game_in(text);
    }
    let trimmed = text.trim_matches(is_space);
    if trimmed.contains(is_space) {
        // A game comes first, since "#daily" may be only the title of a position.
        let link = || trimmed.split(is_space).find_map(new_game_link);
        return game_in(text).or_else(|error| link().unwrap_or(Err(error)));
    }
    match new_game_link(trimmed) {
        Some(found) => found,
        // A page's own anchor, however much it looks like tiles.
        None if trimmed.starts_with('#') => Err(ImportError::NoGame.into()),
        None => game_in(text),
    }
}

fn game_in(text: &str) -> Result<Identified> {
    let (source, record) = read_with_source(text)?;
    Ok(match source {
        Source::SeedLink => Identified::Seed { seed: record.seed, size: record.size },
        Source::Tiles if record.line.moves.is_empty() => Identified::Position(record),
        Source::Tiles | Source::Record => Identified::Replay(record),
    })
}

/// A link to the daily game or to a seed.
fn new_game_link(link: &str) -> Option<Result<Identified>> {
    let fragment = Fragment::of(link)?;
    if fragment.get("daily").is_some() {
        return Some(Ok(Identified::Daily));
    }
    let seed = fragment.get("seed")?;
    let size = fragment.get("size").map_or(Ok(Size::CLASSIC), |size| size.parse());
    Some(size.and_then(|size| Ok(Identified::Seed { seed: seed.parse()?, size })))
}
