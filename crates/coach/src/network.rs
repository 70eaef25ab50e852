//! An n-tuple network: the score still to come from a board, as a sum of looked-up weights.
//!
//! A tuple's first five squares pick a *prefix*, which has a weight. The prefixes that games meet
//! most also have an *extension*: one more weight for each tile on the sixth square. That keeps
//! most of what whole 6-tuples know in a fifth of their memory.

use super::bitboard::Bitboard;
use std::ops::Range;

const TUPLES: [[usize; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]];

pub const RANKS: usize = 16;
pub const PREFIX_SQUARES: usize = 5;
pub const PREFIXES_PER_TUPLE: usize = RANKS.pow(PREFIX_SQUARES as u32);
pub const PREFIXES: usize = TUPLES.len() * PREFIXES_PER_TUPLE;
/// Extension 0 stays all zeros, for the prefixes that have none.
pub const EXTENSIONS_PER_TUPLE: usize = 1 << u16::BITS;
pub const EXTENSION_WEIGHTS: usize = TUPLES.len() * EXTENSIONS_PER_TUPLE * RANKS;
/// Each tuple is read in the board's eight symmetries.
pub const LOOKUPS: usize = TUPLES.len() * 8;
/// The points that 1 in a stored weight stands for.
pub const UNIT: f32 = 8.0;

pub fn prefixes_by_tuple() -> impl Iterator<Item = Range<usize>> {
    (0..TUPLES.len()).map(|tuple| tuple * PREFIXES_PER_TUPLE..(tuple + 1) * PREFIXES_PER_TUPLE)
}

/// Where an extension starts among all the extensions' weights. Each tuple numbers its own
/// extensions.
#[inline(always)]
pub fn extension_start(tuple: usize, extension: u16) -> usize {
    (tuple * EXTENSIONS_PER_TUPLE + usize::from(extension)) * RANKS
}

/// What one tuple sees of a board.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub tuple: usize,
    pub prefix: usize,
    pub sixth: usize,
}

/// Calls `visit` for each tuple in each symmetry. The macros unroll it, so that every shift
/// and mask is a constant.
#[inline(always)]
pub fn read_tuples(board: Bitboard, mut visit: impl FnMut(Lookup)) {
    let boards = board.symmetries();
    macro_rules! read {
        ($($symmetry:literal)*) => { $(read!($symmetry; 0 1 2 3);)* };
        ($symmetry:literal; $($tuple:literal)*) => { $(visit(lookup::<$tuple>(boards[$symmetry]));)* };
    }
    read!(0 1 2 3 4 5 6 7);
}

#[inline(always)]
fn lookup<const TUPLE: usize>(board: Bitboard) -> Lookup {
    // A prefix's squares are two runs of neighbours, and each run comes out with one shift.
    let [first, _, _, fourth, _, sixth] = const { TUPLES[TUPLE] };
    let (low, high) = (board.0 >> (4 * first) & 0xfff, board.0 >> (4 * fourth) & 0xff);
    let prefix = TUPLE * PREFIXES_PER_TUPLE + (high << 12 | low) as usize;
    Lookup { tuple: TUPLE, prefix, sixth: board.rank(sixth).into() }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Prefix {
    pub weight: i16,
    pub extension: u16,
}

#[derive(PartialEq)]
pub struct Network {
    pub prefixes: Box<[Prefix; PREFIXES]>,
    pub extensions: Box<[i16; EXTENSION_WEIGHTS]>,
}

/// An array that is too large to pass through the stack.
pub fn zeroed<T: Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    let all: Box<[T]> = (0..LENGTH).map(|_| T::default()).collect();
    all.try_into().ok().expect("it has that length")
}

impl Default for Network {
    fn default() -> Self {
        Self { prefixes: zeroed(), extensions: zeroed() }
    }
}

impl Network {
    /// The score still to come from a board that has slid and is yet to get its new tile.
    // The search's hot path. Inlined, each caller would get a copy of all 32 unrolled look-ups.
    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        let mut sum = 0;
        read_tuples(
            board,
            #[inline(always)]
            |Lookup { tuple, prefix, sixth }| {
                let Prefix { weight, extension } = self.prefixes[prefix];
                sum += i32::from(weight)
                    + i32::from(self.extensions[extension_start(tuple, extension) + sixth]);
            },
        );
        sum as f32 * UNIT
    }
}
