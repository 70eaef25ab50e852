//! Play-outs by a player who slips. The coach itself escapes from boards that people lose.

use crate::bitboard::TOP_RANK;
use crate::chance::random_tile;
use crate::downgrade::downgraded;
use crate::heuristic_evaluator::HeuristicEvaluator;
use crate::hint::Coach;
use crate::search::Evaluator;
use game2048_engine::{Board, Direction};
use rand::Rng;

/// A play-out that lives through this many moves has got through.
pub(super) const HORIZON: usize = 200;
/// One move in this many is made at random.
const MOVES_PER_SLIP: u32 = 16;

/// A board, and the legal move that a play-out opens with.
pub(super) type Opening = (Board, Direction);

/// Whether one play-out makes a tile of this rank, or lives through the horizon.
pub(super) fn gets_through(
    coach: &Coach,
    (board, first): Opening,
    rank: u8,
    rng: &mut impl Rng,
) -> bool {
    let Some(bits) = downgraded(&board) else {
        return play(&HeuristicEvaluator, board, first, |slid| slid.top_rank() >= rank, rng);
    };
    // The goal is halved as often as the largest tile was.
    let halvings = board.top_rank() - (0..16).map(|square| bits.rank(square)).max().unwrap_or(0);
    let below_goal = (rank - halvings - 1).min(TOP_RANK);
    play(&coach.evaluator, bits, first, |slid| slid.has_rank_above(below_goal), rng)
}

fn play<T: Evaluator>(
    evaluator: &T,
    board: T::Board,
    first: Direction,
    has_goal: impl Fn(T::Board) -> bool,
    rng: &mut impl Rng,
) -> bool {
    let (mut slid, _) = evaluator.slides(board)[first as usize];
    for _ in 0..HORIZON {
        if has_goal(slid) {
            break;
        }
        let (bit, rank) = random_tile(evaluator.empty_squares(slid), rng);
        let board = evaluator.place(slid, bit, rank);
        let Some(next) = choose(evaluator, board, rng) else { return false };
        slid = next;
    }
    true
}

/// The board after the player's move. `None` if no move is left.
fn choose<T: Evaluator>(evaluator: &T, board: T::Board, rng: &mut impl Rng) -> Option<T::Board> {
    let is_slip = rng.next_u32().is_multiple_of(MOVES_PER_SLIP);
    let (mut chosen, mut highest) = (None, -1.0);
    for (slid, reward) in evaluator.slides(board).into_iter().filter(|slide| slide.0 != board) {
        let value = if is_slip { rng.next_u32() as f32 } else { reward + evaluator.value(slid) };
        if value > highest {
            (chosen, highest) = (Some(slid), value);
        }
    }
    chosen
}
