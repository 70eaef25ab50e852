//! The weights in training, which every thread reads and writes without locks. A lost update
//! is as harmless as noise.

use game2048::coach::bitboard::Bitboard;
use game2048::coach::network::{FEATURES, WEIGHTS, visit_features};
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Default)]
pub struct Shared(AtomicU32);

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
    errors: Shared,
    absolute_errors: Shared,
    pub visits: AtomicU32,
}

/// The weights stand apart from their slots, so that far more of them fit in the cache.
pub struct Table {
    pub weights: Box<[Shared; WEIGHTS]>,
    pub slots: Box<[Slot; WEIGHTS]>,
}

fn zeroed<T: Default>() -> Box<[T; WEIGHTS]> {
    let all: Box<[T]> = (0..WEIGHTS).map(|_| T::default()).collect();
    all.try_into().ok().expect("it has that length")
}

impl Table {
    pub fn new() -> Self {
        Self { weights: zeroed(), slots: zeroed() }
    }

    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        // Several sums, so that no addition waits for the one before.
        let mut sums = [0.0; 4];
        visit_features(
            board,
            #[inline(always)]
            |index| sums = [sums[1], sums[2], sums[3], sums[0] + self.weights[index].get()],
        );
        sums.iter().sum()
    }

    /// Moves a board's value towards `target`, and gives the value after that. A weight learns
    /// fast while its errors agree in sign, and slows as they cancel out.
    pub fn learn(&self, board: Bitboard, target: f32) -> f32 {
        let before = self.value(board);
        let error = target - before;
        let (share, mut change) = (error / FEATURES as f32, 0.0);
        visit_features(
            board,
            #[inline(always)]
            |index| {
                let (weight, slot) = (&self.weights[index], &self.slots[index]);
                let (errors, absolute_errors) = (slot.errors.get(), slot.absolute_errors.get());
                // The tiny term makes a new weight's coherence 1, with no branch.
                let step = share * (errors.abs() + 1e-9) / (absolute_errors + 1e-9);
                weight.set(weight.get() + step);
                slot.errors.set(errors + error);
                slot.absolute_errors.set(absolute_errors + error.abs());
                slot.visits.store(slot.visits.load(Relaxed).wrapping_add(1), Relaxed);
                change += step;
            },
        );
        before + change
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

    fn words(&self) -> impl Iterator<Item = &AtomicU32> {
        self.weights.iter().zip(self.slots.iter()).flat_map(|(weight, slot)| {
            [&weight.0, &slot.errors.0, &slot.absolute_errors.0, &slot.visits]
        })
    }

    /// Writes beside the old checkpoint first, so that being stopped midway loses nothing.
    pub fn save(&self, path: &Path, rounds: u32) -> io::Result<()> {
        let draft = path.with_extension("draft");
        let mut file = BufWriter::new(File::create(&draft)?);
        file.write_all(&rounds.to_le_bytes())?;
        self.words().try_for_each(|word| file.write_all(&word.load(Relaxed).to_le_bytes()))?;
        file.flush()?;
        fs::rename(draft, path)
    }

    /// Gives the number of rounds that the checkpoint has behind it.
    pub fn load(&self, path: &Path) -> io::Result<u32> {
        let file = File::open(path)?;
        if file.metadata()?.len() != 4 + 16 * WEIGHTS as u64 {
            return Err(io::Error::other("the checkpoint is of another network"));
        }
        let mut file = BufReader::new(file);
        let mut next = || {
            let mut bytes = [0; 4];
            file.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
        };
        let rounds = next()?;
        self.words().try_for_each(|word| next().map(|bits| word.store(bits, Relaxed)))?;
        Ok(rounds)
    }
}
