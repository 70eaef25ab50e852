//! An n-tuple network: the score still to come from a board, as a sum of looked-up weights.

use super::bitboard::Bitboard;

/// A few squares, whose tiles together pick one weight.
pub struct Tuple {
    pub squares: &'static [usize],
    /// How many ranks it tells apart. Larger tiles all count as the last.
    pub symbols: usize,
}

const ALL_RANKS: usize = 16;
/// To the wide tuples every tile from 2048 up is just big. That makes their tables a fifth of
/// the size, and what they learn at one stage of the game serves at the next.
const FEW_RANKS: usize = 12;

pub const TUPLES: [Tuple; 6] = [
    Tuple { squares: &[0, 1, 2, 3, 4], symbols: ALL_RANKS },
    Tuple { squares: &[0, 1, 2, 4, 5], symbols: ALL_RANKS },
    Tuple { squares: &[0, 1, 2, 3, 4, 5], symbols: FEW_RANKS },
    Tuple { squares: &[4, 5, 6, 7, 8, 9], symbols: FEW_RANKS },
    Tuple { squares: &[0, 1, 2, 4, 5, 6], symbols: FEW_RANKS },
    Tuple { squares: &[4, 5, 6, 8, 9, 10], symbols: FEW_RANKS },
];

/// Each tuple is read in the board's eight symmetries.
pub const FEATURES: usize = TUPLES.len() * 8;
pub const WEIGHTS: usize = first_weight(TUPLES.len());
/// The points that 1 in a stored weight stands for.
pub const UNIT: f32 = 8.0;

impl Tuple {
    pub const fn weights(&self) -> usize {
        self.symbols.pow(self.squares.len() as u32)
    }
}

/// Where a tuple's table starts among all the weights.
pub const fn first_weight(tuple: usize) -> usize {
    if tuple == 0 { 0 } else { first_weight(tuple - 1) + TUPLES[tuple - 1].weights() }
}

/// Where a square goes under a symmetry.
const fn reflected(square: usize, symmetry: usize) -> usize {
    let square = square ^ [0, 3, 12, 15][symmetry % 4];
    if symmetry < 4 { square } else { square % 4 * 4 + square / 4 }
}

/// Calls `visit` with the index of each weight that a board picks. The macros unroll it, so
/// that every square and stride is a constant.
#[inline(always)]
pub fn visit_features(board: Bitboard, mut visit: impl FnMut(usize)) {
    macro_rules! by_square {
        ($value:expr) => { by_square!($value; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
        ($value:expr; $($square:literal)*) => { [$($value(usize::from(board.rank($square)))),*] };
    }
    let all: [usize; 16] = by_square!(|rank| rank);
    let few: [usize; 16] = by_square!(|rank: usize| rank.min(FEW_RANKS - 1));
    macro_rules! features {
        ($($tuple:literal)*) => { $(features!($tuple; 0 1 2 3 4 5 6 7);)* };
        ($tuple:literal; $($symmetry:literal)*) => { $(visit(feature::<$tuple, $symmetry>(&all, &few));)* };
    }
    features!(0 1 2 3 4 5);
}

#[inline(always)]
fn feature<const TUPLE: usize, const SYMMETRY: usize>(
    all: &[usize; 16],
    few: &[usize; 16],
) -> usize {
    let (symbols, length) = const { (TUPLES[TUPLE].symbols, TUPLES[TUPLE].squares.len()) };
    let squares = const {
        let (mut squares, mut at) = ([0; 6], 0);
        while at < TUPLES[TUPLE].squares.len() {
            squares[at] = reflected(TUPLES[TUPLE].squares[at], SYMMETRY);
            at += 1;
        }
        squares
    };
    let ranks = if symbols == ALL_RANKS { all } else { few };
    let append = |index: usize, at: usize| {
        if at < length { index * symbols + ranks[squares[at]] } else { index }
    };
    // In two halves, because many tuples share their first three squares' part.
    let (high, low) = (append(append(append(0, 0), 1), 2), append(append(append(0, 3), 4), 5));
    let first = const { first_weight(TUPLE) };
    first + high * symbols.pow(length as u32 - 3) + low
}

pub struct Network(pub Box<[i16; WEIGHTS]>);

impl Default for Network {
    fn default() -> Self {
        Self(vec![0; WEIGHTS].try_into().expect("it has that length"))
    }
}

impl Network {
    /// The score still to come from a board that has slid and is yet to get its new tile.
    #[inline(never)]
    pub fn value(&self, board: Bitboard) -> f32 {
        let mut sum = 0;
        visit_features(
            board,
            #[inline(always)]
            |index| sum += i32::from(self.0[index]),
        );
        sum as f32 * UNIT
    }
}
