//! The 4×4 board as the search sees it: a bitboard, valued by the network.

use super::bitboard::{Bitboard, RowTables};
use super::network::Network;
use super::search::{Evaluator, larger};

pub(super) struct NetworkEvaluator {
    pub rows: RowTables,
    pub network: Network,
}

impl Evaluator for NetworkEvaluator {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [(Bitboard, f32); 4] {
        let [up, right, down, left] = self.rows.slides(board);
        let rewarded = |(slid, gain): (Bitboard, u32)| (slid, gain as f32);
        [rewarded(up), rewarded(right), rewarded(down), rewarded(left)]
    }

    /// Any board that is still alive is worth more than a lost one.
    #[inline(always)]
    fn value(&self, slid: Bitboard) -> f32 {
        larger(self.network.value(slid), 1.0)
    }

    #[inline(always)]
    fn spawn_squares(&self, slid: Bitboard) -> u64 {
        slid.empty_squares()
    }

    #[inline(always)]
    fn place(&self, slid: Bitboard, bit: u32, rank: u8) -> Bitboard {
        Bitboard(slid.0 | u64::from(rank) << bit)
    }

    #[inline(always)]
    fn key(&self, slid: Bitboard) -> u64 {
        slid.0
    }

    fn margin(&self) -> f32 {
        0.03
    }
}
