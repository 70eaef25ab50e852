//! What a host or a player asks of a game.

use crate::kind::Slot;
use game2048_engine::challenge::Challenge;
use game2048_engine::rules::RuleOptions;
use game2048_engine::{Game, Seed, Size};

#[derive(Clone, Default)]
pub struct NewGame {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub rules: RuleOptions,
    /// That day's game, whatever else is asked.
    pub daily: Option<u64>,
    /// Whether that day is UTC's today. Any other goes by the player's own calendar.
    pub is_utc_day: bool,
    /// A game on its tiles, against it.
    pub challenge: Option<Challenge>,
}

impl NewGame {
    /// A challenge on a daily game's tiles is that daily game.
    pub fn against(challenge: Challenge, today: u64) -> Self {
        Self { daily: challenge.day(today), challenge: Some(challenge), ..Self::default() }
    }

    /// A copy of what a host's attributes can ask.
    pub(crate) fn without_challenge(&self) -> Self {
        Self { challenge: None, ..*self }
    }

    /// If not, the rules stay those of the game before.
    pub(crate) fn names_rules(&self) -> bool {
        self.size.is_some() || self.seed.is_some() || !self.rules.is_empty()
    }

    pub(crate) fn fits(&self, game: &Game) -> bool {
        (!self.names_rules() || game.rules() == self.rules.on(self.size.unwrap_or(game.size())))
            && self.seed.is_none_or(|seed| seed == game.seed())
    }

    /// The slot of the daily game or the challenge, if it asks for one.
    pub(crate) fn slot(&self) -> Option<Slot> {
        let challenge = self.challenge.as_ref();
        self.daily.map(Slot::Daily).or(challenge.map(|its| Slot::Challenge(its.seed, its.rules)))
    }
}
