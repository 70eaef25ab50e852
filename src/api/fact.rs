//! What both modules tell of a game.

use crate::{Board, Game};
use wasm_bindgen::prelude::*;

/// A number that a game can tell. One call serves them all, which keeps the glue small.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Fact {
    Rows,
    Columns,
    Seed,
    Score,
    FirstMove,
    Moves,
    Length,
    Won,
    Over,
    FromSeed,
    Aids,
    CanFollow,
}

impl Fact {
    #[inline(never)]
    pub(super) fn of(self, game: &Game) -> f64 {
        (match self {
            Self::Rows => game.size().rows() as u64,
            Self::Columns => game.size().columns() as u64,
            Self::Seed => game.seed().get(),
            Self::Score => game.score(),
            Self::FirstMove => game.first_move(),
            Self::Moves => game.moves(),
            Self::Length => game.length(),
            Self::Won => game.is_won().into(),
            Self::Over => game.is_over().into(),
            Self::FromSeed => game.is_from_seed().into(),
            Self::CanFollow => game.can_follow().into(),
            Self::Aids => game.aids().0.into(),
        }) as f64
    }
}

#[inline(never)]
pub(super) fn cells_of(board: &Board) -> Vec<f64> {
    board.cells().map(|value| value as f64).collect()
}
