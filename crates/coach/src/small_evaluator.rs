//! 2×4 and 3×3 as the search sees them: moved by the engine, and valued by a small network.

use super::heuristic_evaluator::HeuristicEvaluator;
use super::search::Evaluator;
use super::small_network::SmallNetwork;
use game2048_engine::{Board, Direction};

/// A network learns what play with no search scores, and takes many a board for hopeless that
/// careful play would save. So any board that is still alive is worth this much more.
const POINTS_FOR_LIVING: f32 = 1500.0;

pub(super) struct SmallEvaluator(SmallNetwork);

impl SmallEvaluator {
    /// Training seldom passes the goal tile, so a board that has is left to the heuristic.
    pub(super) fn suits(board: &Board) -> bool {
        board.size().squares() <= 9 && board.top_rank() <= board.size().goal_rank()
    }

    pub(super) fn of(board: &Board) -> Option<Self> {
        SmallNetwork::of(board.size()).filter(|_| Self::suits(board)).map(Self)
    }
}

impl Evaluator for SmallEvaluator {
    type Board = Board;

    fn slides(&self, board: Board) -> [(Board, f32); 4] {
        Direction::ALL.map(|direction| {
            let mut slid = board;
            let gain = slid.slide(direction).unwrap_or(0);
            (slid, gain as f32)
        })
    }

    fn value(&self, slid: Board) -> f32 {
        POINTS_FOR_LIVING + self.0.value(&slid)
    }

    fn empty_squares(&self, slid: Board) -> u64 {
        slid.empty_squares()
    }

    fn place(&self, slid: Board, bit: u32, rank: u8) -> Board {
        HeuristicEvaluator.place(slid, bit, rank)
    }

    /// The two share a table, and a board may be valued by either.
    fn key(&self, slid: Board) -> u64 {
        HeuristicEvaluator.key(slid) ^ 2
    }

    fn margin(&self) -> f32 {
        0.3
    }
}
