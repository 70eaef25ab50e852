//! What this player should work on next: a fault, or an endgame.

use super::fallible::HORIZON;
use super::moments::Stake;
use super::turn::{Turn, last_stretch};
use crate::shape::Shape;
use game2048_engine::tile::value_of;
use game2048_engine::verdict::{Reason, ReasonCounts};
use game2048_engine::{Board, Size};

/// Until the largest tile is 16, nobody needs a corner.
const CORNER_FROM_RANK: u8 = 4;
/// Fewer boards than this show no way of playing.
const FEWEST_BOARDS: usize = 30;
/// Nobody keeps a corner for this many moves on end without meaning to.
const LONG_HOLD: usize = 100;
/// Endgames start with a 1024 on the board.
const ENDGAME_FROM_RANK: u8 = 10;

pub(super) fn fault(turns: &[Turn], end: &Board, stakes: &[Stake]) -> Option<Reason> {
    if holds_no_corner(turns) {
        return Some(Reason::Stray);
    }
    // Anyone else knows to take a corner, even if they once lost it.
    let fits = |reason: &Reason| *reason != Reason::Stray;
    let named = stakes.iter().filter(|stake| stake.reason.is_some_and(|reason| fits(&reason)));
    if let Some(costliest) = named.max_by_key(|stake| stake.best - stake.played) {
        return costliest.reason;
    }
    // A player who has made the goal tile needs no lesson for slips that cost nothing.
    if end.top_rank() >= end.size().goal_rank() {
        return None;
    }
    let latest = turns[last_stretch(turns, end)].iter().rev().take(HORIZON);
    let mut counts = ReasonCounts::default();
    for reason in latest.filter_map(|turn| turn.graded.reason).filter(fits) {
        counts.add(reason, 1);
    }
    counts.commonest()
}

/// The tile that was being made, if the game was lost with three quarters of its chain built.
pub(super) fn endgame(turns: &[Turn], end: &Board) -> Option<u64> {
    let largest = value_of(end.top_rank());
    let rest = end.cells().sum::<u64>() - largest;
    let is_endgame = end.size() == Size::CLASSIC
        && end.top_rank() >= ENDGAME_FROM_RANK
        && 4 * rest >= 3 * largest;
    (is_endgame && end.is_stuck() && !holds_no_corner(turns)).then_some(2 * largest)
}

/// Whether the largest tile was often outside the corners and never in one for long. Following
/// the coach is no fault, wherever that leaves the tile.
fn holds_no_corner(turns: &[Turn]) -> bool {
    let start = turns.partition_point(|turn| turn.board.top_rank() < CORNER_FROM_RANK);
    // In a position that was set up, it was not the player who placed the large tiles.
    if start == 0 {
        return false;
    }
    let turns = &turns[start..];
    let holds: Vec<usize> = turns.split(|turn| !turn.board.is_cornered()).map(<[_]>::len).collect();
    let is_often_out = 4 * holds.iter().sum::<usize>() < 3 * turns.len();
    let is_brief = holds.iter().all(|&hold| hold < LONG_HOLD);
    let is_flawed = turns.iter().any(|turn| turn.graded.reason.is_some());
    turns.len() >= FEWEST_BOARDS && is_often_out && is_brief && is_flawed
}
