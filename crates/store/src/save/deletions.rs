//! What the player has deleted, so that an old copy in another tab or store cannot bring it back.

use game2048_engine::envelope::{Reader, Writer};
use game2048_engine::error::Result;

/// Only an open tab, or a store that a crash has set back, can still hold a deleted game.
const REMEMBERED: usize = 200;

/// Only the library adds to it, so of two copies the later holds the earlier.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deletions {
    /// The date of the last deletion. It always rises, so it says how much a copy has heard.
    pub latest: u64,
    /// When everything was last cleared, or 0.
    pub cleared: u64,
    /// Each game's id, and the date of its deletion.
    games: Vec<(u64, u64)>,
}

impl Deletions {
    /// For a copy of a game whose holder has heard of the deletions up to a date.
    ///
    /// The copy lives on if it has been played since its deletion. It does too if its holder
    /// has heard of that deletion, since the player must then have imported the game again.
    pub(crate) fn removes(&self, id: u64, moved: u64, heard: u64) -> bool {
        let applies = |at: u64| at > heard && at >= moved;
        applies(self.cleared) || self.games.iter().any(|game| game.0 == id && applies(game.1))
    }

    pub(crate) fn has(&self, id: u64) -> bool {
        self.games.iter().any(|game| game.0 == id)
    }

    /// Deletes a game, or with `None` everything, as it was up to a date.
    pub(crate) fn add(&mut self, id: Option<u64>, date: u64) {
        self.latest = date.max(self.latest + 1);
        match id {
            Some(id) => self.games.push((id, self.latest)),
            None => (self.cleared, self.games) = (self.latest, Vec::new()),
        }
        self.games.drain(..self.games.len().saturating_sub(REMEMBERED));
    }

    /// Of one who knows how much they have heard, and no longer what.
    pub(crate) fn heard(latest: u64) -> Self {
        Self { latest, ..Self::default() }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.numbers(&[self.latest, self.cleared]);
        // Earlier releases read this too, and expect three numbers.
        writer.list(&self.games, |&(id, at), writer| writer.numbers(&[id, 0, at]));
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let ([latest, cleared], mut games) = (reader.numbers()?, Vec::new());
        for _ in 0..reader.number()? {
            let [id, _, at] = reader.numbers()?;
            games.push((id, at.min(latest)));
        }
        Ok(Self { latest, cleared, games })
    }
}
