//! The readers of pasted text, for JavaScript.

use super::types::to_js;
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::format::import::{self, identify, identify::Identified};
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
    },
    Sprint,
    Lesson {
        number: u32,
    },
}

fn encoded(record: Record) -> String {
    record.encode(record.line.moves.len())
}

/// Any text that holds a game, as a record that is yet to be replayed.
#[wasm_bindgen(js_name = rawToRecord)]
pub fn to_record(text: &str) -> Result<String> {
    import::read(text).map(encoded)
}

/// Whether a text that starts like this is a backup.
#[wasm_bindgen(js_name = rawIsBackup)]
pub fn is_backup(start: &str) -> bool {
    identify::is_backup(start)
}

/// What a link, a pasted text or a file holds.
#[wasm_bindgen(js_name = rawIdentify)]
pub fn identify_text(text: &str) -> Result<Ts<RawIdentified>> {
    to_js(&match identify::identify(text)? {
        Identified::Backup => RawIdentified::Backup,
        Identified::Daily { date } => RawIdentified::Daily { date },
        Identified::Seed { seed, size } => {
            RawIdentified::Seed { seed: seed.get() as f64, size: size.to_string() }
        }
        Identified::Position(record) => RawIdentified::Position { record: encoded(record) },
        Identified::Challenge(record) => RawIdentified::Challenge { record: encoded(record) },
        Identified::Sprint => RawIdentified::Sprint,
        Identified::Lesson(number) => RawIdentified::Lesson { number },
        Identified::Replay(record) => RawIdentified::Replay { record: encoded(record) },
    })
}
