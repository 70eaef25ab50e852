//! Grading the moves of a game.

use super::grade::GradedMove;
use super::hint::Coach;
use crate::{Board, Game};

/// Accuracy is the chance of getting through this many moves with none of them losing the game.
const ACCURACY_MOVES: i32 = 300;

/// The coach's verdict on a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100. It falls with the risk that the moves added, on average.
    pub accuracy: f64,
    /// One for each move, in order.
    pub moves: Vec<GradedMove>,
}

impl Coach {
    /// Grades every move of a game, those undone included.
    pub fn review(&mut self, game: &Game) -> Review {
        let mut reviewer = Reviewer::new(game.clone());
        let moves = std::iter::from_fn(|| reviewer.grade_next(self)).map(|(_, graded)| graded);
        Review { moves: moves.collect(), accuracy: reviewer.accuracy() }
    }
}

/// A review in progress. It goes a move at a time, so it can report and be cancelled.
pub(crate) struct Reviewer {
    game: Game,
    graded: usize,
    /// In points of percent.
    added_risk: f64,
}

impl Reviewer {
    pub(crate) fn new(mut game: Game) -> Self {
        game.go_to(0);
        Self { game, graded: 0, added_risk: 0.0 }
    }

    pub(crate) fn length(&self) -> usize {
        self.game.end
    }

    /// With the board that the move was played from.
    pub(crate) fn grade_next(&mut self, coach: &mut Coach) -> Option<(Board, GradedMove)> {
        let board = *self.game.board();
        let graded = coach.grade(&board, self.game.redo()?.direction);
        self.graded += 1;
        self.added_risk += f64::from(graded.loss);
        Some((board, graded))
    }

    /// From 0 to 100, over the moves graded so far.
    pub(crate) fn accuracy(&self) -> f64 {
        let each_move = self.added_risk / 100.0 / self.graded.max(1) as f64;
        100.0 * (1.0 - each_move).powi(ACCURACY_MOVES)
    }
}
