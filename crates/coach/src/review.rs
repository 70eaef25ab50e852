//! Grading the moves of a game, and summing them up.

use super::hint::Coach;
use super::judge::GradedMove;
use game2048_engine::verdict::{Grade, Reason, ReasonCounts};
use game2048_engine::{Board, Game};

/// Accuracy is the mean mark of the moves, raised to this power. Most moves do no harm whoever
/// plays them, so the plain mean would put every player near 100.
const STRICTNESS: i32 = 12;
const MOST_MOMENTS: usize = 3;
/// Moves that are nearer than this belong to one moment.
const MOMENT_MOVES: usize = 4;

/// The coach's verdict on a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100: how well the moves were chosen, on average.
    pub accuracy: f64,
    /// One for each move, in order.
    pub moves: Vec<GradedMove>,
    /// The moves that cost most, three at most, as rising places in `moves`.
    pub moments: Vec<usize>,
    /// The player's commonest fault.
    pub fault: Option<Reason>,
}

impl Coach {
    /// Grades every move of a game, those undone included.
    pub fn review(&mut self, game: &Game) -> Review {
        let mut reviewer = Reviewer::new(game.clone());
        while reviewer.grade_next(self).is_some() {}
        let (accuracy, moments, fault) =
            (reviewer.accuracy(), reviewer.moments(), reviewer.fault());
        Review { accuracy, moments, fault, moves: reviewer.moves }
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

/// A review in progress. It goes a move at a time, so it can report and be cancelled.
#[doc(hidden)]
pub struct Reviewer {
    game: Game,
    moves: Vec<GradedMove>,
}

#[doc(hidden)]
impl Reviewer {
    pub fn new(mut game: Game) -> Self {
        game.go_to(0);
        Self { game, moves: Vec::new() }
    }

    pub fn length(&self) -> usize {
        self.game.end()
    }

    /// With the board that the move was played from.
    pub fn grade_next(&mut self, coach: &mut Coach) -> Option<(Board, GradedMove)> {
        let board = *self.game.board();
        let graded = coach.judge_if_legal(&board, self.game.redo()?.direction)?;
        self.moves.push(graded);
        Some((board, graded))
    }

    /// Here and below, of the moves graded so far.
    pub fn accuracy(&self) -> f64 {
        let lost: f64 = self.moves.iter().map(|graded| 1.0 - mark(graded)).sum();
        100.0 * (1.0 - lost / self.moves.len().max(1) as f64).powi(STRICTNESS)
    }

    /// The worst move of each reason comes before a second of any, so that each moment teaches
    /// something, and a lost game's last moves don't take every place.
    pub fn moments(&self) -> Vec<usize> {
        let mut chosen: Vec<usize> = Vec::new();
        while chosen.len() < MOST_MOMENTS {
            let is_apart =
                |at: usize| chosen.iter().all(|other| other.abs_diff(at) >= MOMENT_MOVES);
            let rank = |graded: &GradedMove| {
                let is_new = chosen.iter().all(|&other| self.moves[other].reason != graded.reason);
                (graded.grade.is_mistake(), is_new, graded.grade, (graded.loss * 10.0) as u32)
            };
            let flawed =
                self.moves.iter().enumerate().filter(|(_, graded)| graded.reason.is_some());
            let worst =
                flawed.filter(|&(at, _)| is_apart(at)).max_by_key(|(_, graded)| rank(graded));
            let Some((at, _)) = worst else { break };
            chosen.push(at);
        }
        chosen.sort_unstable();
        chosen
    }

    pub fn fault(&self) -> Option<Reason> {
        let mut counts = ReasonCounts::default();
        self.moves.iter().filter_map(|graded| graded.reason).for_each(|each| counts.add(each, 1));
        counts.commonest()
    }
}
