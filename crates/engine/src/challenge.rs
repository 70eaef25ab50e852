//! A friend's game to beat, on the same tiles.

use crate::error::Result;
use crate::error_enum;
use crate::record::Record;
use crate::replay::Replay;
use crate::{Rules, Seed, Size};

error_enum! {
    /// Why a game cannot be a challenge, or the answer to one.
    ChallengeError {
        NotFromSeed => Invalid, "not-from-seed", "This game can't be a challenge, since its tiles can't be dealt again.";
        OtherTiles => Invalid, "other-tiles", "These two games were not played on the same tiles.";
    }
}

/// A friend's game to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The friend's game.
    pub record: String,
    /// Its rules.
    pub rules: Rules,
    /// Its seed.
    pub seed: Seed,
    /// The score to beat.
    pub score: u64,
}

impl Challenge {
    /// Replays a record, so that the score to beat is one that was played.
    pub fn read(record: &str) -> Result<Self> {
        let game = Replay::new(Record::decode(record)?).finish()?;
        if !game.is_from_seed() {
            return Err(ChallengeError::NotFromSeed.into());
        }
        let (rules, seed) = (game.rules(), game.seed());
        Ok(Self { record: game.record(), rules, seed, score: game.score() })
    }

    /// Whether a record was dealt the same tiles.
    pub fn has_tiles_of(&self, record: &Record) -> bool {
        (record.rules, record.seed) == (self.rules, self.seed)
            && record.start.is_none()
            && record.line.spawns.is_empty()
    }

    /// The day whose daily game has these tiles. A friend may be a day ahead.
    pub fn day(&self, today: u64) -> Option<u64> {
        let has_tiles = |&day: &u64| Seed::daily(day) == self.seed;
        (1..today + 2).rev().find(has_tiles).filter(|_| self.rules == Rules::new(Size::CLASSIC))
    }

    /// How a record that answers it did: `"won"`, `"tied"` or `"lost"`.
    pub fn judge(&self, answer: Record) -> Result<&'static str> {
        if !self.has_tiles_of(&answer) {
            return Err(ChallengeError::OtherTiles.into());
        }
        Ok(verdict(Replay::new(answer).finish()?.score(), self.score))
    }
}

/// How a score did against the one to beat: `"won"`, `"tied"` or `"lost"`.
pub fn verdict(score: u64, to_beat: u64) -> &'static str {
    match score.cmp(&to_beat) {
        std::cmp::Ordering::Greater => "won",
        std::cmp::Ordering::Equal => "tied",
        std::cmp::Ordering::Less => "lost",
    }
}
