//! The kinds of game, and the place that each has in storage.

use super::summary::Summary;
use crate::engine::digits::whole_number;
use crate::engine::error::{Result, error_enum};
use crate::engine::{record::Record, replay::Replay};
use crate::{Rules, Seed, Size};
use std::fmt;

error_enum! {
    /// Why a game cannot be a challenge, or the answer to one.
    ChallengeError {
        NotFromSeed => Invalid, "not-from-seed", "This game's tiles did not all come from its seed.";
        OtherTiles => Invalid, "other-tiles", "The two games were not played on the same tiles.";
    }
}

/// A friend's game to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub record: String,
    pub rules: Rules,
    pub seed: Seed,
    pub score: u64,
}

impl Challenge {
    /// Replays a record, so that the score to beat is one that was played.
    pub(crate) fn read(record: &str) -> Result<Self> {
        let game = Replay::new(Record::decode(record)?).finish()?;
        if !game.is_from_seed() {
            return Err(ChallengeError::NotFromSeed.into());
        }
        let (rules, seed) = (game.rules(), game.seed());
        Ok(Self { record: game.record(), rules, seed, score: game.score() })
    }

    pub(crate) fn has_tiles_of(&self, record: &Record) -> bool {
        (record.rules, record.seed) == (self.rules, self.seed)
            && record.start.is_none()
            && record.line.spawns.is_empty()
    }

    /// The day whose daily game has these tiles. A friend may be a day ahead.
    pub(crate) fn day(&self, today: u64) -> Option<u64> {
        let has_tiles = |&day: &u64| Seed::daily(day) == self.seed;
        (1..today + 2).rev().find(has_tiles).filter(|_| self.rules == Rules::new(Size::CLASSIC))
    }

    /// Of a record that answers it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn judge(&self, answer: Record) -> Result<&'static str> {
        if !self.has_tiles_of(&answer) {
            return Err(ChallengeError::OtherTiles.into());
        }
        Ok(self.verdict(Replay::new(answer).finish()?.score()))
    }

    /// For the one who answered with this score.
    fn verdict(&self, score: u64) -> &'static str {
        match score.cmp(&self.score) {
            std::cmp::Ordering::Greater => "won",
            std::cmp::Ordering::Equal => "tied",
            std::cmp::Ordering::Less => "lost",
        }
    }
}

/// A place for one game in progress. A daily game or a challenge displaces no other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Rules(Rules),
    Daily(u64),
    Challenge(Seed, Rules),
}

impl Slot {
    /// Whether its tiles are the same at every try, so that only the first try counts.
    pub(crate) fn has_tries(self) -> bool {
        !matches!(self, Self::Rules(_))
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some(day) = text.strip_prefix("daily:") {
            return whole_number(day).filter(|&day| day < 1 << 53).map(Self::Daily);
        }
        match text.strip_prefix("challenge:").and_then(|rest| rest.split_once([':'])) {
            Some((seed, rules)) => Some(Self::Challenge(seed.parse().ok()?, rules.parse().ok()?)),
            None => text.parse().ok().map(Self::Rules),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => write!(out, "{rules}"),
            Self::Daily(day) => write!(out, "daily:{day}"),
            Self::Challenge(seed, rules) => write!(out, "challenge:{}:{rules}", seed.get()),
        }
    }
}

impl Summary {
    pub(crate) fn slot(&self) -> Slot {
        match (self.log.daily, &self.log.challenge) {
            (0, None) => Slot::Rules(self.standing.rules),
            (0, Some(challenge)) => Slot::Challenge(challenge.seed, challenge.rules),
            (day, _) => Slot::Daily(day),
        }
    }

    /// The kind's name in JavaScript.
    pub(crate) fn kind(&self) -> &'static str {
        match self.slot() {
            Slot::Rules(rules) if rules.time_limit().is_some() => "sprint",
            Slot::Rules(_) => "ordinary",
            Slot::Daily(_) => "daily",
            Slot::Challenge(..) => "challenge",
        }
    }

    /// Whether a finished game beat the one that it answers.
    pub(crate) fn verdict(&self) -> Option<&'static str> {
        let challenge = self.log.challenge.as_ref().filter(|_| self.standing.is_over)?;
        Some(challenge.verdict(self.standing.score))
    }
}
