//! A game as the library keeps it: `CARD.RECORD`, or the card alone once its replay is dropped.

use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::format::envelope::{Reader, Writer, crc32};
use crate::library::summary::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub card: Card,
    /// The whole line, with the redo tail.
    pub record: Option<Record>,
}

impl Entry {
    pub(crate) fn decode(text: &str) -> Result<Self> {
        // Not `split_at`, whose panic message costs 4 KB of wasm.
        let dot = text.bytes().take_while(|&byte| byte != b'.').count();
        let (card, record) = text.split_at_checked(dot).unwrap_or_default();
        let mut reader = Reader::open(card)?;
        let card = Card::read(&mut reader)?;
        reader.finish()?;
        Ok(Self { card, record: record.get(1..).map(Record::decode).transpose()? })
    }

    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::new();
        self.card.write(&mut writer);
        let mut text = writer.finish();
        if let Some(record) = &self.record {
            text.push('.');
            text.push_str(&record.encode(record.line.moves.len()));
        }
        text
    }

    /// Makes this line a game of its own. The same line always gets the same id, so filing
    /// it twice keeps it once.
    pub(crate) fn fork(&mut self) {
        let log = &mut self.card.log;
        let line = self.record.as_ref().map(|record| record.encode(record.line.moves.len()));
        log.id ^= u64::from(crc32(line.unwrap_or_default().as_bytes()) | 1);
        // Only one game can be a day's first try.
        log.daily = 0;
    }

    /// A game with no move is not worth keeping, unless it came with a score.
    pub(crate) fn was_played(&self) -> bool {
        self.card.standing.score > 0
            || self.record.as_ref().is_none_or(|record| !record.line.moves.is_empty())
    }

    /// Whether `other` has every move of this entry's.
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        let (Some(own), Some(other)) = (&self.record, &other.record) else { return false };
        own.shared_moves(other) == own.line.moves.len()
    }
}
