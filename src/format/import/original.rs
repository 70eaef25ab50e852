//! A position in JSON: an array, flat or nested, or a save of the original 2048.

use super::json::Json;
use super::{is_space, position, rows, whole_number};
use crate::engine::error::{Result, excerpt, invalid};
use crate::engine::record::Record;
use crate::{Board, Seed};

/// JSON opens a line, after any title.
pub(super) fn read(text: &str) -> Option<Result<Record>> {
    let mut rest = text;
    for _ in 0..8 {
        rest = rest.trim_start_matches(is_space);
        let (line, next) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        if line.starts_with(['[', '{']) {
            match Json::read(rest) {
                Ok((json, after))
                    if after.chars().all(|end| is_space(end) || ".;`".contains(end)) =>
                {
                    return Some(game_in(&json));
                }
                // A title in brackets, such as "[2048] my game".
                Ok((Json::List(items), _)) if items.len() < 2 => {}
                Ok((_, after)) => {
                    let after = excerpt(after.trim_start_matches(is_space));
                    return Some(Err(invalid!("This JSON is followed by \"{after}\".")));
                }
                Err(error) => return Some(Err(error)),
            }
        }
        rest = next;
    }
    None
}

fn game_in(json: &Json<'_>) -> Result<Record> {
    if let Some(inner) = json.field("localStorage").or_else(|| json.field("gameState")) {
        return match inner {
            // Storage holds the save as text. Each level's escapes double, so this ends soon.
            Json::Text(text) => game_in(&Json::read(text)?.0),
            _ => game_in(inner),
        };
    }
    match (json, json.field("grid").and_then(|grid| grid.field("cells"))) {
        (Json::List(items), _) => position(rows::board_of(&lines_in(items)?)),
        (_, Some(Json::List(columns))) => {
            let score = json.field("score").map_or(Ok(0), |score| number_in(score, "a score"))?;
            Record::given(transposed(&lines_in(columns)?)?, score, Seed::fresh()?)
        }
        _ => Err(invalid!("This JSON holds no game: it has no array of cells and no \"grid\".")),
    }
}

/// A flat array is one line.
fn lines_in(items: &[Json<'_>]) -> Result<Vec<Vec<u64>>> {
    let cell = |item: &Json<'_>| number_in(item.field("value").unwrap_or(item), "a tile");
    let line = |items: &[Json<'_>]| items.iter().map(cell).collect::<Result<Vec<u64>>>();
    if !matches!(items.first(), Some(Json::List(_))) {
        return Ok(vec![line(items)?]);
    }
    let nested = |item: &Json<'_>| match item {
        Json::List(items) => line(items),
        _ => Err(invalid!("This JSON mixes rows with single cells.")),
    };
    items.iter().map(nested).collect()
}

fn number_in(json: &Json<'_>, what: &str) -> Result<u64> {
    let word = match json {
        Json::Word("null") => "0",
        Json::Word(word) => word,
        Json::Text(text) => text,
        Json::List(_) => "[…]",
        Json::Object(_) => "{…}",
    };
    let number = whole_number(word.strip_suffix(".0").unwrap_or(word));
    number.ok_or_else(|| invalid!("\"{}\" is not {what}.", excerpt(word)))
}

/// The original stores its grid column first.
fn transposed(columns: &[Vec<u64>]) -> Result<Board> {
    let sideways = rows::board_of(columns)?;
    let (width, height) = (sideways.size().rows(), sideways.size().columns());
    let cells: Vec<u64> = sideways.cells().collect();
    let row = |y| (0..width).map(|x| cells[x * height + y]).collect();
    rows::board_of(&(0..height).map(row).collect::<Vec<_>>())
}
