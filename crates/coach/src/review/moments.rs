//! The moves that mattered: those after which a fallible player fares clearly worse.

use super::comparison::{Comparison, largest};
use super::turn::{Turn, last_stretch, next_rank};
use crate::squares::Squares;
use game2048_engine::Board;
use game2048_engine::tile::value_of;
use game2048_engine::verdict::{Grade, Reason};

/// The moves that are played out.
const SUSPECTS: usize = 16;
/// In points of percent.
const LEAST_STAKE: u8 = 12;
/// Beside a larger moment, a small one would only distract.
const LEAST_FURTHER_STAKE: u8 = 20;
const MOST_MOMENTS: usize = 3;
/// Moves that are nearer than this belong to one moment.
const MOMENT_MOVES: usize = 4;

/// What hung on a move that mattered. A chance is that of a player who slips now and then, of
/// making `tile` or of living through 200 more moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stake {
    /// The next tile, such as 2048.
    pub tile: u64,
    /// The chance after the player's move, in whole percent.
    pub played: u8,
    /// The chance after the coach's.
    pub best: u8,
    /// What is wrong with the move, if that has a name.
    pub reason: Option<Reason>,
    /// The squares that show the reason, on the board before the move.
    pub squares: Squares,
}

/// The last stretch's most harmful moves, each against the coach's. A move that the judge calls
/// good is none of them: it only suits the coach's style less, and a person gains nothing there.
pub(super) fn suspects(turns: &[Turn], end: &Board) -> Vec<Comparison> {
    let places = last_stretch(turns, end).filter(|&at| turns[at].graded.grade > Grade::Good);
    let compare = |at: usize| {
        let Turn { board, graded, .. } = turns[at];
        let rank = next_rank(&turns[at], end);
        Comparison::new(at, rank, (board, graded.best), Some((board, graded.played)), LEAST_STAKE)
    };
    largest(places, SUSPECTS, |&at| turns[at].graded.loss).into_iter().map(compare).collect()
}

/// Of the suspects that have been played out: the moments' rising places, and their stakes.
pub(super) fn choose(suspects: &[Comparison], turns: &[Turn]) -> (Vec<usize>, Vec<Stake>) {
    let confirmed = suspects.iter().filter(|suspect| suspect.matters());
    let mut chosen: Vec<&Comparison> = Vec::new();
    for suspect in largest(confirmed, SUSPECTS, |suspect| suspect.gap().into()) {
        let is_apart = chosen.iter().all(|other| other.at.abs_diff(suspect.at) >= MOMENT_MOVES);
        let is_large = chosen.is_empty() || suspect.gap() >= LEAST_FURTHER_STAKE;
        if is_apart && is_large && chosen.len() < MOST_MOMENTS {
            chosen.push(suspect);
        }
    }
    chosen.sort_unstable_by_key(|moment| moment.at);
    chosen.into_iter().map(|moment| (moment.at, stake(moment, &turns[moment.at]))).unzip()
}

fn stake(moment: &Comparison, Turn { graded, .. }: &Turn) -> Stake {
    // The chances already say that a move was risky.
    let reason = graded.reason.filter(|&reason| reason != Reason::Risk);
    let squares = if reason.is_some() { graded.squares } else { Squares::default() };
    let [best, played] = moment.chances();
    Stake { tile: value_of(moment.rank), played, best, reason, squares }
}
