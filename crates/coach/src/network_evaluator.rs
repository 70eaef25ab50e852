//! The 4×4 board as the search sees it: a bitboard, valued by the network.

use super::bitboard::{Bitboard, RowTables};
use super::corner_cost::corner_factor;
use super::network::Network;
use super::search::Evaluator;

/// Below this, values close in on 0 and never reach it.
const LOW_VALUE: f32 = 2000.0;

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

    /// Any board that is still alive is worth more than a lost one. The network's sum can be
    /// negative on a board unlike its own, and such boards keep their order.
    #[inline(always)]
    fn value(&self, slid: Bitboard) -> f32 {
        let sum = self.network.value(slid);
        let value =
            if sum >= LOW_VALUE { sum } else { LOW_VALUE * LOW_VALUE / (2.0 * LOW_VALUE - sum) };
        value * corner_factor(slid)
    }

    #[inline(always)]
    fn kept_share(&self, slid: Bitboard) -> f32 {
        corner_factor(slid)
    }

    #[inline(always)]
    fn empty_squares(&self, slid: Bitboard) -> u64 {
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
