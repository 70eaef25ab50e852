//! New tiles as the coach expects them: with the game's odds, and never from the game's own seed.

use game2048_engine::spawn::TILES_PER_FOUR;
use rand::Rng;

pub(crate) const CHANCE_OF_FOUR: f32 = 1.0 / TILES_PER_FOUR as f32;

/// One of the bits that are set in `empty`, and the rank of the tile for it.
#[inline(always)]
pub fn random_tile(mut empty: u64, rng: &mut impl Rng) -> (u32, u8) {
    for _ in 0..rng.next_u32() % empty.count_ones() {
        empty &= empty - 1;
    }
    let rank = if rng.next_u32().is_multiple_of(TILES_PER_FOUR) { 2 } else { 1 };
    (empty.trailing_zeros(), rank)
}
