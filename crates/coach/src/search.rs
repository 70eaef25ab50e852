//! Expectimax: the player takes the best move, and chance takes the average new tile.

use super::chance::CHANCE_OF_FOUR;

/// What the search needs of a board and its evaluation. Values are never negative, and a lost
/// board is worth 0.
pub(super) trait Evaluator {
    type Board: Copy + PartialEq;

    /// Clockwise from up: the slid board and its reward. An illegal move leaves the board as it is.
    fn slides(&self, board: Self::Board) -> [(Self::Board, f32); 4];
    /// Of a board that has slid and awaits its new tile.
    fn value(&self, slid: Self::Board) -> f32;
    /// The share of what follows a slid board that counts. `value` has it already.
    #[inline(always)]
    fn kept_share(&self, _slid: Self::Board) -> f32 {
        1.0
    }
    /// A bit each, as `place` understands them.
    fn empty_squares(&self, slid: Self::Board) -> u64;
    /// Those that the search tries the new tile on.
    #[inline(always)]
    fn spawn_squares(&self, slid: Self::Board) -> u64 {
        self.empty_squares(slid)
    }
    fn place(&self, slid: Self::Board, bit: u32, rank: u8) -> Self::Board;
    /// Differs between boards, and is never 0.
    fn key(&self, slid: Self::Board) -> u64;
    /// How far below the best depth-1 estimate a move can be, as a share of it, and still be
    /// searched deeper.
    fn margin(&self) -> f32;
}

const TABLE_BITS: u32 = 17;
const NODES_PER_CLOCK_CHECK: u32 = 32;

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    key: u64,
    depth: u32,
    value: f32,
}

/// An entry depends on its board and depth alone, so it stays true from one search to the next, and
/// a search gives the same values whatever came before.
pub(super) struct TranspositionTable(Box<[CacheEntry]>);

impl Default for TranspositionTable {
    fn default() -> Self {
        Self(vec![CacheEntry::default(); 1 << TABLE_BITS].into())
    }
}

pub(super) struct Search<'a, T> {
    pub evaluator: &'a T,
    cache: &'a mut [CacheEntry],
    is_late: &'a dyn Fn() -> bool,
    nodes: u32,
}

impl<'a, T: Evaluator> Search<'a, T> {
    pub(super) fn new(
        evaluator: &'a T,
        cache: &'a mut TranspositionTable,
        is_late: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { evaluator, cache: &mut cache.0, is_late, nodes: 0 }
    }

    /// One move's value. Depth 1 looks at no spawn. `None` if time ran out.
    pub(super) fn move_value(
        &mut self,
        (slid, reward): (T::Board, f32),
        depth: u32,
    ) -> Option<f32> {
        Some(
            reward
                + if depth > 1 {
                    self.spawn_average(slid, depth - 1)?
                } else {
                    self.evaluator.value(slid)
                },
        )
    }

    /// The average, over new tiles, of the best of `depth` more moves.
    fn spawn_average(&mut self, slid: T::Board, depth: u32) -> Option<f32> {
        let key = self.evaluator.key(slid);
        let slot = (key.wrapping_add(depth.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> (64 - TABLE_BITS)) as usize;
        let entry = self.cache[slot];
        if entry.key == key && entry.depth == depth {
            return Some(entry.value);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) && (self.is_late)() {
            return None;
        }
        let mut squares = self.evaluator.spawn_squares(slid);
        let (count, mut sum) = (squares.count_ones() as f32, 0.0);
        while squares != 0 {
            let bit = squares.trailing_zeros();
            sum += (1.0 - CHANCE_OF_FOUR)
                * self.best_move_value(self.evaluator.place(slid, bit, 1), depth)?;
            // A 4 is far rarer, so it gets a shallower look.
            sum += CHANCE_OF_FOUR
                * self.best_move_value(
                    self.evaluator.place(slid, bit, 2),
                    depth.saturating_sub(1).max(1),
                )?;
            squares &= squares - 1;
        }
        let value = self.evaluator.kept_share(slid) * sum / count;
        self.cache[slot] = CacheEntry { key, depth, value };
        Some(value)
    }

    #[inline(always)]
    fn best_move_value(&mut self, board: T::Board, depth: u32) -> Option<f32> {
        let slides = self.evaluator.slides(board);
        let (mut estimates, mut top) = ([-1.0; 4], 0.0);
        for (estimate, &(slid, reward)) in estimates.iter_mut().zip(&slides) {
            if slid != board {
                *estimate = reward + self.evaluator.value(slid);
                top = larger(top, *estimate);
            }
        }
        if depth == 1 {
            return Some(top);
        }
        let (cutoff, mut best) = (top * (1.0 - self.evaluator.margin()), 0.0);
        for (&estimate, &(slid, reward)) in estimates.iter().zip(&slides) {
            if estimate >= cutoff {
                best = larger(best, reward + self.spawn_average(slid, depth - 1)?);
            }
        }
        Some(best)
    }
}

/// `f32::max` also handles NaN, which costs a call in wasm.
#[inline(always)]
fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}
