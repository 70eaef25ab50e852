//! The weights in training, which every thread reads and writes without locks. A lost update
//! is as harmless as noise.

use game2048_coach::bitboard::Bitboard;
use game2048_coach::network::{
    EXTENSION_WEIGHTS, LOOKUPS, Lookup, PREFIXES, extension_start, read_tuples, zeroed,
};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The prefixes' weights, then the extensions'.
pub const WEIGHTS: usize = PREFIXES + EXTENSION_WEIGHTS;

/// Where an extension starts among all of them.
#[inline(always)]
pub fn extension_index(tuple: usize, extension: u16) -> usize {
    PREFIXES + extension_start(tuple, extension)
}

#[derive(Default)]
pub struct AtomicF32(pub AtomicU32);

impl AtomicF32 {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// What learning needs of a weight, and play does not.
#[derive(Default)]
pub struct Statistics {
    pub errors: AtomicF32,
    pub absolute_errors: AtomicF32,
    pub visits: AtomicU32,
}

/// The weights stand apart from their statistics, so that far more of them fit in the cache.
pub struct Table {
    pub weights: Box<[AtomicF32; WEIGHTS]>,
    pub statistics: Box<[Statistics; WEIGHTS]>,
    /// Each prefix's extension.
    pub extensions: Box<[u16; PREFIXES]>,
}

impl Table {
    /// Every board starts at `first_value`. A high one makes play try what it has not yet seen.
    pub fn new(first_value: f32) -> Self {
        let table = Self { weights: zeroed(), statistics: zeroed(), extensions: zeroed() };
        let share = first_value / LOOKUPS as f32;
        table.weights[..PREFIXES].iter().for_each(|weight| weight.set(share));
        table
    }

    pub fn visits(&self, index: usize) -> u32 {
        self.statistics[index].visits.load(Relaxed)
    }

    // Training's hot path. Inlined, each caller would get a copy of all 32 unrolled look-ups.
    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        // Several sums, so that no addition waits for the one before.
        let mut sums = [0.0; 4];
        read_tuples(
            board,
            #[inline(always)]
            |Lookup { tuple, prefix, sixth }| {
                let in_extension = extension_index(tuple, self.extensions[prefix]) + sixth;
                sums[tuple] += self.weights[prefix].get() + self.weights[in_extension].get();
            },
        );
        sums.iter().sum()
    }

    /// Moves a board's value towards `target`, and gives the value after that.
    pub fn learn(&self, board: Bitboard, target: f32) -> f32 {
        let before = self.value(board);
        let (error, mut change) = (target - before, 0.0);
        read_tuples(
            board,
            #[inline(always)]
            |Lookup { tuple, prefix, sixth }| {
                change += self.update_weight(prefix, error);
                let extension = self.extensions[prefix];
                if extension != 0 {
                    change += self.update_weight(extension_index(tuple, extension) + sixth, error);
                }
            },
        );
        before + change
    }

    /// A weight learns fast while its errors agree in sign, and slows as they cancel out.
    #[inline(always)]
    fn update_weight(&self, index: usize, error: f32) -> f32 {
        let (weight, statistics) = (&self.weights[index], &self.statistics[index]);
        let (errors, absolute_errors) = (statistics.errors.get(), statistics.absolute_errors.get());
        // The tiny term makes a new weight's coherence 1, with no branch.
        let step = error / (2 * LOOKUPS) as f32 * (errors.abs() + 1e-9) / (absolute_errors + 1e-9);
        weight.set(weight.get() + step);
        statistics.errors.set(errors + error);
        statistics.absolute_errors.set(absolute_errors + error.abs());
        statistics.visits.store(statistics.visits.load(Relaxed).wrapping_add(1), Relaxed);
        step
    }

    /// Lets old errors and visits decay, so that both follow the play of now. It also keeps
    /// the sums small enough for an `f32` to add to.
    pub fn decay(&self, kept: f32) {
        for statistics in self.statistics.iter() {
            statistics.errors.set(statistics.errors.get() * kept);
            statistics.absolute_errors.set(statistics.absolute_errors.get() * kept);
            statistics
                .visits
                .store((statistics.visits.load(Relaxed) as f32 * kept).ceil() as u32, Relaxed);
        }
    }
}
