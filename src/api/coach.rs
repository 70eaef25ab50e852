//! The coach, for JavaScript.

use super::arguments;
use super::types::to_js;
use crate::coach::{Coach, GradedMove, Hint, Reason, Reviewer, Risk, SearchLimits, weights};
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
    #[tsify(type = "Direction")]
    direction: &'static str,
    values: RawByDirection,
    losses: RawByDirection,
    depth: u32,
    trained: bool,
    #[tsify(
        type = r#""only-move" | "take-corner" | "leave-corner" | "join" | "fill-edge" | "line-up" | "keep-corner" | "outlook""#
    )]
    reason: &'static str,
    squares: Vec<usize>,
}

impl RawHint {
    fn of(hint: &Hint) -> Option<Self> {
        Some(Self {
            direction: hint.best()?.name(),
            values: hint.values.into(),
            losses: Direction::ALL.map(|direction| hint.loss(direction)).into(),
            depth: hint.depth,
            trained: hint.is_trained,
            reason: hint.reason?.name(),
            squares: hint.squares.iter().collect(),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct RawReviewedMove {
    #[tsify(type = "Direction")]
    played: &'static str,
    #[tsify(type = "Direction")]
    best: &'static str,
    loss: f32,
    #[tsify(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)]
    grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "RawReason")]
    reason: Option<&'static str>,
    squares: Vec<usize>,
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
    fn of(graded: &GradedMove) -> Self {
        Self {
            played: graded.played.name(),
            best: graded.best.name(),
            loss: graded.loss,
            grade: graded.grade.name(),
            reason: graded.reason.map(Reason::name),
            squares: graded.squares.iter().collect(),
            risk: graded.risk.map(|Risk { played, best, moves, .. }| RawRisk {
                played,
                best,
                moves,
            }),
            example: None,
        }
    }

    fn with_example(coach: &mut Coach, board: &Board, graded: &GradedMove) -> Self {
        let example = coach.example(board, graded).map(|games| games.map(|game| game.record()));
        Self {
            example: example.map(|[played, best]| RawExample { played, best }),
            ..Self::of(graded)
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct RawReviewStep {
    /// The newly judged moves.
    moves: Vec<RawReviewedMove>,
    /// The number of moves in the whole game.
    length: u32,
    /// These are of all the moves judged so far.
    accuracy: f64,
    moments: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "RawReason")]
    fault: Option<&'static str>,
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawCoach(Coach);

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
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

    pub fn advise(&mut self, cells: &[f64], size: Option<String>) -> Result<Option<Ts<RawHint>>> {
        self.answer(cells, size, &Coach::advise)
    }

    /// A paced hint that is never a mistake, so that a game's mistakes are all the player's.
    #[wasm_bindgen(js_name = autoplayHint)]
    pub fn autoplay_hint(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        average_milliseconds: f64,
    ) -> Result<Option<Ts<RawHint>>> {
        self.answer(cells, size, &|coach, board| {
            let hint = coach.paced_hint(board, average_milliseconds);
            coach.checked(board, hint)
        })
    }

    /// As a review gives it.
    pub fn judge(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        direction: &str,
    ) -> Result<Ts<RawReviewedMove>> {
        let (board, graded) = self.verdict(cells, size, direction)?;
        to_js(&RawReviewedMove::with_example(&mut self.0, &board, &graded))
    }

    /// The same with no example, which takes longer to find than the verdict does.
    #[wasm_bindgen(js_name = judgeQuickly)]
    pub fn judge_quickly(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        direction: &str,
    ) -> Result<Ts<RawReviewedMove>> {
        to_js(&RawReviewedMove::of(&self.verdict(cells, size, direction)?.1))
    }

    #[wasm_bindgen(js_name = slowMistakes, unchecked_return_type = "Direction[]")]
    pub fn slow_mistakes(&mut self, cells: &[f64], size: Option<String>) -> Result<Vec<String>> {
        let mistakes = self.0.slow_mistakes(&arguments::board_of_numbers(cells, size)?);
        Ok(mistakes.into_iter().map(|direction| direction.name().into()).collect())
    }

    fn verdict(
        &mut self,
        cells: &[f64],
        size: Option<String>,
        direction: &str,
    ) -> Result<(Board, GradedMove)> {
        let board = arguments::board_of_numbers(cells, size)?;
        Ok((board, self.0.judge(&board, direction.parse()?)?))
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

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawReview(Reviewer);

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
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
            moves.push(RawReviewedMove::with_example(&mut coach.0, &board, &graded));
            if now() > end {
                break;
            }
        }
        to_js(&RawReviewStep {
            moves,
            length: self.0.length() as u32,
            accuracy: self.0.accuracy(),
            moments: self.0.moments(),
            fault: self.0.fault().map(Reason::name),
        })
    }
}
