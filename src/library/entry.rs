//! One copy of a game: its summary and, unless they were dropped to make room, its moves.

use super::summary::{Standing, Summary};
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::format::envelope::{Reader, Writer, crc32, ensure};
use crate::{Aid, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub summary: Summary,
    /// The whole line, with the redo tail.
    pub record: Option<Record>,
}

impl Entry {
    /// Reads `SUMMARY.RECORD`, or a summary alone.
    pub(crate) fn decode(text: &str) -> Result<Self> {
        let (summary, record) = text.split_once(['.']).unzip();
        Ok(Self {
            summary: Summary::decode(summary.unwrap_or(text))?,
            record: record.map(Record::decode).transpose()?,
        })
    }

    pub(crate) fn encode(&self) -> String {
        let mut text = self.summary.encode();
        if let Some(record) = self.record_text() {
            text.push('.');
            text.push_str(&record);
        }
        text
    }

    pub(crate) fn record_text(&self) -> Option<String> {
        self.record.as_ref().map(|record| record.encode(record.line.moves.len()))
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.text(&self.encode());
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        Self::decode(&reader.text()?)
    }

    pub(crate) fn id(&self) -> u64 {
        self.summary.log.id
    }

    pub(crate) fn revision(&self) -> u64 {
        self.summary.log.revision
    }

    /// Tells this copy from any other, without holding it.
    pub(crate) fn checksum(&self) -> u32 {
        crc32(self.encode().as_bytes())
    }

    /// Makes this line a game of its own. The same copy always gets the same id, and its upper
    /// bits stay, so [`Summary::family`] still knows where it came from.
    pub(crate) fn fork(&mut self) {
        self.summary.log.id ^= u64::from(self.checksum() | 1);
        // Only one game can be a day's first try.
        self.summary.log.daily = 0;
    }

    pub(crate) fn mark(&mut self, aid: Aid) {
        self.summary.standing.aids.add(aid);
        self.record.iter_mut().for_each(|record| record.aids.add(aid));
    }

    /// A game with no move is not worth keeping, unless its score is the player's own.
    pub(crate) fn was_played(&self) -> bool {
        self.summary.standing.earned() > 0
            || self.record.as_ref().is_none_or(|record| !record.line.moves.is_empty())
    }

    /// Whether `other` has every move of this copy's.
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        if let (Some(own), Some(other)) = (&self.record, &other.record) {
            return own.shared_moves(other) == Some(own.line.moves.len());
        }
        // Where the moves are gone, all that can be compared is where the two stand.
        let (own, other) = (self.summary.standing, other.summary.standing);
        let is_behind = self.record.is_none() && !own.is_over && own.moves < other.moves;
        is_behind || (own.moves, own.score) == (other.moves, other.score)
    }
}

/// Ends the replay of an entry's record, and checks that its moves give what its summary says.
pub(crate) fn verified(summary: &Summary, replay: Replay) -> Result<Game> {
    let mut game = replay.finish()?;
    ensure(game.seek(summary.standing.moves).is_ok() && Standing::of(&game) == summary.standing)?;
    Ok(game)
}
