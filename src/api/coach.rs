//! The coach, for JavaScript.

use super::game::board_of;
use super::parsed;
use crate::coach::{Coach, DEEPEST, Effort, Review, weights};
use crate::engine::error::{Result, invalid};
use crate::{Direction, Game};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct RawCoach(Coach);

#[wasm_bindgen]
impl RawCoach {
    pub fn read(file: &[u8]) -> Result<Self> {
        Ok(Self(Coach::new(weights::read(file)?, now)))
    }

    /// Nothing if no move is left. Else the best direction, the depth reached and whether the
    /// network was used, then each direction's value and loss, which are NaN if it is illegal.
    pub fn hint(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        depth: Option<f64>,
        milliseconds: f64,
    ) -> Result<Vec<f32>> {
        let depth = depth.map_or(DEEPEST, |depth| depth as u32);
        if !(1..=DEEPEST).contains(&depth) {
            return Err(invalid!("The depth must be from 1 to {DEEPEST}."));
        }
        let hint = self.0.hint(&board_of(cells, parsed(size)?)?, Effort { depth, milliseconds });
        let Some(best) = hint.best() else { return Ok(Vec::new()) };
        let facts = [best as u8, hint.depth as u8, hint.is_trained.into()].map(f32::from);
        let moves = Direction::ALL.map(|way| [hint.values[way as usize], hint.loss(way)]);
        let numbers = moves.into_iter().flatten().map(|number| number.unwrap_or(f32::NAN));
        Ok(facts.into_iter().chain(numbers).collect())
    }
}

#[wasm_bindgen]
pub struct RawReview(Review);

#[wasm_bindgen]
impl RawReview {
    pub fn start(text: &str) -> Result<Self> {
        Ok(Self(Review::new(Game::parse(text)?)))
    }

    /// Judges moves for about this long. Four numbers each: played, best, loss and grade.
    pub fn advance(&mut self, coach: &mut RawCoach, milliseconds: f64) -> Vec<f32> {
        let (end, mut numbers) = (now() + milliseconds, Vec::new());
        while let Some(verdict) = self.0.judge_next(&mut coach.0) {
            let [played, best, grade] =
                [verdict.played as u8, verdict.best as u8, verdict.grade as u8].map(f32::from);
            numbers.extend([played, best, verdict.loss, grade]);
            if now() > end {
                break;
            }
        }
        numbers
    }

    pub fn length(&self) -> usize {
        self.0.length()
    }

    pub fn accuracy(&self) -> f64 {
        self.0.accuracy()
    }
}
