//! The readers of pasted text, for JavaScript.

use super::types::to_js;
use crate::engine::daily::day_of;
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::format::import::{self, identify, identify::Identified};
use crate::save::kind::Challenge;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RawIdentified {
    Backup,
    Daily {
        #[tsify(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        date: Option<String>,
    },
    Seed {
        seed: f64,
        size: String,
    },
    Position {
        record: String,
    },
    Replay {
        record: String,
    },
    Challenge {
        record: String,
        /// The day, if these are a daily game's tiles.
        day: Option<f64>,
        answer: Option<String>,
        #[tsify(type = "RawVerdict | undefined")]
        verdict: Option<&'static str>,
    },
    Sprint,
    Lesson {
        number: u32,
    },
}

fn encoded(record: Record) -> String {
    record.encode(record.line.moves.len())
}

fn challenge(record: String, answer: Option<Box<Record>>) -> Result<RawIdentified> {
    let read = Challenge::read(&record);
    let day = read.as_ref().ok().and_then(|read| read.day(day_of(js_sys::Date::now() as u64)));
    let verdict = answer.clone().map(|answer| read?.judge(*answer)).transpose()?;
    let (day, answer) = (day.map(|day| day as f64), answer.map(|answer| encoded(*answer)));
    Ok(RawIdentified::Challenge { record, day, answer, verdict })
}

/// Any text that holds a game, as a record that is yet to be replayed.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private, js_name = rawToRecord))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen(js_name = rawToRecord))]
pub fn to_record(text: &str) -> Result<String> {
    import::read(text).map(encoded)
}

/// Whether a text that starts like this is a backup.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private, js_name = rawIsBackup))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen(js_name = rawIsBackup))]
pub fn is_backup(start: &str) -> bool {
    identify::is_backup(start)
}

/// What a link, a pasted text or a file holds.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private, js_name = rawIdentify))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen(js_name = rawIdentify))]
pub fn identify_text(text: &str) -> Result<Ts<RawIdentified>> {
    to_js(&match identify::identify(text)? {
        Identified::Backup => RawIdentified::Backup,
        Identified::Daily { date } => RawIdentified::Daily { date },
        Identified::Seed { seed, size } => {
            RawIdentified::Seed { seed: seed.get() as f64, size: size.to_string() }
        }
        Identified::Position(record) => RawIdentified::Position { record: encoded(record) },
        Identified::Challenge(record, answer) => challenge(encoded(record), answer)?,
        Identified::Sprint => RawIdentified::Sprint,
        Identified::Lesson(number) => RawIdentified::Lesson { number },
        Identified::Replay(record) => RawIdentified::Replay { record: encoded(record) },
    })
}
