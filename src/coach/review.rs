//! Grading the moves of a game. `docs/coach.md` explains the thresholds.

use super::hint::{Coach, SearchLimits};
use crate::{Board, Direction, Game};

/// The least loss of each grade, in percent of the best move's value.
const INACCURACY: f32 = 1.0;
const MISTAKE: f32 = 3.0;
const BLUNDER: f32 = 10.0;

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The coach's own move, or the only one.
    Best,
    /// About as good.
    Good,
    /// A little worse.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Far worse.
    Blunder,
}

/// The coach's verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// The player's move.
    pub played: Direction,
    /// The coach's.
    pub best: Direction,
    /// In percent of the best move's value.
    pub loss: f32,
    /// What that loss amounts to.
    pub grade: Grade,
}

/// The coach's verdict on a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100.
    pub accuracy: f64,
    /// One for each move, in order.
    pub moves: Vec<GradedMove>,
}

impl Coach {
    /// Grades every move of a game, those undone included.
    pub fn review(&mut self, game: &Game) -> Review {
        let mut reviewer = Reviewer::new(game.clone());
        let moves = reviewer.advance(self, f64::INFINITY);
        Review { accuracy: reviewer.accuracy(), moves }
    }
}

/// A review in progress. It goes a few moves at a time, so it can report and be cancelled.
pub(crate) struct Reviewer {
    game: Game,
    credit: f64,
    choices: usize,
}

impl Reviewer {
    pub(crate) fn new(mut game: Game) -> Self {
        game.go_to(0);
        Self { game, credit: 0.0, choices: 0 }
    }

    pub(crate) fn length(&self) -> usize {
        self.game.end
    }

    /// Judges moves for about this long, and at least one if any is left.
    pub(crate) fn advance(&mut self, coach: &mut Coach, milliseconds: f64) -> Vec<GradedMove> {
        let (end, mut moves) = ((coach.clock)() + milliseconds, Vec::new());
        while let Some(graded) = self.judge_next(coach) {
            moves.push(graded);
            if (coach.clock)() > end {
                break;
            }
        }
        moves
    }

    pub(super) fn judge_next(&mut self, coach: &mut Coach) -> Option<GradedMove> {
        let board = *self.game.board();
        let graded = judge(coach, &board, self.game.redo()?.direction);
        // A forced move says nothing of the player.
        if Direction::ALL.into_iter().filter(|&way| board.can_slide(way)).count() > 1 {
            self.choices += 1;
            self.credit += 1.0 / (1.0 + f64::from(graded.loss / INACCURACY).powi(2));
        }
        Some(graded)
    }

    /// From 0 to 100, over the moves judged so far.
    pub(crate) fn accuracy(&self) -> f64 {
        if self.choices == 0 { 100.0 } else { 100.0 * self.credit / self.choices as f64 }
    }
}

/// A move that looks bad is searched one deeper. The two depths' disagreement is the search's
/// own noise, and only the loss beyond it can make an inaccuracy or worse.
pub(super) fn judge(coach: &mut Coach, board: &Board, played: Direction) -> GradedMove {
    let depth = if board.size().squares() <= 16 { 3 } else { 2 };
    let mut hint = coach.hint(board, SearchLimits::depth(depth));
    let first_loss = hint.loss(played).unwrap_or(0.0);
    if first_loss >= INACCURACY {
        hint = coach.hint(board, SearchLimits::depth(depth + 1));
    }
    let loss = hint.loss(played).unwrap_or(0.0);
    let grade = match loss - (loss - first_loss).abs() {
        _ if loss == 0.0 => Grade::Best,
        BLUNDER.. => Grade::Blunder,
        MISTAKE.. => Grade::Mistake,
        INACCURACY.. => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    GradedMove { played, best: hint.best().filter(|_| loss > 0.0).unwrap_or(played), loss, grade }
}
