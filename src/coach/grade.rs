//! Judging one move. `docs/coach.md` explains the thresholds.

use super::hint::{Coach, Hint, SearchLimits};
use super::playout::{Risk, horizon, quick_depth};
use crate::{Board, Direction, Game, Seed};

/// The least added risk of each grade, in points of percent.
const INACCURACY: u8 = 2;
const MISTAKE: u8 = 5;
const BLUNDER: u8 = 20;

/// A move that the network puts within this many percent of the best is not played out.
const SUSPECT_LOSS: f32 = 2.0;
/// Nor is one that leaves more squares empty: no game is lost soon from there.
const MOST_EMPTY_SQUARES: u32 = 8;
const SEEDS_FOR_EXAMPLE: u64 = 200;

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The coach's own move, or the only one.
    Best,
    /// As safe, as far as play-outs can tell.
    Good,
    /// A little riskier.
    Inaccuracy,
    /// Clearly riskier.
    Mistake,
    /// Far riskier.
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
    /// What the move added to the risk of losing soon, in points of percent.
    pub loss: f32,
    /// What that loss amounts to.
    pub grade: Grade,
    /// The two risks that `loss` is the difference of. `None` where play-outs found no harm.
    pub risk: Option<Risk>,
}

impl Coach {
    /// The search that a move is compared with. It has no time limit, so it never varies.
    fn steady_hint(&mut self, board: &Board) -> Hint {
        let depth = match board.size().squares() {
            ..=10 => 6,
            11..=15 => 4,
            16 => 3,
            _ => 2,
        };
        self.hint(board, SearchLimits::depth(depth))
    }

    /// The search only names a rival move. It undervalues boards that it would not have built
    /// itself, so the harm is measured by playing both moves out.
    pub(super) fn grade(&mut self, board: &Board, played: Direction) -> GradedMove {
        let hint = self.steady_hint(board);
        let shortfall = hint.loss(played).unwrap_or(0.0);
        let best = hint.best().filter(|_| shortfall > 0.0).unwrap_or(played);
        let mut slid = *board;
        slid.slide(played);
        let is_suspect = best != played
            && (shortfall >= SUSPECT_LOSS || !hint.is_trained)
            && slid.empty_squares().count_ones() <= MOST_EMPTY_SQUARES;
        let risk = is_suspect.then(|| self.added_risk(board, [played, best])).flatten();
        let risk = risk.filter(|risk| risk.played - risk.best >= INACCURACY);
        let loss = risk.map_or(0, |risk| risk.played - risk.best);
        let grade = match loss {
            _ if best == played => Grade::Best,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            INACCURACY.. => Grade::Inaccuracy,
            _ => Grade::Good,
        };
        GradedMove { played, best, loss: loss.into(), grade, risk }
    }

    /// A [hint](Self::hint) that a review will never call a mistake. The check can take some
    /// milliseconds more than the limit.
    pub fn checked_hint(&mut self, board: &Board, limits: SearchLimits) -> Hint {
        let hint = self.hint(board, limits);
        match hint.best() {
            Some(best) if self.grade(board, best).grade >= Grade::Mistake => {
                self.steady_hint(board)
            }
            _ => hint,
        }
    }

    /// One way that it can go wrong: two games from a board, on one seed, of which the one that
    /// opens with the played move is lost and the one with the best move is not.
    pub(crate) fn example(&mut self, board: &Board, graded: &GradedMove) -> Option<[Game; 2]> {
        graded.risk?;
        (0..SEEDS_FOR_EXAMPLE).find_map(|seed| {
            let played = self.play_on(board, graded.played, seed).filter(Game::is_over)?;
            let best = self.play_on(board, graded.best, seed).filter(|game| !game.is_over())?;
            Some([played, best])
        })
    }

    fn play_on(&mut self, board: &Board, first: Direction, seed: u64) -> Option<Game> {
        let mut game = Game::from_position(*board, Seed::new(seed).ok()).ok()?;
        let mut next = Some(first);
        while let Some(direction) = next.filter(|_| game.moves() < horizon(board.size()).into()) {
            game.play(direction)?;
            let depth = quick_depth(game.board().empty_squares().count_ones());
            next = self.hint(game.board(), SearchLimits::depth(depth)).best();
        }
        Some(game)
    }
}
