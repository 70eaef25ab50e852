//! The coach's answers, in the shapes of `www/coach/types.ts`.

use game2048_coach::{Coach, GradedMove, Hint, Reason, Risk};
use game2048_engine::{Board, Direction, Game};
use game2048_js::fields::{array, object, set, sparse_object};
use wasm_bindgen::JsValue;

/// A number for each legal move.
fn by_direction(numbers: [Option<f32>; 4]) -> JsValue {
    sparse_object(&Direction::ALL.map(|way| (way.name(), numbers[way as usize].into())))
}

/// `undefined` if no move is left.
pub(crate) fn hint(hint: &Hint) -> JsValue {
    let (Some(direction), Some(reason)) = (hint.best(), hint.reason) else {
        return JsValue::UNDEFINED;
    };
    object(&[
        ("direction", direction.name().into()),
        ("values", by_direction(hint.values)),
        ("losses", by_direction(Direction::ALL.map(|direction| hint.loss(direction)))),
        ("depth", hint.depth.into()),
        ("trained", hint.is_trained.into()),
        ("reason", reason.name().into()),
        ("squares", array(hint.squares.iter())),
    ])
}

pub(crate) fn verdict(graded: &GradedMove) -> JsValue {
    let risk = |Risk { played, best, moves, .. }| {
        object(&[("played", played.into()), ("best", best.into()), ("moves", moves.into())])
    };
    sparse_object(&[
        ("played", graded.played.name().into()),
        ("best", graded.best.name().into()),
        ("loss", graded.loss.into()),
        ("grade", graded.grade.name().into()),
        ("reason", graded.reason.map(Reason::name).into()),
        ("squares", array(graded.squares.iter())),
        ("risk", graded.risk.map(risk).into()),
    ])
}

/// With two games that show the harm, if the coach finds them.
pub(crate) fn verdict_with_example(
    coach: &mut Coach,
    board: &Board,
    graded: &GradedMove,
) -> JsValue {
    let answer = verdict(graded);
    if let Some(games) = coach.example(board, graded) {
        let [played, best] = games.each_ref().map(Game::record);
        set(&answer, "example", &object(&[("played", played.into()), ("best", best.into())]));
    }
    answer
}
