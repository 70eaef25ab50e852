//! The library's answers, in the shapes of `www/library/types.ts`.

use game2048_engine::daily::date_of;
use game2048_engine::tile::value_of;
use game2048_js::clock::midnight;
use game2048_js::fields::{aid_names, array, cell_values, number, object, set, sparse_object};
use game2048_store::Summary;
use game2048_store::library::Library;
use game2048_store::library::lines::Line;
use game2048_store::library::review::Mistake;
use game2048_store::library::stats::{FaultStats, Stats, TileStats};
use std::borrow::Cow;
use wasm_bindgen::JsValue;

pub(crate) fn game(library: &Library, line: &Line) -> JsValue {
    let summary @ Summary { log, standing } = &line.summary;
    let (rules, tile) = (standing.rules, value_of(standing.top_rank));
    let challenge = log.rival.map(|rival| {
        sparse_object(&[
            ("record", library.rival_record(line).into()),
            ("score", number(rival.score)),
            ("verdict", summary.verdict().into()),
        ])
    });
    let game = sparse_object(&[
        ("id", line.id.as_str().into()),
        ("kind", summary.slot().kind().into()),
        ("size", rules.size().to_string().into()),
        ("goal", number(rules.goal())),
        ("moveLimit", rules.move_limit().map(number).into()),
        ("timeLimit", rules.time_limit().map(number).into()),
        ("score", number(standing.score)),
        ("tile", number(tile)),
        ("moves", number(standing.moves)),
        ("won", (tile >= rules.goal()).into()),
        ("over", standing.is_over.into()),
        ("aids", array(aid_names(standing.aids))),
        ("started", number(log.started)),
        ("updated", number(log.updated)),
        ("time", number(log.played)),
        ("late", log.is_late.into()),
        ("retry", log.is_retry.into()),
        ("challenge", challenge.into()),
        ("current", library.is_current(line).into()),
        ("replay", line.has_replay.into()),
    ]);
    set(&game, "daily", &date_of(log.daily).into());
    game
}

pub(crate) fn games(library: &Library, lines: &[Cow<'_, Line>]) -> JsValue {
    array(lines.iter().map(|line| game(library, line)))
}

pub(crate) fn stats(stats: Stats) -> JsValue {
    let tile = |&TileStats { tile, games, fastest }: &TileStats| {
        sparse_object(&[
            ("tile", number(tile)),
            ("games", games.into()),
            ("fastest", fastest.map(number).into()),
        ])
    };
    let fault = |FaultStats { reason, rates, trend }| {
        sparse_object(&[
            ("reason", JsValue::from_str(reason)),
            ("rates", array(rates)),
            ("trend", trend.into()),
        ])
    };
    sparse_object(&[
        ("games", stats.games.into()),
        ("finished", stats.finished.into()),
        ("time", number(stats.time)),
        ("tiles", array(stats.tiles.iter().map(tile))),
        ("scores", array(stats.scores.into_iter().map(number))),
        ("accuracies", array(stats.accuracies)),
        ("fault", stats.fault.map(fault).into()),
        ("streak", stats.streak.into()),
        ("longestStreak", stats.longest_streak.into()),
    ])
}

pub(crate) fn mistake(mistake: &Mistake) -> JsValue {
    object(&[
        ("size", mistake.board.size().to_string().into()),
        ("cells", array(cell_values(&mistake.board))),
        ("played", mistake.played.name().into()),
        ("solved", mistake.solved.into()),
        ("due", mistake.is_due(midnight()).into()),
    ])
}
