//! The two-move snake of `benches/players.js`, on a bitboard and with a slip now and then.

use game2048_coach::bitboard::{Bitboard, RowTables};
use game2048_coach::chance::random_tile;
use game2048_engine::Direction;
use game2048_engine::spawn::TILES_PER_FOUR;
use game2048_engine::tile::value_of;
use rand::Rng;

/// Each square's weight is 2 to this power.
const SNAKE: [[u32; 4]; 4] = [[15, 14, 13, 12], [8, 9, 10, 11], [7, 6, 5, 4], [0, 1, 2, 3]];
const MOVES_PER_SLIP: u32 = 60;

pub struct Snake {
    rows: RowTables,
    /// For each of the board's rows, the worth of all that it can hold.
    worths: [Vec<u64>; 4],
}

impl Snake {
    pub fn new() -> Self {
        let worth = |powers: [u32; 4], row: Bitboard| {
            (0..4).map(|square| value_of(row.rank(square)) << powers[square]).sum()
        };
        let table = |powers| (0..1 << 16).map(|row| worth(powers, Bitboard(row))).collect();
        Self { rows: RowTables::default(), worths: SNAKE.map(table) }
    }

    fn worth(&self, board: Bitboard) -> u64 {
        (0..4).map(|row| self.worths[row][usize::from((board.0 >> (16 * row)) as u16)]).sum()
    }

    fn best_worth(&self, board: Bitboard) -> u64 {
        let worth = |(slid, _)| if slid == board { 0 } else { self.worth(slid) };
        self.rows.slides(board).into_iter().map(worth).max().unwrap_or(0)
    }

    /// The mean, over new tiles, of the best next move.
    fn outlook(&self, slid: Bitboard) -> u64 {
        let (mut empty, mut sum) = (slid.empty_squares(), 0);
        while empty != 0 {
            let with = |rank: u64| Bitboard(slid.0 | rank << empty.trailing_zeros());
            sum += u64::from(TILES_PER_FOUR - 1) * self.best_worth(with(1));
            sum += self.best_worth(with(2));
            empty &= empty - 1;
        }
        sum / u64::from(slid.empty_squares().count_ones())
    }

    /// `None` if no move is left.
    pub fn choose(&self, board: Bitboard, rng: &mut impl Rng) -> Option<Direction> {
        let is_slip = rng.next_u32().is_multiple_of(MOVES_PER_SLIP);
        let moves = Direction::ALL.into_iter().zip(self.rows.slides(board));
        let legal = moves.filter(|&(_, (slid, _))| slid != board);
        let mut rate = |slid| if is_slip { rng.next_u64() } else { self.outlook(slid) };
        legal.max_by_key(|&(_, (slid, _))| rate(slid)).map(|(direction, _)| direction)
    }

    /// Plays on from a first move, until it makes a tile of this rank or loses.
    pub fn makes(
        &self,
        rank: u8,
        mut board: Bitboard,
        first: Direction,
        rng: &mut impl Rng,
    ) -> bool {
        let mut next = Some(first);
        while let Some(direction) = next {
            let (slid, _) = self.rows.slides(board)[direction as usize];
            if slid.has_rank_above(rank - 1) {
                return true;
            }
            board = with_new_tile(slid, rng);
            next = self.choose(board, rng);
        }
        false
    }
}

fn with_new_tile(slid: Bitboard, rng: &mut impl Rng) -> Bitboard {
    let (bit, rank) = random_tile(slid.empty_squares(), rng);
    Bitboard(slid.0 | u64::from(rank) << bit)
}
