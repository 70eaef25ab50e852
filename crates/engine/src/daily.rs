//! The daily game: one seed for everyone, by UTC date.

use crate::digits::whole_number;
use crate::error::{Result, RuleError, excerpt};
use crate::seed::Seed;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const DAY_MS: u64 = 86_400_000;
/// 31 December 9999.
const LAST_DAY: u64 = 2_932_896;

/// The UTC day of a moment. Both count from 1970.
pub fn day_of(milliseconds: u64) -> u64 {
    milliseconds / DAY_MS
}

/// A day as a date such as `2026-12-24`. Day 0 stands for no day.
pub fn date_of(day: u64) -> Option<String> {
    (1..=LAST_DAY).contains(&day).then(|| {
        let (year, month, day) = datealgo::rd_to_date(day as i32);
        format!("{year}-{:02}-{:02}", u64::from(month), u64::from(day), year = year as u64)
    })
}

/// The day of a date that has begun somewhere, so one ahead of UTC's `today` at most.
pub fn begun_day(date: &str, today: u64) -> Result<u64> {
    let day = day_of_date(date).filter(|&day| day > 0 && day - 1 <= today);
    day.ok_or_else(|| RuleError::BadDate { text: excerpt(date) }.into())
}

fn day_of_date(date: &str) -> Option<u64> {
    let (year, rest) = date.split_once(['-'])?;
    let (month, day) = rest.split_once(['-'])?;
    let (year, month, day) = (whole_number(year)?, whole_number(month)?, whole_number(day)?);
    let (1970..=9999, 1..=12, 1..=31) = (year, month, day) else { return None };
    let number = datealgo::date_to_rd((year as i32, month as u8, 1)) as u64 + day - 1;
    // This refuses 30 February, which has become a day in March.
    (date_of(number)? == date).then_some(number)
}

impl Seed {
    /// The seed of the daily game on this UTC day, counted from 1 January 1970.
    pub fn daily(day: u64) -> Self {
        Self::from_low_bits(Xoshiro256PlusPlus::seed_from_u64(day).next_u64())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_its_day_since_1970() {
        for (date, day) in [("2024-02-29", 19_782), ("2026-12-25", 20_812), ("2100-03-01", 47_541)]
        {
            assert_eq!((begun_day(date, day), date_of(day)), (Ok(day), Some(date.into())));
        }
        assert_eq!((date_of(0), date_of(u64::MAX)), (None, None));
    }

    #[test]
    fn a_day_must_be_real_and_have_begun_somewhere() {
        assert_eq!(begun_day("2026-12-25", 20_811), Ok(20_812));
        for date in ["2026-12-26", "2026-02-29", "2026-13-01", "2026-12", "1970-01-01", "today"] {
            assert_eq!(begun_day(date, 20_811).unwrap_err().code(), "bad-date", "{date}");
        }
    }
}
