//! What the board tells the element.

use game2048_board::controller::Feedback;
use game2048_js::fields::{Fields, array, number};
use game2048_store::{Problem, SessionEvent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RawProblem = "damaged-save" | "newer-save" | "restored" | "cannot-start";

export type RawUpdate =
  // The cells have been painted.
  | { kind: "painted"; state: RawGameState }

  // What to show or say.
  | { kind: "slid"; gain: number; merges: number[]; newSquare: number; wins: boolean }
  | { kind: "blocked" | "warned" | "unwarned"; direction: Direction }
  | { kind: "waiting"; ms: number }
  | { kind: "readRow"; row: number }
  | { kind: "readSquare"; row: number; column: number }
  | { kind: "confirmed" | "returned" | "began" | "acted" | "wantsHint" | "asksAgain" }

  // What has happened to the game.
  | { kind: "started" | "changed"; score: number }
  | { kind: "moved"; score: number; direction: Direction; gain: number }
  | { kind: "won"; score: number; record: string }
  | { kind: "ended"; score: number; record: string; reason: "stuck" | "moves" | "time" }
  | { kind: "needsSync" }
  | { kind: "failed"; problem: RawProblem };
"#;

#[wasm_bindgen]
extern "C" {
    /// The function that is called with each `RawUpdate`.
    #[wasm_bindgen(typescript_type = "(update: RawUpdate) => void")]
    pub type Updates;

    #[wasm_bindgen(method)]
    fn call(this: &Updates, receiver: &JsValue, update: Fields);
}

impl Updates {
    fn send(&self, kind: &str, update: Fields) {
        update.text("kind", Some(kind));
        self.call(&JsValue::UNDEFINED, update);
    }

    pub(crate) fn painted(&self, state: JsValue) {
        let update = Fields::new();
        update.value("state", state);
        self.send("painted", update);
    }

    pub(crate) fn feedback(&self, feedback: &Feedback) {
        let update = Fields::new();
        let kind = match *feedback {
            Feedback::Slid(ref outcome) => {
                update.number("gain", outcome.gain);
                update.value("merges", array(outcome.merges().map(|(_, value)| number(value))));
                update.number("newSquare", outcome.spawn.square() as u64);
                update.flag("wins", outcome.wins);
                "slid"
            }
            Feedback::Blocked(direction) => {
                update.text("direction", Some(direction.name()));
                "blocked"
            }
            Feedback::Warned(direction) => {
                update.text("direction", Some(direction.name()));
                "warned"
            }
            Feedback::Unwarned(direction) => {
                update.text("direction", Some(direction.name()));
                "unwarned"
            }
            Feedback::Waiting(ms) => {
                update.number("ms", ms);
                "waiting"
            }
            Feedback::ReadRow(row) => {
                update.number("row", row as u64);
                "readRow"
            }
            Feedback::ReadSquare { row, column } => {
                update.number("row", row as u64);
                update.number("column", column as u64);
                "readSquare"
            }
            Feedback::Confirmed => "confirmed",
            Feedback::Returned => "returned",
            Feedback::Began => "began",
            Feedback::Acted => "acted",
            Feedback::WantsHint => "wantsHint",
            Feedback::AsksAgain => "asksAgain",
        };
        self.send(kind, update);
    }

    pub(crate) fn event(&self, event: &SessionEvent, score: u64) {
        let update = Fields::new();
        update.number("score", score);
        let kind = match event {
            SessionEvent::Start => "started",
            SessionEvent::Change => "changed",
            SessionEvent::Move { direction, gain } => {
                update.text("direction", Some(direction.name()));
                update.number("gain", *gain);
                "moved"
            }
            SessionEvent::Win { record } => {
                update.text("record", Some(record));
                "won"
            }
            SessionEvent::Over { reason, record } => {
                update.text("record", Some(record));
                update.text("reason", Some(reason.name()));
                "ended"
            }
            SessionEvent::NeedsSync => "needsSync",
            SessionEvent::Problem(problem) => {
                update.text("problem", Some(problem_code(*problem)));
                "failed"
            }
        };
        self.send(kind, update);
    }
}

fn problem_code(problem: Problem) -> &'static str {
    match problem {
        Problem::DamagedSave => "damaged-save",
        Problem::NewerSave => "newer-save",
        Problem::Restored => "restored",
        Problem::CannotStart => "cannot-start",
    }
}
