//! What a teacher sees on a board of any size: its corner, its edge, its chain, its trapped tiles.

use super::squares::Squares;
use game2048_engine::Board;
use game2048_engine::size::MOST_SQUARES;
use game2048_engine::tile::value_of;

/// 2s and 4s come and go, so a chain ends above them.
const LOWEST_IN_CHAIN: u8 = 3;
/// A tile is trapped by neighbours that are all this many ranks above it.
const TRAPPING_STEP: u8 = 2;

/// A path of neighbours that falls from the largest tile's corner. It may pass through a pair.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    pub squares: Squares,
    pub sum: u64,
}

pub(super) trait Shape {
    fn squares_where(&self, holds: impl Fn(u8) -> bool) -> Squares;

    fn empty_set(&self) -> Squares;

    /// The corners that hold the largest tile.
    fn held_corners(&self) -> Squares;

    fn is_cornered(&self) -> bool;

    /// The row or column of a held corner whose tiles sum to most. None if no corner is held.
    fn main_edge(&self) -> Squares;

    fn sum(&self, squares: Squares) -> u64;

    /// The chain whose tiles sum to most. There is none while no corner is held.
    fn chain(&self) -> Chain;

    /// The tiles that have only far larger ones beside them.
    fn trapped(&self) -> Squares;
}

impl Shape for Board {
    fn squares_where(&self, holds: impl Fn(u8) -> bool) -> Squares {
        Squares::of((0..self.size().squares()).filter(|&square| holds(self.ranks()[square])))
    }

    fn empty_set(&self) -> Squares {
        Squares(self.empty_squares())
    }

    fn held_corners(&self) -> Squares {
        let top = self.top_rank();
        Squares::corners(self.size()).filter(|square| self.ranks()[square] == top)
    }

    fn is_cornered(&self) -> bool {
        !self.held_corners().is_empty()
    }

    fn main_edge(&self) -> Squares {
        let (rows, columns) = (self.size().rows(), self.size().columns());
        let edges = self.held_corners().iter().flat_map(|corner| {
            let (row_start, column) = (corner - corner % columns, corner % columns);
            let down = Squares::of((0..rows).map(|row| row * columns + column));
            [down, Squares::of(row_start..row_start + columns)]
        });
        edges.max_by_key(|&edge| self.sum(edge)).unwrap_or_default()
    }

    fn sum(&self, squares: Squares) -> u64 {
        squares.iter().map(|square| value_of(self.ranks()[square])).sum()
    }

    fn chain(&self) -> Chain {
        let richest = |from: Squares, chains: &[Chain]| {
            let all = from.iter().map(|square| chains[square]);
            all.max_by_key(|chain| chain.sum).unwrap_or_default()
        };
        let led_by = |square: usize, rest: Chain| Chain {
            squares: rest.squares | Squares::one(square),
            sum: rest.sum + value_of(self.ranks()[square]),
        };
        // Each square's chain, built from the small tiles up.
        let mut chains = [Chain::default(); MOST_SQUARES];
        for rank in LOWEST_IN_CHAIN..=self.top_rank() {
            let (tiles, lower) = (self.squares_where(|each| each == rank), chains);
            let beside = |square| Squares::beside(self.size(), square);
            let falling = |square| led_by(square, richest(beside(square), &lower));
            for square in tiles.iter() {
                let twins = (beside(square) & tiles).iter();
                let all = twins.map(|twin| led_by(square, falling(twin))).chain([falling(square)]);
                chains[square] = all.max_by_key(|chain| chain.sum).unwrap_or_default();
            }
        }
        richest(self.held_corners(), &chains)
    }

    fn trapped(&self) -> Squares {
        self.squares_where(|rank| rank > 0).filter(|square| {
            let least = self.ranks()[square] + TRAPPING_STEP;
            Squares::beside(self.size(), square).iter().all(|other| self.ranks()[other] >= least)
        })
    }
}
