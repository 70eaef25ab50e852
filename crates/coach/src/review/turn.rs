//! What a review remembers of each move, and which moves it looks back on.

use crate::hint::Hint;
use crate::judge::GradedMove;
use game2048_engine::Board;
use std::ops::Range;

/// A stretch has at least this many moves, since the one that lost may come before a new tile.
const SHORTEST_STRETCH: usize = 30;

pub(super) struct Turn {
    /// Before the move.
    pub board: Board,
    pub graded: GradedMove,
    pub played_value: f32,
    pub best_value: f32,
    pub is_forced: bool,
}

impl Turn {
    pub(super) fn new(board: Board, graded: GradedMove, hint: &Hint) -> Self {
        Self {
            board,
            graded,
            played_value: hint.values[graded.played as usize].unwrap_or(0.0),
            best_value: hint.values[graded.best as usize].unwrap_or(0.0),
            is_forced: hint.values.iter().flatten().count() == 1,
        }
    }
}

/// The moves since the last new largest tile. A game that goes on may only just have made one, and
/// then the moves that led to it count too.
pub(super) fn last_stretch(turns: &[Turn], end: &Board) -> Range<usize> {
    let latest_start = turns.len().saturating_sub(SHORTEST_STRETCH);
    let rank = match turns.get(latest_start) {
        Some(turn) if !end.is_stuck() => turn.board.top_rank(),
        _ => end.top_rank(),
    };
    let start = turns.partition_point(|turn| turn.board.top_rank() < rank);
    start.min(latest_start)..turns.len()
}

/// The rank of the next tile. All through a lost stretch, it is the one that was never made.
pub(super) fn next_rank(turn: &Turn, end: &Board) -> u8 {
    1 + if end.is_stuck() { end.top_rank() } else { turn.board.top_rank() }
}
