//! Two openings, played out until it is clear enough how much better one of them is.

use super::fallible::{Opening, gets_through};
use crate::hint::Coach;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const MOST_PLAY_OUTS: u32 = 400;
/// After each of these numbers of play-outs, a comparison stops if its gap is plainly too small.
const CHECKS: [u32; 4] = [32, 64, 128, 256];
/// From this many, it also stops if the gap is plainly enough. Fewer would show rough chances.
const FEWEST_SHOWN: u32 = 128;
/// What "plainly" is, in standard errors.
const PLAINLY_SHORT: f32 = 1.5;
const PLAINLY_ENOUGH: f32 = 4.0;

pub(super) struct Comparison {
    /// The place in the game of the move that it is about.
    pub at: usize,
    /// Of the tile that the play-outs try for.
    pub rank: u8,
    better: Opening,
    /// `None` stands for a lost game.
    worse: Option<Opening>,
    /// The gap that would matter, in points of percent.
    least_gap: u8,
    play_outs: u32,
    /// The play-outs that got through, from the better opening and from the worse.
    through: [u32; 2],
    rng: Xoshiro256PlusPlus,
}

impl Comparison {
    pub(super) fn new(
        at: usize,
        rank: u8,
        better: Opening,
        worse: Option<Opening>,
        least_gap: u8,
    ) -> Self {
        // Not the game's seed: the answer is always the same, and knows no coming tile.
        let rng = Xoshiro256PlusPlus::seed_from_u64(at as u64);
        Self { at, rank, better, worse, least_gap, play_outs: 0, through: [0; 2], rng }
    }

    /// Plays each opening out once more.
    pub(super) fn advance(&mut self, coach: &Coach) {
        for (through, opening) in self.through.iter_mut().zip([Some(self.better), self.worse]) {
            let play = |opening| gets_through(coach, opening, self.rank, &mut self.rng);
            *through += u32::from(opening.is_some_and(play));
        }
        self.play_outs += 1;
    }

    pub(super) fn is_settled(&self) -> bool {
        self.play_outs == MOST_PLAY_OUTS || (CHECKS.contains(&self.play_outs) && self.is_plain())
    }

    fn is_plain(&self) -> bool {
        let play_outs = self.play_outs as f32;
        let [better, worse] = self.through.map(|through| through as f32 / play_outs);
        let error = ((better * (1.0 - better) + worse * (1.0 - worse)) / play_outs).sqrt();
        let excess = better - worse - f32::from(self.least_gap) / 100.0;
        excess < -PLAINLY_SHORT * error
            || (excess > PLAINLY_ENOUGH * error && self.play_outs >= FEWEST_SHOWN)
    }

    /// After the better opening and after the worse, in whole percent.
    pub(super) fn chances(&self) -> [u8; 2] {
        self.through.map(|through| (100.0 * through as f32 / self.play_outs as f32).round() as u8)
    }

    pub(super) fn gap(&self) -> u8 {
        let [better, worse] = self.chances();
        better.saturating_sub(worse)
    }

    pub(super) fn matters(&self) -> bool {
        self.gap() >= self.least_gap
    }
}

/// The `count` items that measure most, the largest first.
pub(super) fn largest<T>(
    items: impl Iterator<Item = T>,
    count: usize,
    measure: impl Fn(&T) -> f32,
) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by(|first, second| measure(second).total_cmp(&measure(first)));
    items.truncate(count);
    items
}
