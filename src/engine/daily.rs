//! The daily game: one seed for everyone, by UTC date.

use super::digits::whole_number;
use super::seed::Seed;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const DAY_MS: u64 = 86_400_000;

/// The UTC day of a moment. Both count from 1970.
pub(crate) fn day_of(milliseconds: u64) -> u64 {
    milliseconds / DAY_MS
}

/// The day of a date such as `2026-12-24`, from 1970 to 2099, when every fourth year is a leap year.
pub(crate) fn day_of_date(date: &str) -> Option<u64> {
    let numbers: Vec<u64> = date.split('-').map(whole_number).collect::<Option<_>>()?;
    let [year @ 1970..=2099, month @ 1..=12, day] = numbers[..] else { return None };
    let lengths = [31, 28 + u64::from(year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (earlier, length) = (&lengths[..month as usize - 1], lengths[month as usize - 1]);
    let first = (year - 1970) * 365 + (year - 1969) / 4 + earlier.iter().sum::<u64>();
    (1..=length).contains(&day).then(|| first + day - 1)
}

impl Seed {
    /// The seed of the daily game on this UTC day, counted from 1 January 1970.
    pub fn daily(day: u64) -> Self {
        Self::from_low_bits(Xoshiro256PlusPlus::seed_from_u64(day).next_u64())
    }
}

#[cfg(test)]
mod tests {
    use super::day_of_date;

    #[test]
    fn a_date_is_its_day_since_1970() {
        let dates =
            ["1970-01-01", "2024-02-29", "2026-12-25", "2026-02-29", "2026-13-01", "2026-12"];
        assert_eq!(dates.map(day_of_date), [Some(0), Some(19_782), Some(20_812), None, None, None]);
    }
}
