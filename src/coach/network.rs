//! An n-tuple network: the score still to come from a board, as a sum of looked-up weights.
//!
//! A tuple's first five squares pick a *stem*, which has a weight. The stems that games meet
//! most also have a *fan*: one more weight for each tile on the sixth square. That keeps most
//! of what whole 6-tuples know in a fifth of their memory.

use super::bitboard::Bitboard;
use std::ops::Range;

const TUPLES: [[usize; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]];

pub const RANKS: usize = 16;
pub const STEM_SQUARES: usize = 5;
pub const STEMS_PER_TUPLE: usize = RANKS.pow(STEM_SQUARES as u32);
pub const STEMS: usize = TUPLES.len() * STEMS_PER_TUPLE;
/// Fan 0 stays all zeros, for the stems that have none.
pub const FANS_PER_TUPLE: usize = 1 << u16::BITS;
pub const FAN_WEIGHTS: usize = TUPLES.len() * FANS_PER_TUPLE * RANKS;
/// Each tuple is read in the board's eight symmetries.
pub const READINGS: usize = TUPLES.len() * 8;
/// The points that 1 in a stored weight stands for.
pub const UNIT: f32 = 8.0;

pub fn stems_by_tuple() -> impl Iterator<Item = Range<usize>> {
    (0..TUPLES.len()).map(|tuple| tuple * STEMS_PER_TUPLE..(tuple + 1) * STEMS_PER_TUPLE)
}

/// Where a fan starts among all the fans' weights. Each tuple numbers its own fans.
#[inline(always)]
pub fn fan_start(tuple: usize, fan: u16) -> usize {
    (tuple * FANS_PER_TUPLE + usize::from(fan)) * RANKS
}

/// What one tuple sees of a board.
#[derive(Clone, Copy)]
pub struct Reading {
    pub tuple: usize,
    pub stem: usize,
    pub sixth: usize,
}

/// Calls `visit` for each tuple in each symmetry. The macros unroll it, so that every shift
/// and mask is a constant.
#[inline(always)]
pub fn read_tuples(board: Bitboard, mut visit: impl FnMut(Reading)) {
    let boards = board.symmetries();
    macro_rules! read {
        ($($symmetry:literal)*) => { $(read!($symmetry; 0 1 2 3);)* };
        ($symmetry:literal; $($tuple:literal)*) => { $(visit(reading::<$tuple>(boards[$symmetry]));)* };
    }
    read!(0 1 2 3 4 5 6 7);
}

#[inline(always)]
fn reading<const TUPLE: usize>(board: Bitboard) -> Reading {
    // A stem's squares are two runs of neighbours, and each run comes out with one shift.
    let [first, _, _, fourth, _, sixth] = const { TUPLES[TUPLE] };
    let (low, high) = (board.0 >> (4 * first) & 0xfff, board.0 >> (4 * fourth) & 0xff);
    let stem = TUPLE * STEMS_PER_TUPLE + (high << 12 | low) as usize;
    Reading { tuple: TUPLE, stem, sixth: board.rank(sixth).into() }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stem {
    pub weight: i16,
    pub fan: u16,
}

#[derive(PartialEq)]
pub struct Network {
    pub stems: Box<[Stem; STEMS]>,
    pub fans: Box<[i16; FAN_WEIGHTS]>,
}

/// An array that is too large to pass through the stack.
pub fn zeroed<T: Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    let all: Box<[T]> = (0..LENGTH).map(|_| T::default()).collect();
    all.try_into().ok().expect("it has that length")
}

impl Default for Network {
    fn default() -> Self {
        Self { stems: zeroed(), fans: zeroed() }
    }
}

impl Network {
    /// The score still to come from a board that has slid and is yet to get its new tile.
    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        let mut sum = 0;
        read_tuples(
            board,
            #[inline(always)]
            |Reading { tuple, stem, sixth }| {
                let Stem { weight, fan } = self.stems[stem];
                sum += i32::from(weight) + i32::from(self.fans[fan_start(tuple, fan) + sixth]);
            },
        );
        sum as f32 * UNIT
    }
}
