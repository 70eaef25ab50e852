//! The engine, for JavaScript.

use super::fact::{Fact, cells_of};
use super::parsed;
use crate::engine::error::Result;
use crate::format::import as text;
use crate::{Board, Game, Seed, Size};
use wasm_bindgen::prelude::*;

pub(super) fn board_of(cells: &[f64], size: Option<Size>) -> Result<Board> {
    let values: Vec<u64> = cells.iter().map(|&value| value as u64).collect();
    Board::new(size.map_or_else(|| Size::square(cells.len()), Ok)?, &values)
}

/// The cells after a slide, then its gain.
#[wasm_bindgen]
pub fn slide(cells: &[f64], direction: &str, size: Option<String>) -> Result<Vec<f64>> {
    let mut board = board_of(cells, parsed(size)?)?;
    let gain = board.slide(direction.parse()?).unwrap_or(0);
    let mut after = cells_of(&board);
    after.push(gain as f64);
    Ok(after)
}

#[wasm_bindgen]
pub struct RawGame(Game);

#[wasm_bindgen]
impl RawGame {
    pub fn start(
        size: Option<String>,
        seed: Option<String>,
        cells: Option<Vec<f64>>,
    ) -> Result<Self> {
        let (size, seed) = (parsed::<Size>(size)?, parsed::<Seed>(seed)?);
        Ok(Self(match (cells, seed) {
            (Some(cells), _) => Game::from_position(board_of(&cells, size)?, seed)?,
            (None, Some(seed)) => Game::with_seed(size.unwrap_or(Size::CLASSIC), seed),
            (None, None) => Game::new(size.unwrap_or(Size::CLASSIC))?,
        }))
    }

    pub fn parse(text: &str) -> Result<Self> {
        Game::parse(text).map(Self)
    }

    pub fn play(&mut self, direction: &str) -> Result<bool> {
        Ok(self.0.play(direction.parse()?).is_some())
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    pub fn seek(&mut self, moves: f64) -> Result<()> {
        self.0.seek(moves as u64)
    }

    pub fn fact(&self, fact: Fact) -> f64 {
        fact.of(&self.0)
    }

    pub fn cells(&self) -> Vec<f64> {
        cells_of(self.0.board())
    }

    pub fn to_rows(&self) -> String {
        self.0.board().to_rows()
    }

    pub fn to_hex(&self) -> Option<String> {
        self.0.board().to_hex()
    }

    pub fn record(&self) -> String {
        self.0.record()
    }
}

/// Any text that holds a game, as a record that is yet to be replayed.
#[wasm_bindgen]
pub fn to_record(text: &str) -> Result<String> {
    let record = text::read(text)?;
    Ok(record.encode(record.line.moves.len()))
}
