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
        if number <= LARGEST { Ok(Self(number)) } else { Err(not_a_seed(format!("{number}"))) }
    }

    /// A seed from the system's random numbers.
    pub fn fresh() -> Result<Self> {
        Self::draw().ok_or_else(|| RuleError::NoRandomness.into())
    }

    /// As `fresh`, for a module that is too small to hold the errors' messages.
    #[doc(hidden)]
    pub fn draw() -> Option<Self> {
        getrandom::u64().ok().map(Self::from_low_bits)
    }

    /// The same for `parse`.
    #[doc(hidden)]
    pub fn read(text: &str) -> Option<Self> {
        whole_number(text.trim_ascii()).filter(|&number| number <= LARGEST).map(Self)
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
        Self::read(text).ok_or_else(|| not_a_seed(excerpt(text)))
    }
}
