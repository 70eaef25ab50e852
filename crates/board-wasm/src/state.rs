//! All that the element shows or tells of its game, at one moment.

use game2048_board::controller::GameController;
use game2048_engine::Board;
use game2048_engine::daily::date_of;
use game2048_engine::outcome::Ending;
use game2048_js::clock::{now, today, utc_day};
use game2048_js::fields::{aid_names, array, cell_values, get, number, object};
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
    let (game, summary) = (session.game(), session.saved().summary());
    let (rules, log) = (game.rules(), &summary.log);
    object(&[
        ("cells", array(cell_values(game.board()))),
        ("position", position_of(game.board()).into()),
        ("rows", game.size().rows().into()),
        ("columns", game.size().columns().into()),
        ("goal", number(rules.goal())),
        ("moveLimit", number(rules.move_limit().unwrap_or(0))),
        ("timeLimit", number(rules.time_limit().unwrap_or(0))),
        ("score", number(game.score())),
        ("best", number(session.best())),
        ("firstMove", number(game.first_move())),
        ("moves", number(game.moves())),
        ("length", number(game.length())),
        ("aids", array(aid_names(game.aids()))),
        ("kind", summary.kind().into()),
        ("daily", date_of(log.daily).as_deref().into()),
        ("isPastDay", (log.daily > 0 && log.daily < utc_day().min(today())).into()),
        ("challengeScore", log.challenge.as_ref().map(|other| number(other.score)).into()),
        ("verdict", summary.verdict().filter(|_| game.is_over()).into()),
        ("ending", game.ending().map(Ending::name).into()),
        ("won", game.is_won().into()),
        ("over", game.is_over().into()),
        ("showsWin", controller.shows_win().into()),
        ("showsResult", controller.shows_result().into()),
        ("canUndo", session.can_undo(now()).into()),
        ("canFollow", game.can_follow().into()),
        ("canTakeBack", session.can_take_back().into()),
        ("canGoBack", (session.can_go_back() && controller.settings.can_restart).into()),
        ("isBest", session.is_new_best().into()),
        ("isRetry", log.is_retry.into()),
        ("isBeginner", session.is_beginner().into()),
        ("hasClockStarted", (log.deadline > 0).into()),
    ])
}

fn position_of(board: &Board) -> String {
    let mut text = board.size().to_string();
    text.extend(board.ranks().iter().map(|&rank| char::from(b'0' + rank)));
    text
}

/// The game's board, if it is still the one in an earlier state.
pub(crate) fn board_if_as_in(state: &JsValue, controller: &GameController) -> Option<Board> {
    let board = *controller.session.game().board();
    (get(state, "position").as_string()? == position_of(&board)).then_some(board)
}
