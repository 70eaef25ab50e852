//! Where a game turned when no move was to blame: the largest fall between two of the player's
//! choices, which only new tiles and forced moves can have caused.

use super::comparison::{Comparison, largest};
use super::turn::{Turn, last_stretch, next_rank};
use game2048_engine::Board;

/// The falls that are played out.
const SUSPECTS: usize = 8;
/// In points of percent. New tiles move the chance by less than this all the time.
const LEAST_FALL: u8 = 20;

/// Where a lost game turned, through no choice of the player's. Its chances are like a
/// moment's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The move's place in the review's `moves`.
    pub index: usize,
    /// The chance before, in whole percent.
    pub before: u8,
    /// The chance at the player's next choice.
    pub after: u8,
    /// Whether it was the only legal move. If not, the harm was done by its new tile.
    pub is_forced: bool,
}

/// The last stretch's largest falls in value, each from a chosen move to the best of the next choice.
pub(super) fn suspects(turns: &[Turn], end: &Board) -> Vec<Comparison> {
    let next_choice = |at: usize| turns[at + 1..].iter().find(|turn| !turn.is_forced);
    let fall =
        |&at: &usize| turns[at].played_value - next_choice(at).map_or(0.0, |turn| turn.best_value);
    let compare = |at: usize| {
        let before = (turns[at].board, turns[at].graded.played);
        let after = next_choice(at).map(|turn| (turn.board, turn.graded.best));
        Comparison::new(at, next_rank(&turns[at], end), before, after, LEAST_FALL)
    };
    let choices = last_stretch(turns, end).filter(|&at| !turns[at].is_forced);
    largest(choices, SUSPECTS, fall).into_iter().map(compare).collect()
}

/// Of the suspects that have been played out.
pub(super) fn choose(suspects: &[Comparison], turns: &[Turn]) -> Option<TurningPoint> {
    let fall = suspects.iter().filter(|fall| fall.matters()).max_by_key(|fall| fall.gap())?;
    let is_forced = turns.get(fall.at + 1).is_some_and(|turn| turn.is_forced);
    let [before, after] = fall.chances();
    Some(TurningPoint { index: fall.at + usize::from(is_forced), before, after, is_forced })
}
