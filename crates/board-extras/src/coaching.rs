//! The coach's help with a board, and its verdicts for warnings.

use game2048_board_bindings::RawBoard;
use game2048_board_bindings::state::board_if_as_in;
use game2048_engine::Aid;
use game2048_engine::verdict::Grade;
use game2048_js::JsResult;
use wasm_bindgen::prelude::*;

/// Marks the coach's help with the board of `asked`. False if the game has left that board.
#[wasm_bindgen(js_name = acceptHelp)]
pub fn accept_help(
    board: &RawBoard,
    #[wasm_bindgen(unchecked_param_type = "RawGameState")] asked: &JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""hint" | "autoplay""#)] aid: &str,
) -> bool {
    let aid = if aid == Aid::Autoplay.name() { Aid::Autoplay } else { Aid::Hint };
    board.view.change(|controller| {
        board_if_as_in(asked, controller)
            .is_some_and(|tiles| controller.session.accept_help(aid, &tiles))
    })
}

/// Whether moves are to wait for the coach's verdicts.
#[wasm_bindgen(js_name = setWarnings)]
pub fn set_warnings(board: &RawBoard, is_on: bool) {
    if board.view.read(|controller| controller.warnings.is_on) != is_on {
        board.view.change(|controller| controller.set_warnings(is_on));
        run_waiting(board);
    }
}

/// The move for the coach to judge next.
#[wasm_bindgen(js_name = unjudgedMove, unchecked_return_type = "Direction | undefined")]
pub fn unjudged_move(board: &RawBoard) -> Option<String> {
    let direction = board
        .view
        .read(|controller| controller.warnings.unjudged(controller.session.game().board()));
    direction.map(|direction| direction.name().into())
}

/// Takes the grade of a move from the board of `asked`.
#[wasm_bindgen(js_name = acceptVerdict)]
pub fn accept_verdict(
    board: &RawBoard,
    #[wasm_bindgen(unchecked_param_type = "RawGameState")] asked: &JsValue,
    direction: &str,
    grade: &str,
) -> JsResult<()> {
    let (direction, is_mistake) =
        (direction.parse()?, Grade::named(grade).is_some_and(Grade::is_mistake));
    board.view.change(|controller| {
        if let Some(tiles) = board_if_as_in(asked, controller) {
            controller.warnings.note_verdict(&tiles, direction, is_mistake);
        }
    });
    run_waiting(board);
    Ok(())
}

/// Runs the commands that need wait no longer.
#[wasm_bindgen(js_name = runWaiting)]
pub fn run_waiting(board: &RawBoard) {
    while board.view.change(|controller| controller.run_waiting()) {}
}
