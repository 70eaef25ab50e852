//! One copy of a game, as it is stored and backed up.

use super::given_up::GivenUp;
use super::summary::{Standing, Summary};
use game2048_engine::Game;
use game2048_engine::envelope::{Reader, Writer, crc32, ensure};
use game2048_engine::error::Result;
use game2048_engine::{record::Record, replay::Replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub summary: Summary,
    /// The whole line, with the moves that can be redone. `None` once dropped to make room.
    pub record: Option<Record>,
    pub given_up: Vec<GivenUp>,
}

impl Entry {
    /// Reads `SUMMARY`, `SUMMARY.RECORD` or `SUMMARY.RECORD.GIVENUP`.
    pub fn decode(text: &str) -> Result<Self> {
        let mut parts = text.split(['.']);
        let summary = Summary::decode(parts.next().unwrap_or_default())?;
        let record = parts.next().map(Record::decode).transpose()?;
        let given_up = match parts.next() {
            Some(part) => Reader::open(part)?.list(GivenUp::read)?,
            None => Vec::new(),
        };
        ensure(parts.next().is_none())?;
        Ok(Self { summary, record, given_up })
    }

    pub fn encode(&self) -> String {
        let Some(record) = &self.record else { return self.summary.encode() };
        let text = format!("{}.{}", self.summary.encode(), record.encode(record.line.moves.len()));
        if self.given_up.is_empty() {
            return text;
        }
        let mut writer = Writer::of_version(3);
        writer.list(&self.given_up, GivenUp::write);
        format!("{text}.{}", writer.finish())
    }

    pub(crate) fn id(&self) -> u64 {
        self.summary.log.id
    }

    /// Tells this copy from any other, without holding it.
    pub(crate) fn checksum(&self) -> u64 {
        crc32(self.encode().as_bytes()).into()
    }

    /// A game with no move is not worth keeping, unless its score is the player's own or its clock has run.
    pub(crate) fn was_played(&self) -> bool {
        self.summary.standing.earned() > 0
            || self.summary.log.deadline > 0
            || self.record.as_ref().is_none_or(|record| !record.line.moves.is_empty())
    }
}

/// Ends the replay of an entry's record, and checks that its moves give what its summary says.
pub(crate) fn verified(summary: &Summary, replay: Replay) -> Result<Game> {
    let mut game = replay.finish()?;
    ensure(game.seek(summary.standing.moves).is_ok() && Standing::of(&game) == summary.standing)?;
    Ok(game)
}
