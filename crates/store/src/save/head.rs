//! A game in the journal: chunks of its older moves, and a small head with the rest, so that
//! saving a move costs the same in any game. Each is stored under its own checksum and is never
//! rewritten, so tabs that race cannot overwrite each other's moves.

use super::entry::{Entry, verified};
use super::given_up::GivenUp;
use super::kind::Slot;
use super::save_store::SaveStore;
use super::summary::Summary;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{Reader, Writer, crc32, damaged, ensure};
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::rules::MOST_MOVES;
use game2048_engine::{Game, Rules, replay::Replay};

pub(super) const CHUNK_MOVES: usize = 1024;
pub(crate) const HEADS: &str = "journal:";
pub(crate) const CHUNKS: &str = "moves:";
/// Earlier releases have both their heads and their chunks here.
pub(crate) const OLD_GAMES: &str = "game:";

/// Where a game is in the journal.
#[derive(Clone, Default)]
pub(crate) struct Place {
    /// Its head's key.
    pub key: Option<String>,
    /// Each chunk's checksum, oldest first.
    pub chunks: Vec<u64>,
}

pub(crate) struct Head {
    pub entry: Entry,
    pub place: Place,
    /// The best score when it was written, to notice if that has been lost since.
    pub best: u64,
    /// The last deletion that its writer knew, since a later one may have cleared that score.
    pub heard: u64,
    /// The key of the head that it replaced.
    pub parent: String,
}

/// A game to write, borrowed from the board or from an entry.
pub(crate) struct Unsaved<'a> {
    pub summary: &'a Summary,
    pub record: &'a Record,
    /// How many of the record's moves belong to the game.
    pub end: usize,
    pub given_up: &'a [GivenUp],
    pub best: u64,
    pub heard: u64,
}

impl SaveStore {
    /// The key of a game's last written head.
    pub(crate) fn latest_head(&self, id: u64) -> Option<String> {
        self.get(&format!("{HEADS}{id}"))
    }

    /// The key of the head that a slot opens, unless the slot is empty. It may lead to nothing.
    pub(crate) fn head_in(&self, slot: Slot) -> Option<String> {
        let id = whole_number(&self.game_in(slot)?).unwrap_or(0);
        Some(self.latest_head(id).unwrap_or_else(|| format!("{OLD_GAMES}{id}")))
    }

    /// Writes the chunks that `place` lacks, then the head, and only then removes the head before.
    /// So a tab that is killed at any point leaves a whole game.
    pub(crate) fn write_head(&self, game: &Unsaved<'_>, place: &mut Place) -> bool {
        let (id, line, chunks) = (game.summary.log.id, &game.record.line, &mut place.chunks);
        let last = |chunks: &[u64]| chunks.last().copied().unwrap_or(0);
        let add = |start: String, text: String| {
            let name = u64::from(crc32(text.as_bytes()));
            let key = format!("{start}{name}");
            self.set(&key, &text).then_some((key, name))
        };
        for index in chunks.len()..game.end / CHUNK_MOVES {
            let mut writer = Writer::of_version(1);
            writer.number(last(chunks));
            line.write(index * CHUNK_MOVES..(index + 1) * CHUNK_MOVES, &mut writer);
            let start = format!("{CHUNKS}{id}:{index}:");
            let Some((_, name)) = add(start, writer.finish()) else { return false };
            chunks.push(name);
        }
        let mut writer = Writer::of_version(1);
        game.summary.write(&mut writer);
        writer.number(game.best);
        game.record.write_opening(game.end, &mut writer);
        writer.numbers(&[chunks.len() as u64, last(chunks)]);
        line.write(chunks.len() * CHUNK_MOVES..game.end, &mut writer);
        writer.number(game.heard);
        writer.list(game.given_up, GivenUp::write);
        writer.text(place.key.as_deref().unwrap_or_default());
        let Some((key, _)) = add(format!("{HEADS}{id}:"), writer.finish()) else { return false };
        if !self.set(&format!("{HEADS}{id}"), &key) {
            return false;
        }
        place.key.take().filter(|parent| *parent != key).inspect(|parent| self.remove(parent));
        place.key = Some(key);
        true
    }

    /// Writes a game that is on no board of this tab's.
    pub(crate) fn write_entry(&self, Entry { summary, record, given_up }: &Entry) -> bool {
        record.as_ref().is_some_and(|record| {
            let end = record.line.moves.len();
            let game = Unsaved { summary, record, end, given_up, best: 0, heard: 0 };
            self.write_head(&game, &mut Place::default())
        })
    }

    /// The game in progress under these rules, for a reader that wants nothing else of the journal.
    pub fn game_under(&self, rules: Rules) -> Option<Game> {
        let Entry { summary, record, .. } =
            self.read_head(&self.head_in(Slot::Rules(rules))?).ok()?.entry;
        let mut game = verified(&summary, Replay::new(record?)).ok()?;
        game.seek(game.moves().saturating_sub(summary.log.looked_back)).ok()?;
        Some(game)
    }

    /// Reads a game, with no replay.
    pub(crate) fn read_head(&self, key: &str) -> Result<Head> {
        let open = |key: &str| Reader::open(&self.get(key).ok_or_else(damaged)?);
        let (mut reader, is_old) = (open(key)?, key.starts_with(OLD_GAMES));
        let (summary, best) = (Summary::read(&mut reader)?, reader.number()?);
        let mut record = Record::read_opening(&mut reader)?;
        let [count, mut name] = reader.numbers()?;
        ensure(count <= (MOST_MOVES / CHUNK_MOVES) as u64)?;
        let (mut chunks, mut parts) = (vec![0; count as usize], Vec::new());
        let (start, id) = (if is_old { OLD_GAMES } else { CHUNKS }, summary.log.id);
        for (index, slot) in chunks.iter_mut().enumerate().rev() {
            let mut part = open(&format!("{start}{id}:{index}:{name}"))?;
            (*slot, name) = (name, part.number()?);
            parts.push(part);
        }
        while let Some(mut part) = parts.pop() {
            record.line.read_more(&mut part)?;
        }
        record.line.read_more(&mut reader)?;
        ensure(record.line.moves.len() / CHUNK_MOVES == chunks.len())?;
        let entry = Entry { summary, record: Some(record), given_up: Vec::new() };
        let mut head =
            Head { entry, place: Place::default(), best: 0, heard: 0, parent: String::new() };
        // An earlier release's keys are left for the library to remove.
        if !is_old {
            head.heard = reader.number()?;
            (head.entry.given_up, head.parent) = (reader.list(GivenUp::read)?, reader.text()?);
            (head.place, head.best) = (Place { key: Some(key.into()), chunks }, best);
        }
        Ok(head)
    }
}
