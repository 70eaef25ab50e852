//! The weights in training, which every thread reads and writes without locks. A lost update
//! is as harmless as noise.

use game2048::coach::bitboard::Bitboard;
use game2048::coach::network::{
    FAN_WEIGHTS, READINGS, Reading, STEMS, fan_start, read_tuples, zeroed,
};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The stems' weights, then the fans'.
pub const WEIGHTS: usize = STEMS + FAN_WEIGHTS;

/// Where a fan starts among all of them.
#[inline(always)]
pub fn fan_index(tuple: usize, fan: u16) -> usize {
    STEMS + fan_start(tuple, fan)
}

#[derive(Default)]
pub struct Shared(pub AtomicU32);

impl Shared {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// What learning needs of a weight, and play does not.
#[derive(Default)]
pub struct Slot {
    pub errors: Shared,
    pub absolute_errors: Shared,
    pub visits: AtomicU32,
}

/// The weights stand apart from their slots, so that far more of them fit in the cache.
pub struct Table {
    pub weights: Box<[Shared; WEIGHTS]>,
    pub slots: Box<[Slot; WEIGHTS]>,
    /// Each stem's fan.
    pub fans: Box<[u16; STEMS]>,
}

impl Table {
    pub fn new() -> Self {
        Self { weights: zeroed(), slots: zeroed(), fans: zeroed() }
    }

    pub fn visits(&self, index: usize) -> u32 {
        self.slots[index].visits.load(Relaxed)
    }

    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        // Several sums, so that no addition waits for the one before.
        let mut sums = [0.0; 4];
        read_tuples(
            board,
            #[inline(always)]
            |Reading { tuple, stem, sixth }| {
                let in_fan = fan_index(tuple, self.fans[stem]) + sixth;
                sums[tuple] += self.weights[stem].get() + self.weights[in_fan].get();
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
            |Reading { tuple, stem, sixth }| {
                change += self.nudge(stem, error);
                let fan = self.fans[stem];
                if fan != 0 {
                    change += self.nudge(fan_index(tuple, fan) + sixth, error);
                }
            },
        );
        before + change
    }

    /// A weight learns fast while its errors agree in sign, and slows as they cancel out.
    #[inline(always)]
    fn nudge(&self, index: usize, error: f32) -> f32 {
        let (weight, slot) = (&self.weights[index], &self.slots[index]);
        let (errors, absolute_errors) = (slot.errors.get(), slot.absolute_errors.get());
        // The tiny term makes a new weight's coherence 1, with no branch.
        let step = error / (2 * READINGS) as f32 * (errors.abs() + 1e-9) / (absolute_errors + 1e-9);
        weight.set(weight.get() + step);
        slot.errors.set(errors + error);
        slot.absolute_errors.set(absolute_errors + error.abs());
        slot.visits.store(slot.visits.load(Relaxed).wrapping_add(1), Relaxed);
        step
    }

    /// Lets old errors and visits fade, so that both follow the play of now. It also keeps
    /// the sums small enough for an `f32` to add to.
    pub fn fade(&self, kept: f32) {
        for slot in self.slots.iter() {
            slot.errors.set(slot.errors.get() * kept);
            slot.absolute_errors.set(slot.absolute_errors.get() * kept);
            slot.visits.store((slot.visits.load(Relaxed) as f32 * kept).ceil() as u32, Relaxed);
        }
    }
}
