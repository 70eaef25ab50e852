//! What the board tells the element.

use super::state::RawGameState;
use crate::dom::{BoardView, Observer};
use crate::input::controller::Feedback;
use crate::save::{Problem, SessionEvent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RawProblem = "not-saved" | "damaged-save" | "newer-save" | "restored" | "cannot-start";

export interface RawObserver {
  /** The cells have been painted. The receiver frees the state. */
  painted(state: RawGameState): void;

  slid(gain: number, merges: Float64Array, newSquare: number, wins: boolean): void;
  blocked(direction: Direction): void;
  confirmed(): void;
  returned(): void;
  began(): void;
  readRow(row: number): void;
  readSquare(row: number, column: number): void;
  acted(): void;
  wantsHint(): void;

  started(score: number): void;
  moved(score: number, direction: Direction, gain: number): void;
  won(score: number, record: string): void;
  ended(score: number, record: string, reason: "stuck" | "moves" | "time"): void;
  changed(score: number): void;
  needsSync(): void;
  failed(problem: RawProblem): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RawObserver")]
    pub type RawObserver;

    #[wasm_bindgen(method)]
    fn painted(this: &RawObserver, state: RawGameState);

    #[wasm_bindgen(method)]
    fn slid(this: &RawObserver, gain: f64, merges: &[f64], new_square: usize, wins: bool);
    #[wasm_bindgen(method)]
    fn blocked(this: &RawObserver, direction: &str);
    #[wasm_bindgen(method)]
    fn confirmed(this: &RawObserver);
    #[wasm_bindgen(method)]
    fn returned(this: &RawObserver);
    #[wasm_bindgen(method)]
    fn began(this: &RawObserver);
    #[wasm_bindgen(method, js_name = readRow)]
    fn read_row(this: &RawObserver, row: usize);
    #[wasm_bindgen(method, js_name = readSquare)]
    fn read_square(this: &RawObserver, row: usize, column: usize);
    #[wasm_bindgen(method)]
    fn acted(this: &RawObserver);
    #[wasm_bindgen(method, js_name = wantsHint)]
    fn wants_hint(this: &RawObserver);

    #[wasm_bindgen(method)]
    fn started(this: &RawObserver, score: f64);
    #[wasm_bindgen(method)]
    fn moved(this: &RawObserver, score: f64, direction: &str, gain: f64);
    #[wasm_bindgen(method)]
    fn won(this: &RawObserver, score: f64, record: &str);
    #[wasm_bindgen(method)]
    fn ended(this: &RawObserver, score: f64, record: &str, reason: &str);
    #[wasm_bindgen(method)]
    fn changed(this: &RawObserver, score: f64);
    #[wasm_bindgen(method, js_name = needsSync)]
    fn needs_sync(this: &RawObserver);
    #[wasm_bindgen(method)]
    fn failed(this: &RawObserver, problem: &str);
}

impl Observer for RawObserver {
    fn update(&self, view: &BoardView) {
        self.painted(view.read(RawGameState::of));
    }

    fn feedback(&self, feedback: Feedback) {
        match feedback {
            Feedback::Slid(outcome) => {
                let merges: Vec<f64> = outcome.merges().map(|(_, value)| value as f64).collect();
                self.slid(outcome.gain as f64, &merges, outcome.spawn.square(), outcome.wins);
            }
            Feedback::Blocked(direction) => self.blocked(direction.name()),
            Feedback::Confirmed => self.confirmed(),
            Feedback::Returned => self.returned(),
            Feedback::Began => self.began(),
            Feedback::ReadRow(row) => self.read_row(row),
            Feedback::ReadSquare { row, column } => self.read_square(row, column),
            Feedback::Acted => self.acted(),
            Feedback::WantsHint => self.wants_hint(),
        }
    }

    fn event(&self, event: SessionEvent, score: u64) {
        let score = score as f64;
        match event {
            SessionEvent::Start => self.started(score),
            SessionEvent::Move { direction, gain } => {
                self.moved(score, direction.name(), gain as f64)
            }
            SessionEvent::Win { record } => self.won(score, &record),
            SessionEvent::Over { reason, record } => self.ended(score, &record, reason.name()),
            SessionEvent::Change => self.changed(score),
            SessionEvent::NeedsSync => self.needs_sync(),
            SessionEvent::Problem(problem) => self.failed(match problem {
                Problem::NotSaved => "not-saved",
                Problem::DamagedSave => "damaged-save",
                Problem::NewerSave => "newer-save",
                Problem::Restored => "restored",
                Problem::CannotStart => "cannot-start",
            }),
        }
    }
}
