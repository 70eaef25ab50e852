//! Play-outs: how often a move leads to a lost game, when quick play takes over from it.

use super::chance::random_tile;
use super::search::{Evaluator, Search, TranspositionTable};
use game2048_engine::Size;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Each round's play-outs of each move in all, and the standard errors by which the played move
/// must then look worse for the check to go on. Most moves are cleared by the first, cheap round.
const ROUNDS: [(u32, f32); 4] = [(64, 0.0), (128, 0.7), (256, 1.4), (512, 2.5)];
/// With this much evidence, more rounds would only sharpen the figure.
const CERTAIN: f32 = 5.0;

/// The chance of losing soon, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Risk {
    /// After the player's move.
    pub played: u8,
    /// After the coach's.
    pub best: u8,
    /// How many moves "soon" is.
    pub moves: u32,
    /// Whether the player's move lost more often than chance explains.
    is_higher: bool,
}

impl Risk {
    /// What the player's move is shown to have added, in points of percent.
    pub(super) fn added(self) -> u8 {
        if self.is_higher { self.played - self.best } else { 0 }
    }
}

/// Over many more moves, quick play loses a hard game whatever came first, and the two moves'
/// risks draw together. A small board fills sooner.
pub(super) fn horizon(size: Size) -> u32 {
    if size.squares() <= 10 { 15 } else { 30 }
}

/// How deep quick play looks. With no search on a crowded board it would lose games that a strong
/// player keeps, and the review would blame that player's moves.
pub(super) fn quick_depth(empty_squares: u32) -> u32 {
    if empty_squares <= 1 { 2 } else { 1 }
}

/// Plays on quickly, from a board that awaits its new tile.
fn is_lost<T: Evaluator>(
    search: &mut Search<T>,
    mut slid: T::Board,
    moves: u32,
    rng: &mut impl Rng,
) -> bool {
    let evaluator = search.evaluator;
    for _ in 0..moves {
        let empty = evaluator.empty_squares(slid);
        let (bit, rank) = random_tile(empty, rng);
        let board = evaluator.place(slid, bit, rank);
        let depth = quick_depth(empty.count_ones() - 1);
        let mut best = -1.0;
        for slide in evaluator.slides(board).into_iter().filter(|slide| slide.0 != board) {
            let value = search.move_value(slide, depth).unwrap_or(0.0);
            if value > best {
                (best, slid) = (value, slide.0);
            }
        }
        if best < 0.0 {
            return true;
        }
    }
    false
}

/// The two moves' risks. The tiles come from the boards alone, so the answer is always the same.
pub(super) fn play_out<T: Evaluator>(
    evaluator: &T,
    cache: &mut TranspositionTable,
    [played, best]: [T::Board; 2],
    moves: u32,
) -> Risk {
    let search = &mut Search::new(evaluator, cache, &|| false);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(evaluator.key(played));
    let mut losses =
        |slid, games| (0..games).filter(|_| is_lost(search, slid, moves, &mut rng)).count() as f32;
    let (mut done, mut after_played, mut after_best, mut is_higher) = (0, 0.0, 0.0, false);
    for (games, needed) in ROUNDS {
        after_played += losses(played, games - done);
        after_best += losses(best, games - done);
        done = games;
        let both = after_played + after_best;
        let error = (both * (1.0 - both / (2 * games) as f32)).sqrt();
        is_higher = after_played - after_best > needed * error;
        let is_certain = games > ROUNDS[0].0 && after_played - after_best >= CERTAIN * error;
        if !is_higher || is_certain {
            break;
        }
    }
    let percent = |lost: f32| (100.0 * lost / done as f32).round() as u8;
    Risk { played: percent(after_played), best: percent(after_best), moves, is_higher }
}
