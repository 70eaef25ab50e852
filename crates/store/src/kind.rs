//! The kinds of game, and the place that each has in storage.

use game2048_engine::digits::whole_number;
use game2048_engine::{Rules, Seed};
use std::fmt;

/// A place for one game in progress. A daily game or a challenge displaces no other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Rules(Rules),
    Daily(u64),
    Challenge(Seed, Rules),
}

impl Slot {
    /// Whether its tiles are the same at every try, so that only the first try counts.
    pub(crate) fn has_tries(self) -> bool {
        !matches!(self, Self::Rules(_))
    }

    /// The name in JavaScript of its games' kind.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Rules(rules) if rules.time_limit().is_some() => "sprint",
            Self::Rules(_) => "ordinary",
            Self::Daily(_) => "daily",
            Self::Challenge(..) => "challenge",
        }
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
