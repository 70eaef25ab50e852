//! All that the element shows or tells of its game, at one moment.

use crate::dom::now;
use crate::engine::outcome::Ending;
use crate::input::controller::GameController;
use crate::{Aid, Aids, Board};
use wasm_bindgen::prelude::*;

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawGameState {
    #[wasm_bindgen(readonly)]
    pub rows: usize,
    #[wasm_bindgen(readonly)]
    pub columns: usize,
    #[wasm_bindgen(readonly)]
    pub goal: f64,
    /// 0 is no limit.
    #[wasm_bindgen(readonly, js_name = moveLimit)]
    pub move_limit: u32,
    #[wasm_bindgen(readonly, js_name = timeLimit)]
    pub time_limit: u32,
    #[wasm_bindgen(readonly)]
    pub score: f64,
    #[wasm_bindgen(readonly)]
    pub best: f64,
    #[wasm_bindgen(readonly, js_name = firstMove)]
    pub first_move: f64,
    #[wasm_bindgen(readonly)]
    pub moves: f64,
    #[wasm_bindgen(readonly)]
    pub length: f64,
    /// A daily game's day, counted from 1970, or 0.
    #[wasm_bindgen(readonly)]
    pub day: f64,
    #[wasm_bindgen(readonly)]
    pub won: bool,
    #[wasm_bindgen(readonly)]
    pub over: bool,
    #[wasm_bindgen(readonly, js_name = showsWin)]
    pub shows_win: bool,
    #[wasm_bindgen(readonly, js_name = canUndo)]
    pub can_undo: bool,
    #[wasm_bindgen(readonly, js_name = canFollow)]
    pub can_follow: bool,
    #[wasm_bindgen(readonly, js_name = canTakeBack)]
    pub can_take_back: bool,
    #[wasm_bindgen(readonly, js_name = showsResult)]
    pub shows_result: bool,
    #[wasm_bindgen(readonly, js_name = isBest)]
    pub is_best: bool,
    /// Whether the player has yet to merge a few tiles under these rules.
    #[wasm_bindgen(readonly, js_name = isBeginner)]
    pub is_beginner: bool,
    /// Whether a time limit has started to run.
    #[wasm_bindgen(readonly, js_name = hasClockStarted)]
    pub has_clock_started: bool,
    #[wasm_bindgen(readonly, js_name = isRetry)]
    pub is_retry: bool,
    #[wasm_bindgen(readonly, js_name = canGoBack)]
    pub can_go_back: bool,
    #[wasm_bindgen(readonly, js_name = challengeScore)]
    pub challenge_score: Option<f64>,
    kind: &'static str,
    verdict: Option<&'static str>,
    ending: Option<Ending>,
    aids: Aids,
    board: Board,
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawGameState {
    /// Tile values in reading order, 0 for empty.
    #[wasm_bindgen(getter, unchecked_return_type = "number[]")]
    pub fn cells(&self) -> Vec<JsValue> {
        self.board.cells().map(|value| (value as f64).into()).collect()
    }

    #[wasm_bindgen(getter, unchecked_return_type = r#""stuck" | "moves" | "time" | undefined"#)]
    pub fn ending(&self) -> Option<String> {
        self.ending.map(|ending| ending.name().into())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "RawKind")]
    pub fn kind(&self) -> String {
        self.kind.into()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "RawVerdict | undefined")]
    pub fn verdict(&self) -> Option<String> {
        self.verdict.map(Into::into)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Aid[]")]
    pub fn aids(&self) -> Vec<JsValue> {
        aid_names(self.aids)
    }
}

pub(super) fn aid_names(aids: Aids) -> Vec<JsValue> {
    aids.iter().map(Aid::name).map(JsValue::from).collect()
}

impl RawGameState {
    pub(super) fn of(controller: &GameController) -> Self {
        let session = &controller.session;
        let (game, summary) = (session.game(), session.saved().summary());
        Self {
            rows: game.size().rows(),
            columns: game.size().columns(),
            goal: game.rules().goal() as f64,
            move_limit: game.rules().move_limit,
            time_limit: game.rules().time_limit,
            score: game.score() as f64,
            best: session.best() as f64,
            first_move: game.first_move() as f64,
            moves: game.moves() as f64,
            length: game.length() as f64,
            day: summary.log.daily as f64,
            won: game.is_won(),
            over: game.is_over(),
            shows_win: controller.shows_win(),
            ending: game.ending(),
            can_undo: session.can_undo(now()),
            can_follow: game.can_follow(),
            can_take_back: session.can_take_back(),
            shows_result: controller.shows_result(),
            is_best: session.is_new_best(),
            has_clock_started: summary.log.deadline > 0,
            is_retry: summary.log.is_retry,
            can_go_back: session.can_go_back() && controller.settings.can_restart,
            challenge_score: summary.log.challenge.as_ref().map(|it| it.score as f64),
            kind: summary.kind(),
            verdict: summary.verdict().filter(|_| game.is_over()),
            is_beginner: session.is_beginner(),
            aids: game.aids(),
            board: *game.board(),
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }
}
