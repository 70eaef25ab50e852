//! Expectimax: the player takes the best move, and chance takes the average new tile.

/// What the search needs of a board and its evaluation. Values are never negative, and a lost
/// board is worth 0.
pub(super) trait Terrain {
    type Board: Copy + PartialEq;

    /// Clockwise from up: the slid board and its reward. An illegal move leaves the board as it is.
    fn slides(&self, board: Self::Board) -> [(Self::Board, f32); 4];
    /// Of a board that has slid and awaits its new tile.
    fn value(&self, slid: Self::Board) -> f32;
    /// The squares to try the new tile on, a bit each, as `place` understands them.
    fn spawn_squares(&self, slid: Self::Board) -> u64;
    fn place(&self, slid: Self::Board, bit: u32, rank: u8) -> Self::Board;
    /// Differs between boards, and is never 0.
    fn key(&self, slid: Self::Board) -> u64;
    /// How far below the best first impression a move can be, as a share of it, and still be
    /// searched deeper.
    fn margin(&self) -> f32;
}

const TABLE_BITS: u32 = 17;
const NODES_PER_CLOCK_CHECK: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    depth: u32,
    value: f32,
}

/// The transposition table. An entry depends on its board and depth alone, so it stays true
/// from one search to the next, and a search gives the same values whatever came before.
pub(super) struct Transpositions(Box<[Known]>);

impl Default for Transpositions {
    fn default() -> Self {
        Self(vec![Known::default(); 1 << TABLE_BITS].into())
    }
}

pub(super) struct Search<'a, T> {
    terrain: &'a T,
    known: &'a mut [Known],
    is_late: &'a dyn Fn() -> bool,
    nodes: u32,
}

impl<'a, T: Terrain> Search<'a, T> {
    pub(super) fn new(
        terrain: &'a T,
        known: &'a mut Transpositions,
        is_late: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { terrain, known: &mut known.0, is_late, nodes: 0 }
    }

    /// One move's value. Depth 1 looks at no spawn. `None` if time ran out.
    pub(super) fn move_value(
        &mut self,
        (slid, reward): (T::Board, f32),
        depth: u32,
    ) -> Option<f32> {
        Some(
            reward
                + if depth > 1 { self.chance(slid, depth - 1)? } else { self.terrain.value(slid) },
        )
    }

    /// The average, over new tiles, of the best of `depth` more moves.
    fn chance(&mut self, slid: T::Board, depth: u32) -> Option<f32> {
        let key = self.terrain.key(slid);
        let slot = (key.wrapping_add(depth.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> (64 - TABLE_BITS)) as usize;
        let known = self.known[slot];
        if known.key == key && known.depth == depth {
            return Some(known.value);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) && (self.is_late)() {
            return None;
        }
        let mut squares = self.terrain.spawn_squares(slid);
        let (count, mut sum) = (squares.count_ones() as f32, 0.0);
        while squares != 0 {
            let bit = squares.trailing_zeros();
            sum += 0.9 * self.choice(self.terrain.place(slid, bit, 1), depth)?;
            // A 4 weighs a ninth as much, so it gets a shallower look.
            sum += 0.1
                * self.choice(self.terrain.place(slid, bit, 2), depth.saturating_sub(1).max(1))?;
            squares &= squares - 1;
        }
        let value = sum / count;
        self.known[slot] = Known { key, depth, value };
        Some(value)
    }

    #[inline(always)]
    fn choice(&mut self, board: T::Board, depth: u32) -> Option<f32> {
        let slides = self.terrain.slides(board);
        let (mut impressions, mut top) = ([-1.0; 4], 0.0);
        for (impression, &(slid, reward)) in impressions.iter_mut().zip(&slides) {
            if slid != board {
                *impression = reward + self.terrain.value(slid);
                top = larger(top, *impression);
            }
        }
        if depth == 1 {
            return Some(top);
        }
        let (worth_a_look, mut best) = (top * (1.0 - self.terrain.margin()), 0.0);
        for (&impression, &(slid, reward)) in impressions.iter().zip(&slides) {
            if impression >= worth_a_look {
                best = larger(best, reward + self.chance(slid, depth - 1)?);
            }
        }
        Some(best)
    }
}

/// `f32::max` also handles NaN, which costs a call in wasm.
#[inline(always)]
pub(super) fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}
