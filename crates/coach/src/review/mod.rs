//! Grading the moves of a game, and summing them up.

mod comparison;
mod fallible;
mod lesson;
mod moments;
mod turn;
mod turning_point;

pub use moments::Stake;
pub use turning_point::TurningPoint;

use crate::hint::Coach;
use crate::judge::GradedMove;
use comparison::Comparison;
use game2048_engine::verdict::{Grade, Reason};
use game2048_engine::{Board, Game};
use turn::Turn;

/// Accuracy is the mean mark of the moves, raised to this power. Most moves do no harm whoever
/// plays them, so the plain mean would put every player near 100.
const STRICTNESS: i32 = 12;

/// The coach's verdict on a game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100: how closely the moves followed the coach's method.
    pub accuracy: f64,
    /// One for each move, in order.
    pub moves: Vec<GradedMove>,
    /// The moves that mattered, three at most, as rising places in `moves`.
    pub moments: Vec<usize>,
    /// One for each moment.
    pub stakes: Vec<Stake>,
    /// For a lost game with no moment, if one fall in its chances stands out.
    pub turning_point: Option<TurningPoint>,
    /// The fault to work on, if one fits. It is [`Reason::Stray`] for a player who held no corner.
    pub fault: Option<Reason>,
    /// For a 4×4 game that was lost in the last stretch before a big tile: that tile, such as 4096.
    pub endgame: Option<u64>,
}

impl Coach {
    /// Grades every move of a game, those undone included, and finds the ones that mattered.
    pub fn review(&mut self, game: &Game) -> Review {
        let mut reviewer = Reviewer::new(game.clone());
        while !reviewer.is_done() {
            reviewer.advance(self);
        }
        Review { accuracy: reviewer.accuracy(), ..reviewer.review }
    }
}

/// From 0 to 1.
fn mark(graded: &GradedMove) -> f64 {
    match graded.grade {
        Grade::Best | Grade::Good => 1.0,
        Grade::Inaccuracy => 0.7,
        Grade::Mistake => 0.25,
        Grade::Blunder => 0.0,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Grades,
    Moments,
    TurningPoint,
    Done,
}

/// A review in progress. It goes in short steps, so it can report and be cancelled.
#[doc(hidden)]
pub struct Reviewer {
    game: Game,
    stage: Stage,
    turns: Vec<Turn>,
    /// What this stage plays out.
    suspects: Vec<Comparison>,
    review: Review,
}

#[doc(hidden)]
impl Reviewer {
    pub fn new(mut game: Game) -> Self {
        game.go_to(0);
        let (turns, suspects) = (Vec::new(), Vec::new());
        Self { game, stage: Stage::Grades, turns, suspects, review: Review::default() }
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// From 0 to 1, which it is only once the review is done.
    pub fn progress(&self) -> f64 {
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let settled = self.suspects.iter().filter(|suspect| suspect.is_settled()).count();
        match self.stage {
            Stage::Grades => 0.6 * share(self.turns.len(), self.game.end()),
            Stage::Moments => 0.6 + 0.3 * share(settled, self.suspects.len()),
            Stage::TurningPoint => 0.9 + 0.09 * share(settled, self.suspects.len()),
            Stage::Done => 1.0,
        }
    }

    /// Takes one step. If that graded a move, it gives the verdict and the board before the move.
    pub fn advance(&mut self, coach: &mut Coach) -> Option<(Board, GradedMove)> {
        if self.stage == Stage::Grades
            && let Some(verdict) = self.grade_next(coach)
        {
            return Some(verdict);
        }
        match self.suspects.iter_mut().find(|suspect| !suspect.is_settled()) {
            Some(suspect) => suspect.advance(coach),
            None => self.end_stage(),
        }
        None
    }

    fn grade_next(&mut self, coach: &mut Coach) -> Option<(Board, GradedMove)> {
        let board = *self.game.board();
        let graded = coach.judge_if_legal(&board, self.game.redo()?.direction)?;
        // The judge has just searched this board, so the values come from the table.
        self.turns.push(Turn::new(board, graded, &coach.advise(&board)));
        self.review.moves.push(graded);
        Some((board, graded))
    }

    fn end_stage(&mut self) {
        let (turns, end, review) = (&self.turns, self.game.board(), &mut self.review);
        (self.stage, self.suspects) = match self.stage {
            Stage::Grades => (Stage::Moments, moments::suspects(turns, end)),
            Stage::Moments => {
                (review.moments, review.stakes) = moments::choose(&self.suspects, turns);
                review.fault = lesson::fault(turns, end, &review.stakes);
                review.endgame = lesson::endgame(turns, end);
                if review.moments.is_empty() && end.is_stuck() {
                    (Stage::TurningPoint, turning_point::suspects(turns, end))
                } else {
                    (Stage::Done, Vec::new())
                }
            }
            Stage::TurningPoint => {
                review.turning_point = turning_point::choose(&self.suspects, turns);
                (Stage::Done, Vec::new())
            }
            Stage::Done => return,
        };
    }

    /// Of the moves graded so far.
    pub fn accuracy(&self) -> f64 {
        let moves = &self.review.moves;
        let lost: f64 = moves.iter().map(|graded| 1.0 - mark(graded)).sum();
        100.0 * (1.0 - lost / moves.len().max(1) as f64).powi(STRICTNESS)
    }

    /// What has been found so far, but for the [accuracy](Self::accuracy).
    pub fn findings(&self) -> &Review {
        &self.review
    }
}
