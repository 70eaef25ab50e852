//! The one judge of a move. Hints, warnings, reviews and lessons only show what it says.
//! `docs/coach.md` explains the thresholds.

use super::faults::find_fault;
use super::hint::{Coach, Hint, SearchError, SearchLimits};
use super::playout::Risk;
use super::shape::Shape;
use super::small_evaluator::SmallEvaluator;
use super::squares::Squares;
use super::trial::Trial;
use game2048_engine::error::Result;
use game2048_engine::verdict::{Grade, Reason};
use game2048_engine::{Board, Direction};

/// The least harm of an inaccuracy, a mistake and a blunder.
type Thresholds = [f32; 3];
/// Quick harm is added risk, in points of percent.
const QUICK_HARM: Thresholds = [2.0, 5.0, 20.0];
/// Slow harm is lost value, in percent.
const SLOW_HARM: Thresholds = [4.0, 8.0, 30.0];
/// Large boards are crowded, and the network overrates what a strong player's other style costs there.
const SLOW_HARM_PAST_GOAL: Thresholds = [15.0, 25.0, 50.0];

/// A move that leaves the corner keeps this share of its value, on top of the search's own cost.
/// People recover far worse than the coach does, so it has to be clearly better to be advised.
const KEPT_BY_LEAVING_CORNER: f32 = 0.95;
/// Opening the corner is a mistake from this many ranks below the goal: from 128 on 4×4.
const CORNER_RANKS_BELOW_GOAL: u8 = 4;

/// A move that the network puts within this many percent of the best is not played out.
const SUSPECT_LOSS: f32 = 2.0;
/// Nor is one that leaves more squares empty: no game is lost soon from there.
const MOST_EMPTY_SQUARES: u32 = 8;

fn grade_of(harm: f32, thresholds: Thresholds) -> Grade {
    let passed = thresholds.iter().filter(|&&least| harm >= least).count();
    [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed]
}

/// The coach's verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// The player's move.
    pub played: Direction,
    /// The coach's.
    pub best: Direction,
    /// The share of the points to come that the move gives up, in percent. Where the coach has no
    /// network, it is a share of the heuristic's value. It is 0 for a move that is good or best.
    pub loss: f32,
    /// What the harm amounts to: that loss, or the risk that the move adds.
    pub grade: Grade,
    /// What is wrong with an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// The squares that show the reason, on the board before the move. Some reasons have none.
    pub squares: Squares,
    /// For an inaccuracy or worse: the risks after the two moves.
    pub risk: Option<Risk>,
}

/// On the smallest boards, leaving the corner is often harmless, and the search knows when.
fn corner_matters(board: &Board) -> bool {
    !SmallEvaluator::suits(board)
        && board.top_rank() + CORNER_RANKS_BELOW_GOAL >= board.size().goal_rank()
}

/// The search undervalues any style but its own, so lost value counts only with a fault. On
/// the smallest boards it is near enough to perfect play to need none.
fn slow_grade(played: &Trial, fault: Option<Reason>, lost_value: f32) -> Grade {
    let is_opened = played.opened_corner().is_some() && corner_matters(&played.before);
    let is_past_goal = played.before.top_rank() >= played.before.size().goal_rank();
    match fault {
        _ if SmallEvaluator::suits(&played.before) => grade_of(lost_value, SLOW_HARM),
        Some(Reason::Corner) if is_opened => grade_of(lost_value, SLOW_HARM).max(Grade::Mistake),
        Some(_) if is_past_goal => grade_of(lost_value, SLOW_HARM_PAST_GOAL),
        Some(_) => grade_of(lost_value, SLOW_HARM),
        None => Grade::Good,
    }
}

impl Coach {
    /// The move that [`Self::judge`] calls best, and why. A board always gets the same one.
    pub fn advise(&mut self, board: &Board) -> Hint {
        self.rate_moves(board).explained(board)
    }

    /// A search with no time limit, so that it never varies.
    fn rate_moves(&mut self, board: &Board) -> Hint {
        let depth = match board.size().squares() {
            ..=10 => 6,
            11..=15 => 4,
            16 => 3,
            _ => 2,
        };
        let mut hint = self.search(board, SearchLimits::depth(depth));
        for (value, direction) in hint.values.iter_mut().zip(Direction::ALL) {
            let left = Trial::of(board, direction).and_then(|trial| trial.left_corner());
            if left.is_some() && corner_matters(board) {
                *value = value.map(|value| value * KEPT_BY_LEAVING_CORNER);
            }
        }
        hint
    }

    /// The verdict on a move, which is always the same for the same board. A move that moves
    /// nothing is refused.
    pub fn judge(&mut self, board: &Board, played: Direction) -> Result<GradedMove> {
        self.judge_if_legal(board, played).ok_or_else(|| SearchError::IllegalMove.into())
    }

    pub(super) fn judge_if_legal(
        &mut self,
        board: &Board,
        played: Direction,
    ) -> Option<GradedMove> {
        let (trial, hint) = (Trial::of(board, played)?, self.rate_moves(board));
        let (best, lost_value) = (hint.best()?, hint.loss(played)?);
        let harmless = GradedMove {
            played,
            best,
            loss: 0.0,
            grade: if played == best { Grade::Best } else { Grade::Good },
            reason: None,
            squares: Squares::default(),
            risk: None,
        };
        if played == best {
            return Some(harmless);
        }

        let better = Trial::of(board, best)?;
        let fault = find_fault(&trial, &better);
        let slow = slow_grade(&trial, fault.map(|(reason, _)| reason), lost_value);
        // On the smallest boards the search sees further than quick play, which only blames good moves.
        let counts_risk = !SmallEvaluator::suits(board);
        let is_suspect = counts_risk
            && (lost_value >= SUSPECT_LOSS || !hint.is_trained)
            && trial.after.empty_set().count() <= MOST_EMPTY_SQUARES;
        if slow == Grade::Good && !is_suspect {
            return Some(harmless);
        }

        let risk = self.risk(board, [played, best]);
        let added_risk = if counts_risk { f32::from(risk.added()) } else { 0.0 };
        let grade = slow.max(grade_of(added_risk, QUICK_HARM));
        if grade == Grade::Good {
            return Some(harmless);
        }
        let (reason, squares) = fault.unwrap_or((Reason::Risk, Squares::default()));
        Some(GradedMove {
            played,
            best,
            loss: hint.full_loss(played)?,
            grade,
            reason: Some(reason),
            squares,
            risk: Some(risk),
        })
    }

    /// The moves that are mistakes by their slow harm alone. They need no play-outs, so a warning
    /// has them in time for the quickest player.
    pub fn slow_mistakes(&mut self, board: &Board) -> Vec<Direction> {
        let hint = self.rate_moves(board);
        let grade = |played| {
            let (trial, better) = (Trial::of(board, played)?, Trial::of(board, hint.best()?)?);
            let fault = find_fault(&trial, &better).map(|(reason, _)| reason);
            Some(slow_grade(&trial, fault, hint.loss(played)?))
        };
        let all = Direction::ALL.into_iter();
        all.filter(|&played| grade(played).is_some_and(Grade::is_mistake)).collect()
    }

    /// A [hint](Self::hint) that a review will never call a mistake. The check can take some
    /// milliseconds more than the limit.
    pub fn checked_hint(&mut self, board: &Board, limits: SearchLimits) -> Hint {
        let hint = self.hint(board, limits);
        self.checked(board, hint)
    }

    /// The hint, or the judge's own in place of a mistake.
    pub fn checked(&mut self, board: &Board, hint: Hint) -> Hint {
        let verdict = hint.best().and_then(|best| self.judge_if_legal(board, best));
        match verdict {
            Some(verdict) if verdict.grade.is_mistake() => self.advise(board),
            _ => hint,
        }
    }
}
