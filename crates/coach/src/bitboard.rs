//! A 4×4 board in 64 bits, moved by looking its rows up.

use game2048_engine::{Board, Direction, Size};

/// Four bits of rank a square, the first square lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

pub const TOP_RANK: u8 = 15;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

impl Bitboard {
    /// Ranks past [`TOP_RANK`] do not fit, and are cut down to it.
    pub fn from_ranks(ranks: &[u8]) -> Self {
        Self(ranks.iter().rfold(0, |bits, &rank| bits << 4 | u64::from(rank.min(TOP_RANK))))
    }

    #[inline(always)]
    pub fn rank(self, square: usize) -> u8 {
        (self.0 >> (4 * square)) as u8 & 15
    }

    /// The lowest bit of each empty square.
    #[inline(always)]
    pub fn empty_squares(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & LOW_BITS
    }

    #[inline(always)]
    pub fn has_rank_above(self, rank: u8) -> bool {
        // With a byte to each square, adding the rest to 15 carries where a rank is higher.
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let carries = |bits: u64| (bits & (15 * BYTES)) + u64::from(TOP_RANK - rank) * BYTES;
        (carries(self.0) | carries(self.0 >> 4)) & (16 * BYTES) != 0
    }

    /// The board in its eight rotations and reflections.
    #[inline(always)]
    pub fn symmetries(self) -> [Self; 8] {
        let swap = |bits: u64, mask: u64, by: u32| (bits & mask) << by | bits >> by & mask;
        let flips = |Self(bits): Self| {
            let mirror =
                |bits| swap(swap(bits, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8);
            let upside_down = swap(bits, 0x0000_ffff_0000_ffff, 16).rotate_left(32);
            [Self(bits), Self(mirror(bits)), Self(upside_down), Self(mirror(upside_down))]
        };
        let ([a, b, c, d], [e, f, g, h]) = (flips(self), flips(self.transposed()));
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, by: u32| {
            let differences = (bits ^ bits >> by) & mask;
            bits ^ differences ^ differences << by
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }
}

/// What each of the 65,536 rows becomes, worked out by the engine's own rule.
pub struct RowTables(Box<[Row; 1 << 16]>);

#[derive(Clone, Copy, Debug, Default)]
struct Row {
    left: u16,
    right: u16,
    /// The same either way.
    gain: u32,
}

impl Default for RowTables {
    fn default() -> Self {
        let mut rows: Box<[Row; 1 << 16]> =
            vec![Row::default(); 1 << 16].try_into().expect("it has that length");
        for (bits, row) in rows.iter_mut().enumerate() {
            let ranks: [u8; 4] = std::array::from_fn(|square| Bitboard(bits as u64).rank(square));
            let slid = |direction| {
                let mut board = Board::from_ranks(Size::SMALLEST, &ranks);
                let gain = board.slide(direction).unwrap_or(0);
                (Bitboard::from_ranks(board.ranks()).0 as u16, gain as u32)
            };
            let ((left, gain), (right, _)) = (slid(Direction::Left), slid(Direction::Right));
            *row = Row { left, right, gain };
        }
        Self(rows)
    }
}

impl RowTables {
    /// The board after each direction, clockwise from up, with its gain.
    /// Where a direction moves nothing, the board is unchanged.
    #[inline(always)]
    pub fn slides(&self, board: Bitboard) -> [(Bitboard, u32); 4] {
        let (left, right, across) = self.both_ways(board);
        let (up, down, along) = self.both_ways(board.transposed());
        [(up.transposed(), along), (right, across), (down.transposed(), along), (left, across)]
    }

    #[inline(always)]
    fn both_ways(&self, board: Bitboard) -> (Bitboard, Bitboard, u32) {
        let (mut left, mut right, mut gain) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            gain += row.gain;
        }
        (Bitboard(left), Bitboard(right), gain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn it_moves_as_the_engine_does() {
        let (tables, mut rng) = (RowTables::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        for round in 0..50_000 {
            // A few neighbouring ranks at a time, so that many tiles merge.
            let ranks = [0; 16]
                .map(|_| (rng.next_u32() % 4) as u8)
                .map(|rank| if rank == 0 { 0 } else { rank + (round % 12) as u8 });
            let bits = Bitboard::from_ranks(&ranks);
            for (direction, (after, gain)) in Direction::ALL.into_iter().zip(tables.slides(bits)) {
                let mut board = Board::from_ranks(Size::CLASSIC, &ranks);
                let expected = board.slide(direction);
                assert_eq!(
                    (after, (after != bits).then_some(gain.into())),
                    (Bitboard::from_ranks(board.ranks()), expected)
                );
                assert_eq!(after.empty_squares().count_ones(), board.empty_squares().count_ones());
            }
        }
    }
}
