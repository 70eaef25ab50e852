//! What the board tells the element.

use game2048_board::controller::Feedback;
use game2048_js::fields::{number, object, set};
use game2048_store::save::{Problem, SessionEvent};
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RawProblem = "not-saved" | "damaged-save" | "newer-save" | "restored" | "cannot-start";

export type RawUpdate =
  // The cells have been painted.
  | { kind: "painted"; state: RawGameState }

  // What to show or say.
  | { kind: "slid"; gain: number; merges: number[]; newSquare: number; wins: boolean }
  | { kind: "blocked" | "warned"; direction: Direction }
  | { kind: "waiting"; ms: number }
  | { kind: "readRow"; row: number }
  | { kind: "readSquare"; row: number; column: number }
  | { kind: "confirmed" | "returned" | "began" | "acted" | "wantsHint" }

  // What has happened to the game.
  | { kind: "started" | "changed"; score: number }
  | { kind: "moved"; score: number; direction: Direction; gain: number }
  | { kind: "won"; score: number; record: string }
  | { kind: "ended"; score: number; record: string; reason: "stuck" | "moves" | "time" }
  | { kind: "needsSync" }
  | { kind: "failed"; problem: RawProblem };
"#;

/// Calls a JavaScript function with each `RawUpdate`.
pub(crate) struct Updates(pub Function);

impl Updates {
    fn send(&self, kind: &str, fields: &[(&str, JsValue)]) {
        let update = object(fields);
        set(&update, "kind", &kind.into());
        if let Err(error) = self.0.call1(&JsValue::UNDEFINED, &update) {
            wasm_bindgen::throw_val(error);
        }
    }

    pub(crate) fn painted(&self, state: JsValue) {
        self.send("painted", &[("state", state)]);
    }

    pub(crate) fn feedback(&self, feedback: Feedback) {
        match feedback {
            Feedback::Slid(outcome) => {
                let merges: Array = outcome.merges().map(|(_, value)| number(value)).collect();
                let fields = [
                    ("gain", number(outcome.gain)),
                    ("merges", merges.into()),
                    ("newSquare", outcome.spawn.square().into()),
                    ("wins", outcome.wins.into()),
                ];
                self.send("slid", &fields);
            }
            Feedback::Blocked(direction) => {
                self.send("blocked", &[("direction", direction.name().into())]);
            }
            Feedback::Warned(direction) => {
                self.send("warned", &[("direction", direction.name().into())]);
            }
            Feedback::Waiting(ms) => self.send("waiting", &[("ms", number(ms))]),
            Feedback::ReadRow(row) => self.send("readRow", &[("row", row.into())]),
            Feedback::ReadSquare { row, column } => {
                self.send("readSquare", &[("row", row.into()), ("column", column.into())]);
            }
            Feedback::Confirmed => self.send("confirmed", &[]),
            Feedback::Returned => self.send("returned", &[]),
            Feedback::Began => self.send("began", &[]),
            Feedback::Acted => self.send("acted", &[]),
            Feedback::WantsHint => self.send("wantsHint", &[]),
        }
    }

    pub(crate) fn event(&self, event: SessionEvent, score: u64) {
        let score = ("score", number(score));
        match event {
            SessionEvent::Start => self.send("started", &[score]),
            SessionEvent::Change => self.send("changed", &[score]),
            SessionEvent::Move { direction, gain } => {
                let direction = ("direction", direction.name().into());
                self.send("moved", &[score, direction, ("gain", number(gain))]);
            }
            SessionEvent::Win { record } => self.send("won", &[score, ("record", record.into())]),
            SessionEvent::Over { reason, record } => {
                let reason = ("reason", reason.name().into());
                self.send("ended", &[score, ("record", record.into()), reason]);
            }
            SessionEvent::NeedsSync => self.send("needsSync", &[]),
            SessionEvent::Problem(problem) => {
                self.send("failed", &[("problem", problem_code(problem).into())]);
            }
        }
    }
}

fn problem_code(problem: Problem) -> &'static str {
    match problem {
        Problem::NotSaved => "not-saved",
        Problem::DamagedSave => "damaged-save",
        Problem::NewerSave => "newer-save",
        Problem::Restored => "restored",
        Problem::CannotStart => "cannot-start",
    }
}
