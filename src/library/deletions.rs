//! What the player has deleted, so that an old copy in another tab or store cannot bring it back.

use super::summary::{Family, PlayLog};
use crate::engine::error::Result;
use crate::format::envelope::{Reader, Writer};

/// Only an open tab, or a store that a crash has set back, can still hold a deleted game.
const REMEMBERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Deleted {
    id: u64,
    started: u64,
    at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deletions {
    /// Rises with every change, so that a late report cannot undo a newer one.
    pub version: u64,
    /// When everything was last cleared, or 0.
    pub cleared_at: u64,
    games: Vec<Deleted>,
}

impl Deletions {
    /// Whether this very game was deleted. One that has been played since lives on.
    pub(crate) fn has_game(&self, log: &PlayLog) -> bool {
        self.games.iter().any(|game| game.id == log.id && log.updated <= game.at)
    }

    /// Whether a game is deleted, for one who knew only the earlier deletions.
    pub(crate) fn has_new(&self, log: &PlayLog, known: &Self) -> bool {
        self.has_game(log) || (self.cleared_at > known.cleared_at && log.updated <= self.cleared_at)
    }

    /// Whether any copy of this game was deleted after this one last changed.
    pub(crate) fn has_copy_of(&self, log: &PlayLog) -> bool {
        let family = Family::of(log.id, log.started);
        self.games
            .iter()
            .any(|game| Family::of(game.id, game.started) == family && log.updated <= game.at)
    }

    pub(crate) fn add(&mut self, log: &PlayLog, now: u64) {
        self.games.push(Deleted { id: log.id, started: log.started, at: now.max(log.updated) });
        self.games.drain(..self.games.len().saturating_sub(REMEMBERED));
        self.advance(now);
    }

    /// An import brings a deleted game back, since the player asks for it.
    pub(crate) fn restore(&mut self, id: u64, now: u64) {
        if self.games.iter().any(|game| game.id == id) {
            self.games.retain(|game| game.id != id);
            self.advance(now);
        }
    }

    pub(crate) fn clear_all(&mut self, now: u64) {
        self.advance(now);
        self.cleared_at = self.version;
        self.games.clear();
    }

    fn advance(&mut self, now: u64) {
        self.version = now.max(self.version + 1);
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.numbers(&[self.version, self.cleared_at]);
        writer.list(&self.games, |game, writer| writer.numbers(&[game.id, game.started, game.at]));
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let (version, cleared_at) = (reader.number()?, reader.number()?);
        let games = reader.list(|reader| {
            Ok(Deleted { id: reader.number()?, started: reader.number()?, at: reader.number()? })
        })?;
        Ok(Self { version, cleared_at, games })
    }
}
