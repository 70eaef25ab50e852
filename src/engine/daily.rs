//! The daily game: one seed for everyone, by UTC date.

use super::seed::Seed;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const DAY_MS: u64 = 86_400_000;

/// The UTC day of a moment. Both count from 1970.
pub(crate) fn day_of(milliseconds: u64) -> u64 {
    milliseconds / DAY_MS
}

impl Seed {
    /// The seed of the daily game on this UTC day, counted from 1 January 1970.
    pub fn daily(day: u64) -> Self {
        Self::from_low_bits(Xoshiro256PlusPlus::seed_from_u64(day).next_u64())
    }
}
