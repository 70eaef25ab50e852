//! New tiles. Stored games depend on every bit of this: see `docs/formats.md`.

use crate::board::Board;
use crate::seed::Seed;
use crate::tile::value_of;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A new tile: a 2 or a 4 on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn(pub u8);

/// One new tile in this many is a 4. The coach searches and trains with the same odds.
pub const TILES_PER_FOUR: u32 = 10;

const FOUR: u8 = 64;

impl Spawn {
    #[doc(hidden)]
    pub fn new(square: usize, is_four: bool) -> Self {
        Self(square as u8 % FOUR + u8::from(is_four) * FOUR)
    }

    /// Every tile that may appear among at most 64 cells, with its chance.
    #[doc(hidden)]
    pub fn all_among(cells: impl IntoIterator<Item = u64>) -> impl Iterator<Item = (Self, f64)> {
        let empty =
            (0..FOUR).zip(cells).fold(0u64, |bits, (at, cell)| bits | u64::from(cell == 0) << at);
        let each = 1.0 / f64::from(empty.count_ones() * TILES_PER_FOUR);
        let chances = [(false, each * f64::from(TILES_PER_FOUR - 1)), (true, each)];
        let squares = (0..usize::from(FOUR)).filter(move |square| empty >> square & 1 == 1);
        squares
            .flat_map(move |at| chances.map(|(is_four, chance)| (Self::new(at, is_four), chance)))
    }

    /// Its square, in reading order.
    pub fn square(self) -> usize {
        (self.0 % FOUR).into()
    }

    /// 2 or 4.
    pub fn value(self) -> u64 {
        value_of(self.rank())
    }

    pub(crate) fn rank(self) -> u8 {
        1 + self.0 / FOUR
    }
}

/// A seed's stream of new tiles.
#[derive(Clone, Debug)]
pub(crate) struct Spawner(Xoshiro256PlusPlus);

impl Spawner {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.get()))
    }

    /// Draws for a board with an empty square. `rand`'s range sampling may change between
    /// releases, so this scales the raw bits itself.
    #[inline(always)]
    pub(crate) fn draw(&mut self, board: &Board) -> Spawn {
        let bits = self.0.next_u64();
        let mut empty = board.empty_squares();
        for _ in 0..((bits >> 32) * u64::from(empty.count_ones())) >> 32 {
            empty &= empty - 1;
        }
        let is_four = (u64::from(bits as u32) * u64::from(TILES_PER_FOUR)) >> 32 == 0;
        Spawn::new(empty.trailing_zeros() as usize, is_four)
    }
}

impl Board {
    /// Every tile that may appear, with its chance. The chances add up to 1, unless the board is full.
    pub fn spawns(&self) -> impl Iterator<Item = (Spawn, f64)> {
        Spawn::all_among(self.cells())
    }

    /// Puts a new tile down, unless its square is taken or off the board.
    #[inline(always)]
    #[doc(hidden)]
    pub fn place(&mut self, spawn: Spawn) -> bool {
        let is_free = spawn.square() < self.size().squares() && self.ranks[spawn.square()] == 0;
        if is_free {
            self.ranks[spawn.square()] = spawn.rank();
        }
        is_free
    }
}
