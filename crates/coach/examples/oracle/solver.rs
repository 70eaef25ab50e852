//! Perfect play: the points to come, by expectimax to the end of the game.

use crate::packed::{Packed, Tables, pack};
use game2048_engine::{Board, Direction, Size};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// A new tile's rank, and its chance.
const NEW_TILES: [(u64, f64); 2] = [(1, 0.9), (2, 0.1)];

/// The standard hasher would take most of the time.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Layer = HashMap<Packed, f64, BuildHasherDefault<QuickHasher>>;

pub struct Solver {
    size: Size,
    tables: Tables,
    /// The slid boards that are solved, by their tiles' sum, which keeps look-ups close together.
    layers: Vec<Layer>,
}

impl Solver {
    pub fn new(size: Size) -> Self {
        let layers = vec![Layer::default(); 4 << size.squares()];
        Self { size, tables: Tables::new(size), layers }
    }

    /// The mean score of a whole game.
    pub fn perfect_score(&mut self) -> f64 {
        self.over_new_tiles(0, 0, |solver, board, sum| solver.slid_value(board, sum))
    }

    /// Clockwise from up: each legal move's points to come, its own included.
    pub fn move_values(&mut self, board: &Board) -> [Option<f64>; 4] {
        let sum = board.cells().sum::<u64>() as usize;
        Direction::ALL.map(|direction| self.move_value(pack(board), sum, direction))
    }

    fn move_value(&mut self, board: Packed, sum: usize, direction: Direction) -> Option<f64> {
        let (slid, points) = self.tables.slide(board, direction)?;
        Some(f64::from(points) + self.slid_value(slid, sum))
    }

    fn best_value(&mut self, board: Packed, sum: usize) -> f64 {
        let values = Direction::ALL.into_iter().filter_map(|way| self.move_value(board, sum, way));
        values.fold(0.0, f64::max)
    }

    fn slid_value(&mut self, slid: Packed, sum: usize) -> f64 {
        let slid = self.tables.least_image(slid);
        if let Some(&value) = self.layers[sum].get(&slid) {
            return value;
        }
        let value = self.over_new_tiles(slid, sum, Self::best_value);
        self.layers[sum].insert(slid, value);
        value
    }

    /// The mean of `value` over the new tiles that a board may get.
    fn over_new_tiles(
        &mut self,
        board: Packed,
        sum: usize,
        value: impl Fn(&mut Self, Packed, usize) -> f64,
    ) -> f64 {
        let (mut total, mut count) = (0.0, 0.0);
        for square in (0..self.size.squares()).filter(|square| board >> (4 * square) & 15 == 0) {
            for (rank, chance) in NEW_TILES {
                total += chance * value(self, board | rank << (4 * square), sum + (1 << rank));
            }
            count += 1.0;
        }
        total / count
    }
}
