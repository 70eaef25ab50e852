//! What a host or a player asks of a game.

use crate::engine::rules::RuleOptions;
use crate::{Game, Seed, Size};

#[derive(Clone, Copy, Default)]
pub(crate) struct NewGame {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub rules: RuleOptions,
    /// That day's game, whatever else is asked.
    pub daily: Option<u64>,
}

impl NewGame {
    /// If not, the rules stay those of the game before.
    pub(super) fn names_rules(self) -> bool {
        self.size.is_some() || self.seed.is_some() || !self.rules.is_empty()
    }

    pub(super) fn fits(self, game: &Game) -> bool {
        (!self.names_rules() || game.rules() == self.rules.on(self.size.unwrap_or(game.size())))
            && self.seed.is_none_or(|seed| seed == game.seed())
    }
}
