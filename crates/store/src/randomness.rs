//! New games' seeds and ids. The tests draw them from a fixed seed, so that a failure repeats.

#[cfg(test)]
pub(crate) use crate::test_randomness::fresh_seed;
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::{Game, Rules, Seed};

#[cfg(not(test))]
pub(crate) fn fresh_seed() -> Result<Seed> {
    Seed::fresh()
}

pub(crate) fn start_game(rules: Rules, seed: Option<Seed>) -> Result<Game> {
    match seed {
        Some(_) => Game::with_rules(rules, seed),
        None => Ok(Game::at_start(Record::new(rules, fresh_seed()?))),
    }
}
