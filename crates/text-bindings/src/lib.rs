//! The readers of pasted text, for JavaScript.
#![cfg(target_arch = "wasm32")]

use game2048_engine::challenge::Challenge;
use game2048_engine::daily::date_of;
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::text::{self, Identified, backup};
use game2048_js::clock::utc_day;
use game2048_js::fields::{number, sparse_object};
use game2048_js::{JsResult, arguments};
use wasm_bindgen::prelude::*;

fn encoded(record: Record) -> String {
    record.encode(record.line.moves.len())
}

fn challenge(record: String, answer: Option<Box<Record>>) -> Result<JsValue> {
    let read = Challenge::read(&record);
    let date = read.as_ref().ok().and_then(|read| date_of(read.day(utc_day())?));
    let verdict = answer.clone().map(|answer| read?.judge(*answer)).transpose()?;
    let answer = answer.map(|answer| encoded(*answer));
    Ok(of_kind(
        "challenge",
        &[
            ("record", record.into()),
            ("date", date.into()),
            ("answer", answer.into()),
            ("verdict", verdict.into()),
        ],
    ))
}

fn of_kind(kind: &str, fields: &[(&str, JsValue)]) -> JsValue {
    sparse_object(&[&[("kind", kind.into())], fields].concat())
}

/// Any text that holds a game, as a record that is yet to be replayed.
#[wasm_bindgen(js_name = rawToRecord)]
pub fn to_record(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> JsResult<String> {
    Ok(encoded(text::read(&arguments::text(text)?, utc_day())?))
}

/// Whether a text that starts like this is a backup.
#[wasm_bindgen(js_name = rawIsBackup)]
pub fn is_backup(start: &str) -> bool {
    backup::is_backup(start)
}

/// What a link, a pasted text or a file holds. `www/engine/text.ts` has the shapes.
#[wasm_bindgen(js_name = rawIdentify, unchecked_return_type = "unknown")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> JsResult<JsValue> {
    Ok(match text::identify(&arguments::text(text)?)? {
        Identified::Backup => of_kind("backup", &[]),
        Identified::Daily { date } => of_kind("daily", &[("date", date.into())]),
        Identified::Seed { seed, size } => {
            of_kind("seed", &[("seed", number(seed.get())), ("size", size.to_string().into())])
        }
        Identified::Position(record) => of_kind("position", &[("record", encoded(record).into())]),
        Identified::Replay(record) => of_kind("replay", &[("record", encoded(record).into())]),
        Identified::Challenge(record, answer) => challenge(encoded(record), answer)?,
        Identified::Sprint => of_kind("sprint", &[]),
        Identified::Endgame(number) => of_kind("endgame", &[("number", number.into())]),
        Identified::Lesson(number) => of_kind("lesson", &[("number", number.into())]),
    })
}
