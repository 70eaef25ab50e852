//! The unit tests' stand-in for the system's random numbers, so that every run plays the same games.

use game2048_engine::{Seed, error::Result};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::RefCell;

thread_local! {
    // Each test has a thread of its own, so none draws from another's numbers.
    static NUMBERS: RefCell<Xoshiro256PlusPlus> = RefCell::new({
        let seed = std::env::var("TEST_SEED").map_or(Ok(0), |text| text.parse());
        Xoshiro256PlusPlus::seed_from_u64(seed.expect("TEST_SEED is a whole number"))
    });
}

pub(crate) fn reseed(seed: u64) {
    NUMBERS.set(Xoshiro256PlusPlus::seed_from_u64(seed));
}

pub(crate) fn fresh_seed() -> Result<Seed> {
    Ok(Seed::from_low_bits(NUMBERS.with_borrow_mut(Rng::next_u64)))
}
