//! The coach, for JavaScript.

use super::arguments;
use super::types::to_js;
use crate::coach::{Coach, Grade, GradedMove, Hint, Reviewer, Risk, SearchLimits, weights};
use crate::engine::error::Result;
use crate::{Board, Direction, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Serialize)]
#[serde(remote = "Direction", rename_all = "lowercase")]
enum DirectionName {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Serialize)]
#[serde(remote = "Grade", rename_all = "lowercase")]
enum GradeName {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A number for each legal move.
#[derive(Serialize, Tsify)]
pub struct RawByDirection {
    #[serde(skip_serializing_if = "Option::is_none")]
    up: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<f32>,
}

impl From<[Option<f32>; 4]> for RawByDirection {
    fn from([up, right, down, left]: [Option<f32>; 4]) -> Self {
        Self { up, right, down, left }
    }
}

#[derive(Serialize, Tsify)]
pub struct RawHint {
    #[serde(with = "DirectionName")]
    #[tsify(type = "Direction")]
    direction: Direction,
    values: RawByDirection,
    losses: RawByDirection,
    depth: u32,
    trained: bool,
}

impl RawHint {
    fn of(hint: &Hint) -> Option<Self> {
        Some(Self {
            direction: hint.best()?,
            values: hint.values.into(),
            losses: Direction::ALL.map(|direction| hint.loss(direction)).into(),
            depth: hint.depth,
            trained: hint.is_trained,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct RawReviewedMove {
    #[serde(with = "DirectionName")]
    #[tsify(type = "Direction")]
    played: Direction,
    #[serde(with = "DirectionName")]
    #[tsify(type = "Direction")]
    best: Direction,
    loss: f32,
    #[serde(with = "GradeName")]
    #[tsify(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)]
    grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    risk: Option<RawRisk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<RawExample>,
}

#[derive(Serialize, Tsify)]
pub struct RawRisk {
    played: u8,
    best: u8,
    moves: u32,
}

/// Two records.
#[derive(Serialize, Tsify)]
pub struct RawExample {
    played: String,
    best: String,
}

impl RawReviewedMove {
    fn of(coach: &mut Coach, board: &Board, graded: &GradedMove) -> Self {
        let GradedMove { played, best, loss, grade, risk } = *graded;
        let example = coach.example(board, graded).map(|games| games.map(|game| game.record()));
        Self {
            played,
            best,
            loss,
            grade,
            risk: risk.map(|Risk { played, best, moves }| RawRisk { played, best, moves }),
            example: example.map(|[played, best]| RawExample { played, best }),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct RawReviewStep {
    /// The newly judged moves.
    moves: Vec<RawReviewedMove>,
    /// The number of moves in the whole game.
    length: u32,
    /// Over all the moves judged so far.
    accuracy: f64,
}

#[wasm_bindgen]
pub struct RawCoach(Coach);

#[wasm_bindgen]
impl RawCoach {
    pub fn read(file: &[u8]) -> Result<Self> {
        Ok(Self(Coach::new(weights::read(file)?, now)))
    }

    /// Here and below, nothing if no move is left.
    pub fn hint(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        depth: Option<f64>,
        milliseconds: f64,
    ) -> Result<Option<Ts<RawHint>>> {
        let limits = SearchLimits::new(depth.map(|depth| depth as u32), milliseconds)?;
        self.answer(cells, size, &|coach, board| coach.hint(board, limits))
    }

    #[wasm_bindgen(js_name = checkedHint)]
    pub fn checked_hint(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        milliseconds: f64,
    ) -> Result<Option<Ts<RawHint>>> {
        let limits = SearchLimits::new(None, milliseconds)?;
        self.answer(cells, size, &|coach, board| coach.checked_hint(board, limits))
    }

    #[wasm_bindgen(js_name = pacedHint)]
    pub fn paced_hint(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        average_milliseconds: f64,
    ) -> Result<Option<Ts<RawHint>>> {
        self.answer(cells, size, &|coach, board| coach.paced_hint(board, average_milliseconds))
    }

    fn answer(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        think: &dyn Fn(&mut Coach, &Board) -> Hint,
    ) -> Result<Option<Ts<RawHint>>> {
        let hint = think(&mut self.0, &arguments::board_of_numbers(cells, size)?);
        RawHint::of(&hint).as_ref().map(to_js).transpose()
    }
}

#[wasm_bindgen]
pub struct RawReview(Reviewer);

#[wasm_bindgen]
impl RawReview {
    pub fn start(text: &str) -> Result<Self> {
        Ok(Self(Reviewer::new(Game::parse(text)?)))
    }

    /// Grades moves for about this long, and at least one if any is left.
    pub fn advance(
        &mut self,
        coach: &mut RawCoach,
        milliseconds: f64,
    ) -> Result<Ts<RawReviewStep>> {
        let (end, mut moves) = (now() + milliseconds, Vec::new());
        while let Some((board, graded)) = self.0.grade_next(&mut coach.0) {
            moves.push(RawReviewedMove::of(&mut coach.0, &board, &graded));
            if now() > end {
                break;
            }
        }
        to_js(&RawReviewStep { moves, length: self.0.length() as u32, accuracy: self.0.accuracy() })
    }
}
