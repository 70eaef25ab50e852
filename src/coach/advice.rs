//! The coach: which search suits a board, and how deep it goes.

use super::bitboard::RowTables;
use super::downgrade::downgraded;
use super::network::Network;
use super::plain::Plain;
use super::search::{Search, Terrain, Transpositions};
use super::trained::Trained;
use crate::{Board, Direction};

/// Deepening stops here however much time is left.
pub(crate) const DEEPEST: u32 = 12;
/// A depth that is begun with less than this share of the time left would seldom finish.
const WORTH_BEGINNING: f64 = 0.55;

/// A loss is a share of at least this many points, or every move of a game that is all but
/// lost would be a blunder.
const LEAST_AT_STAKE: f32 = 20_000.0;

/// When a search stops: at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u32,
    pub milliseconds: f64,
}

impl Effort {
    pub fn depth(depth: u32) -> Self {
        Self { depth, milliseconds: f64::INFINITY }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// Clockwise from up, for the legal moves. Higher is better.
    pub values: [Option<f32>; 4],
    pub depth: u32,
    /// Whether the network valued the board, and not the simple evaluation.
    pub is_trained: bool,
}

impl Hint {
    /// `None` if no move is left.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL
            .into_iter()
            .zip(self.values)
            .filter_map(|(way, value)| Some((way, value?)));
        legal.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }

    /// What a legal move gives up, in percent of the best move's value.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (best, value) = (self.values[self.best()? as usize]?, self.values[direction as usize]?);
        Some(100.0 * (best - value) / best.max(if self.is_trained { LEAST_AT_STAKE } else { 1.0 }))
    }
}

pub struct Coach {
    trained: Trained,
    /// For the network's values and the simple evaluation's.
    known: [Transpositions; 2],
    /// Milliseconds since any fixed moment.
    clock: fn() -> f64,
}

impl Coach {
    pub fn new(network: Network, clock: fn() -> f64) -> Self {
        Self {
            trained: Trained { rows: RowTables::default(), network },
            known: Default::default(),
            clock,
        }
    }

    pub fn hint(&mut self, board: &Board, effort: Effort) -> Hint {
        let [trained, plain] = &mut self.known;
        match downgraded(board) {
            Some(bits) => Hint {
                is_trained: true,
                ..deepen(&self.trained, trained, bits, effort, self.clock)
            },
            None => deepen(&Plain, plain, *board, effort, self.clock),
        }
    }
}

/// Iterative deepening. The values come from the last depth that finished.
fn deepen<T: Terrain>(
    terrain: &T,
    known: &mut Transpositions,
    board: T::Board,
    effort: Effort,
    clock: fn() -> f64,
) -> Hint {
    let is_timed = effort.milliseconds.is_finite();
    let start = if is_timed { clock() } else { 0.0 };
    let has_used = |share: f64| is_timed && clock() - start > share * effort.milliseconds;
    let is_late = || has_used(1.0);
    let mut search = Search::new(terrain, known, &is_late);
    let slides = terrain.slides(board);
    let is_forced = slides.iter().filter(|(slid, _)| *slid != board).count() < 2;
    let mut hint = Hint { values: [None; 4], depth: 0, is_trained: false };
    let depths = if is_timed { 1..=effort.depth.min(DEEPEST) } else { effort.depth..=effort.depth };
    for depth in depths {
        let mut values = [None; 4];
        for (value, &slide) in values.iter_mut().zip(&slides).filter(|(_, slide)| slide.0 != board)
        {
            let Some(found) = search.move_value(slide, depth) else { return hint };
            *value = Some(found);
        }
        hint = Hint { values, depth, ..hint };
        if is_forced || has_used(1.0 - WORTH_BEGINNING) {
            break;
        }
    }
    hint
}
