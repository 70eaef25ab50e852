//! The coach: which search suits a board, and how deep it goes.

use super::bitboard::RowTables;
use super::downgrade::downgraded;
use super::heuristic_evaluator::HeuristicEvaluator;
use super::network::Network;
use super::network_evaluator::NetworkEvaluator;
use super::playout::{Risk, horizon, play_out};
use super::purpose::{Purpose, find_purpose};
use super::search::{Evaluator, Search, TranspositionTable};
use super::small_evaluator::SmallEvaluator;
use super::squares::Squares;
use super::time_budget::TimeBudget;
use super::trial::Trial;
use game2048_engine::error::Result;
use game2048_engine::error_enum;
use game2048_engine::{Board, Direction};

/// Deepening stops here however much time is left.
const DEEPEST: u32 = 12;
/// A depth that is begun with less than this share of the time left would seldom finish.
const TIME_NEEDED_TO_DEEPEN: f64 = 0.55;

/// On 4×4, a loss is a share of at least this many points, or every move of a game that is all but
/// lost would be a blunder.
const SMALLEST_LOSS_BASE: f32 = 20_000.0;

error_enum! {
    /// Why a search cannot be made.
    SearchError {
        BadDepth { most: u64 } => Invalid, "bad-argument", "The depth must be from 1 to {most}.";
        IllegalMove => Invalid, "bad-argument", "That move moves nothing, so it cannot be judged.";
    }
}

/// When a search stops: at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    pub(crate) depth: u32,
    pub(crate) milliseconds: f64,
}

impl SearchLimits {
    /// A depth is from 1, which looks at no new tile, to 12. With no depth, only the time limits the search.
    pub fn new(depth: Option<u32>, milliseconds: f64) -> Result<Self> {
        match depth.unwrap_or(DEEPEST) {
            depth @ 1..=DEEPEST => Ok(Self { depth, milliseconds }),
            _ => Err(SearchError::BadDepth { most: DEEPEST.into() }.into()),
        }
    }

    /// No time limit, so the same board always gets the same hint. The depth is held to 1 to 12.
    pub fn depth(depth: u32) -> Self {
        Self { depth: depth.clamp(1, DEEPEST), milliseconds: f64::INFINITY }
    }
}

/// What the coach thinks of each move from a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// Clockwise from up, for the legal moves. Higher is better, on a scale that may change.
    pub values: [Option<f32>; 4],
    /// The depth that the search finished.
    pub depth: u32,
    /// Whether a network valued the board, and not the heuristic.
    pub is_trained: bool,
    /// Why the best move is good. `None` if no move is left.
    pub reason: Option<Purpose>,
    /// The squares that show the reason.
    pub squares: Squares,
    /// The least value that a loss is a share of.
    loss_base: f32,
}

impl Hint {
    pub(super) fn explained(self, board: &Board) -> Self {
        let trial = |direction| Trial::of(board, direction);
        let next = self.next_best().and_then(trial);
        let found = self.best().and_then(trial).map(|best| find_purpose(&best, next.as_ref()));
        let (reason, squares) = found.unzip();
        Self { reason, squares: squares.unwrap_or_default(), ..self }
    }

    /// `None` if no move is left.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL
            .into_iter()
            .zip(self.values)
            .filter_map(|(way, value)| Some((way, value?)));
        legal.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }

    pub(super) fn next_best(mut self) -> Option<Direction> {
        self.values[self.best()? as usize] = None;
        self.best()
    }

    /// What a legal move gives up, in percent of the best move's value. It is less than that in
    /// a 4×4 game that is all but lost.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (best, value) = (self.values[self.best()? as usize]?, self.values[direction as usize]?);
        Some(100.0 * (best - value) / best.max(self.loss_base))
    }

    /// The same with no allowance for a game that is all but lost.
    pub(super) fn full_loss(&self, direction: Direction) -> Option<f32> {
        Self { loss_base: 1.0, ..*self }.loss(direction)
    }
}

/// Gives hints and reviews games. It sees boards and never a seed, so it cannot know coming tiles.
pub struct Coach {
    pub(super) evaluator: NetworkEvaluator,
    /// For the 4×4 network's values, and for all others.
    caches: [TranspositionTable; 2],
    time_budget: TimeBudget,
    /// Milliseconds since any fixed moment.
    clock: fn() -> f64,
}

impl Coach {
    #[doc(hidden)]
    pub fn new(network: Network, clock: fn() -> f64) -> Self {
        Self {
            evaluator: NetworkEvaluator { rows: RowTables::default(), network },
            caches: Default::default(),
            time_budget: TimeBudget::default(),
            clock,
        }
    }

    /// Searches a board of any size. Only 4×4, 3×3 and 2×4 have a trained network.
    pub fn hint(&mut self, board: &Board, limits: SearchLimits) -> Hint {
        self.search(board, limits).explained(board)
    }

    /// A hint with no reason yet.
    pub(super) fn search(&mut self, board: &Board, limits: SearchLimits) -> Hint {
        let [classic_cache, cache] = &mut self.caches;
        if let Some(bits) = downgraded(board) {
            let hint = deepen(&self.evaluator, classic_cache, bits, limits, self.clock);
            Hint { is_trained: true, loss_base: SMALLEST_LOSS_BASE, ..hint }
        } else if let Some(small) = SmallEvaluator::of(board) {
            Hint { is_trained: true, ..deepen(&small, cache, *board, limits, self.clock) }
        } else {
            deepen(&HeuristicEvaluator, cache, *board, limits, self.clock)
        }
    }

    /// For playing a whole game: it takes this long on average over its calls, by saving time on
    /// safe boards and spending it on risky ones.
    pub fn paced_hint(&mut self, board: &Board, average_milliseconds: f64) -> Hint {
        let start = (self.clock)();
        let milliseconds = self.time_budget.allow(board, average_milliseconds);
        let hint = self.hint(board, SearchLimits { depth: DEEPEST, milliseconds });
        self.time_budget.spend((self.clock)() - start);
        hint
    }

    /// Of a played move and of the best, which must both be legal.
    pub(super) fn risk(&mut self, board: &Board, moves: [Direction; 2]) -> Risk {
        fn check<T: Evaluator>(
            with: &T,
            cache: &mut TranspositionTable,
            board: T::Board,
            moves: [Direction; 2],
            soon: u32,
        ) -> Risk {
            let slides = with.slides(board);
            play_out(with, cache, moves.map(|direction| slides[direction as usize].0), soon)
        }
        let [classic_cache, cache] = &mut self.caches;
        let soon = horizon(board.size());
        if let Some(bits) = downgraded(board) {
            check(&self.evaluator, classic_cache, bits, moves, soon)
        } else if let Some(small) = SmallEvaluator::of(board) {
            check(&small, cache, *board, moves, soon)
        } else {
            check(&HeuristicEvaluator, cache, *board, moves, soon)
        }
    }
}

/// Iterative deepening. The values come from the last depth that finished.
fn deepen<T: Evaluator>(
    evaluator: &T,
    cache: &mut TranspositionTable,
    board: T::Board,
    limits: SearchLimits,
    clock: fn() -> f64,
) -> Hint {
    let is_timed = limits.milliseconds.is_finite();
    let start = if is_timed { clock() } else { 0.0 };
    let has_used = |share: f64| is_timed && clock() - start > share * limits.milliseconds;
    let is_late = || has_used(1.0);
    let mut search = Search::new(evaluator, cache, &is_late);
    let slides = evaluator.slides(board);
    let is_forced = slides.iter().filter(|(slid, _)| *slid != board).count() < 2;
    let mut hint = Hint {
        values: [None; 4],
        depth: 0,
        is_trained: false,
        reason: None,
        squares: Squares::default(),
        loss_base: 1.0,
    };
    let depths = if is_timed { 1..=limits.depth.min(DEEPEST) } else { limits.depth..=limits.depth };
    for depth in depths {
        let mut values = [None; 4];
        for (value, &slide) in values.iter_mut().zip(&slides).filter(|(_, slide)| slide.0 != board)
        {
            let Some(found) = search.move_value(slide, depth) else { return hint };
            *value = Some(found);
        }
        hint = Hint { values, depth, ..hint };
        if is_forced || has_used(1.0 - TIME_NEEDED_TO_DEEPEN) {
            break;
        }
    }
    hint
}
