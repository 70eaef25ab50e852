//! The number that decides every new tile of a game.

use crate::digits::whole_number;
use crate::error::{Error, Result, RuleError, excerpt};
use std::str::FromStr;

/// A whole number from 0 to 2⁵³ − 1, so JavaScript holds it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

const LARGEST: u64 = (1 << 53) - 1;

impl Seed {
    /// Checks a number against the range.
    pub fn new(number: u64) -> Result<Self> {
        if number <= LARGEST { Ok(Self(number)) } else { Err(not_a_seed(number.to_string())) }
    }

    /// A seed from the system's random numbers.
    pub fn fresh() -> Result<Self> {
        getrandom::u64().map(Self::from_low_bits).map_err(|_| RuleError::NoRandomness.into())
    }

    #[doc(hidden)]
    pub fn from_low_bits(bits: u64) -> Self {
        Self(bits & LARGEST)
    }

    /// The seed's number.
    pub fn get(self) -> u64 {
        self.0
    }
}

fn not_a_seed(text: String) -> Error {
    RuleError::BadSeed { text }.into()
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(whole_number(text.trim_ascii()).ok_or_else(|| not_a_seed(excerpt(text)))?)
    }
}
