//! The networks of 2×4 and 3×3: the points to come on a slid board, from a few small tables.

use game2048_engine::{Board, Size};

type Tuple = [usize; 4];
const TUPLES: usize = 3;
/// Squares of a board that is no taller than it is wide, in reading order.
const TUPLES_2X4: [Tuple; TUPLES] = [[0, 1, 2, 3], [0, 1, 4, 5], [1, 2, 5, 6]];
const TUPLES_3X3: [Tuple; TUPLES] = [[0, 1, 2, 3], [0, 1, 3, 4], [1, 3, 4, 5]];

/// From an empty square to 1024, which is the most that play can make.
const RANKS: usize = 11;
const WEIGHTS_PER_TUPLE: usize = RANKS.pow(4);
/// A last table is picked by the tiles' sum, which says how near the next hard stretch is.
const SUMS: usize = 1024;
/// Of one network.
pub const WEIGHTS: usize = TUPLES * WEIGHTS_PER_TUPLE + SUMS;

/// The 2×4 network and then the 3×3 one, as points in little-endian `i16`s.
const FILE: &[u8] = include_bytes!("../small-weights.bin");

/// Which weights the boards of one size read.
pub struct SmallNetwork {
    /// Each tuple in each reflection, with the start of its table.
    readings: Vec<(Tuple, usize)>,
    weights: &'static [[u8; 2]],
}

/// Where a square of the wide board is, in one of a board's eight reflections. `None` if that
/// reflection has another shape.
fn reflected(size: Size, square: usize, reflection: usize) -> Option<usize> {
    let (rows, columns) = (size.rows(), size.columns());
    let (height, width) = if reflection & 4 == 0 { (rows, columns) } else { (columns, rows) };
    if height > width {
        return None;
    }
    let (row, column) = (square / width, square % width);
    let row = if reflection & 1 == 0 { row } else { height - 1 - row };
    let column = if reflection & 2 == 0 { column } else { width - 1 - column };
    Some(if reflection & 4 == 0 { row * columns + column } else { column * columns + row })
}

impl SmallNetwork {
    /// `None` for a size that has no small network.
    pub fn of(size: Size) -> Option<Self> {
        let (tuples, start) = match size.squares() {
            8 => (TUPLES_2X4, 0),
            9 => (TUPLES_3X3, WEIGHTS),
            _ => return None,
        };
        let mut readings = Vec::new();
        for (table, tuple) in tuples.into_iter().enumerate() {
            for reflection in 0..8 {
                if let [Some(a), Some(b), Some(c), Some(d)] =
                    tuple.map(|square| reflected(size, square, reflection))
                {
                    readings.push(([a, b, c, d], table * WEIGHTS_PER_TUPLE));
                }
            }
        }
        Some(Self { readings, weights: FILE.as_chunks().0.get(start..start + WEIGHTS)? })
    }

    /// The places of the weights that a slid board reads.
    #[inline(always)]
    pub fn places(&self, slid: &Board) -> impl Iterator<Item = usize> {
        let rank = |square: usize| usize::from(slid.ranks[square]).min(RANKS - 1);
        let by_tuple = self.readings.iter().map(move |&(tuple, start)| {
            start + tuple.into_iter().fold(0, |place, square| place * RANKS + rank(square))
        });
        let half_sum = (slid.cells().sum::<u64>() / 2).min(SUMS as u64 - 1) as usize;
        by_tuple.chain([TUPLES * WEIGHTS_PER_TUPLE + half_sum])
    }

    /// The points to come on a board that awaits its new tile.
    #[inline(always)]
    pub fn value(&self, slid: &Board) -> f32 {
        let weight = |place: usize| i32::from(i16::from_le_bytes(self.weights[place]));
        self.places(slid).map(weight).sum::<i32>().max(0) as f32
    }
}
