//! A game as its start, its seed and its moves.

use crate::aids::{Aid, Aids};
use crate::board::Board;
use crate::direction::Direction;
use crate::error::{PositionError, Result, RuleError};
use crate::rules::{MOST_MOVES, Rules};
use crate::seed::Seed;
use crate::spawn::Spawn;

pub(crate) const LARGEST_SCORE: u64 = 1 << 52;

/// A position that a record begins from, in place of the seed's two tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

/// Moves in order. The first `spawns.len()` of them have their new tile written down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Direction>,
    pub spawns: Vec<Spawn>,
}

/// Well formed, but not known to be playable until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub aids: Aids,
    pub start: Option<Start>,
    pub seed: Seed,
    pub line: Line,
    /// Whether the time limit came at the end of the line.
    pub is_timed_out: bool,
}

impl Record {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (aids, line) = Default::default();
        Self { rules, aids, start: None, seed, line, is_timed_out: false }
    }

    /// A game that begins from a position that somebody gave.
    pub(crate) fn given(board: Board, score: u64, seed: Seed) -> Result<Self> {
        if board.top_rank() == 0 {
            return Err(PositionError::Empty.into());
        }
        if score > LARGEST_SCORE {
            return Err(PositionError::ScoreTooLarge.into());
        }
        let mut record = Self::new(Rules::new(board.size()), seed);
        record.start = Some(Start { board, score, moves: 0 });
        record.aids.add(Aid::Loaded);
        Ok(record)
    }

    /// How many first moves two records have in common. `None` if they do not start alike.
    pub fn shared_moves(&self, other: &Self) -> Option<usize> {
        if (self.rules, self.seed, &self.start) != (other.rules, other.seed, &other.start) {
            return None;
        }
        let step =
            |line: &Line, at: usize| (line.moves.get(at).copied(), line.spawns.get(at).copied());
        let is_shared = |&at: &usize| step(&self.line, at) == step(&other.line, at);
        Some((0..self.line.moves.len()).take_while(is_shared).count())
    }
}

impl Line {
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.spawns.truncate(moves);
    }
}

pub(crate) fn check_length(moves: u64) -> Result<()> {
    if moves > MOST_MOVES as u64 {
        return Err(RuleError::TooManyMoves { count: moves }.into());
    }
    Ok(())
}
