//! All that the element shows or tells of its game, at one moment.

use game2048_board::controller::GameController;
use game2048_engine::Board;
use game2048_engine::daily::date_of;
use game2048_engine::outcome::Ending;
use game2048_js::clock::{today, utc_day};
use game2048_js::fields::{Fields, aid_names, array, cell_values, get};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface RawGameState {
  /** Tile values in reading order, 0 for empty. */
  cells: number[];
  /** The same text for the same tiles on the same size. */
  position: string;
  rows: number;
  columns: number;
  goal: number;
  /** Here and below, 0 is no limit. */
  moveLimit: number;
  timeLimit: number;
  score: number;
  best: number;
  firstMove: number;
  moves: number;
  length: number;
  aids: Aid[];
  kind: "ordinary" | "daily" | "sprint" | "challenge";
  /** A daily game's date. */
  daily: string | undefined;
  /** Whether that day is over, both in UTC and on the player's calendar. */
  isPastDay: boolean;
  challengeScore: number | undefined;
  verdict: "won" | "lost" | "tied" | undefined;
  ending: "stuck" | "moves" | "time" | undefined;
  won: boolean;
  over: boolean;
  showsWin: boolean;
  showsResult: boolean;
  canUndo: boolean;
  canFollow: boolean;
  canTakeBack: boolean;
  canGoBack: boolean;
  isBest: boolean;
  isRetry: boolean;
  /** Whether the player has yet to merge a few tiles under these rules. */
  isBeginner: boolean;
  /** Whether a time limit has started to run. */
  hasClockStarted: boolean;
}
"#;

pub(crate) fn state_of(controller: &GameController) -> JsValue {
    let session = &controller.session;
    let (game, summary) = (session.game(), session.play.summary());
    let (rules, log) = (game.rules(), &summary.log);
    let state = Fields::new();
    state.value("cells", array(cell_values(game.board())));
    state.text("position", Some(&position_of(game.board())));
    state.number("rows", game.size().rows() as u64);
    state.number("columns", game.size().columns() as u64);
    state.number("goal", rules.goal());
    state.number("moveLimit", rules.move_limit().unwrap_or(0));
    state.number("timeLimit", rules.time_limit().unwrap_or(0));
    state.number("score", game.score());
    state.number("best", session.best());
    state.number("firstMove", game.first_move());
    state.number("moves", game.moves());
    state.number("length", game.length());
    state.value("aids", array(aid_names(game.aids())));
    state.text("kind", Some(summary.slot().kind()));
    state.text("daily", date_of(log.daily).as_deref());
    state.flag("isPastDay", log.is_late || (1..utc_day().min(today())).contains(&log.daily));
    if let Some(rival) = log.rival {
        state.number("challengeScore", rival.score);
    }
    state.text("verdict", summary.verdict().filter(|_| game.is_over()));
    state.text("ending", game.ending().map(Ending::name));
    state.flag("won", game.is_won());
    state.flag("over", game.is_over());
    state.flag("showsWin", controller.shows_win());
    state.flag("showsResult", controller.shows_result());
    state.flag("canUndo", session.can_undo());
    state.flag("canFollow", game.can_follow());
    state.flag("canTakeBack", session.can_take_back());
    state.flag("canGoBack", session.can_go_back() && controller.settings.can_restart);
    state.flag("isBest", session.is_new_best());
    state.flag("isRetry", log.is_retry);
    state.flag("isBeginner", session.is_beginner());
    state.flag("hasClockStarted", log.deadline > 0);
    state.into()
}

fn position_of(board: &Board) -> String {
    let mut text = format!("{}", board.size());
    text.extend(board.ranks().iter().map(|&rank| char::from(b'0' + rank)));
    text
}

/// The game's board, if it is still the one in an earlier state.
pub fn board_if_as_in(state: &JsValue, controller: &GameController) -> Option<Board> {
    let board = *controller.session.game().board();
    (get(state, "position").as_string()? == position_of(&board)).then_some(board)
}
