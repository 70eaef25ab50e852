//! A first visit's game, which a smaller module plays until the store has loaded.

use crate::storage::Storage;
use game2048_engine::Game;
use game2048_engine::digits::whole_number;
use game2048_engine::record::Record;
use game2048_engine::replay::Replay;

/// How each game's key begins. Its id follows, so that tabs cannot overwrite each other.
pub(crate) const KEYS: &str = "starter:";

/// A game that the starter has begun.
pub struct Begun {
    pub id: u64,
    /// In milliseconds.
    pub played: u64,
    pub game: Game,
}

impl Begun {
    pub(crate) fn key(&self) -> String {
        format!("{KEYS}{}", self.id)
    }

    /// Gives it as text, for [`Session::take_over`](crate::Session::take_over). Once it has a move,
    /// that text is also kept, in case the page closes first.
    pub fn keep(&self, local: Option<&impl Storage>) -> String {
        let text = format!("{} {} {}", self.id, self.played, self.game.record());
        if let Some(local) = local.filter(|_| self.game.moves() > 0) {
            local.set(&self.key(), &text);
        }
        text
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut words = text.split([' ']);
        let mut number = || whole_number(words.next()?).filter(|&number| number < 1 << 53);
        let (id, played) = (number()?, number()?);
        let game = Replay::new(Record::decode(words.next()?).ok()?).finish().ok()?;
        Some(Self { id, played, game })
    }
}
