//! A position in JSON: an array, flat or nested, or a save of the original 2048.

use super::ascii::is_space;
use super::cell::{is_empty_mark, number};
use super::error::{ImportError, JsonError};
use super::identified::position;
use super::lenient_json::{self, Value};
use super::rows::has_row;
use super::table::board_of;
use crate::error::{Error, PositionError, Result, excerpt};
use crate::record::Record;
use crate::{Board, Seed, Size};

/// JSON opens a line after any title, or follows a name, as in `array([[`.
pub(super) fn read(text: &str) -> Option<Result<Record>> {
    let text = text.trim_matches(is_space);
    let mut rest = text;
    for _ in 0..8 {
        let (line, next) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        if let Some(at) = opening(line, rest.contains("grid") && rest.contains("cells")) {
            let (before, json) = text.split_at(text.len() - rest.len() + at);
            match lenient_json::read(json) {
                // A title in brackets, or one row to a line.
                Ok((value, after)) if is_one_row(&value) && (before, after) != ("", "") => {}
                Ok((value, after)) => {
                    let game = game_in(&value).map_err(|error| refusal(json, error));
                    return Some(game.and_then(|game| ensure_alone(before, after).and(Ok(game))));
                }
                Err(error) if at == 0 || error == JsonError::CutShort.into() => {
                    return Some(Err(refusal(json, error)));
                }
                Err(_) => {}
            }
        }
        rest = next.trim_start_matches(is_space);
    }
    None
}

/// A save is read from its brace or not at all, since its lists are columns.
fn opening(line: &str, is_save: bool) -> Option<usize> {
    if line.starts_with(['[', '{']) {
        return Some(0);
    }
    // A console prints a stored save as a string.
    let marks: &[&str] = if is_save { &["'{\"", "\"{\\", "{"] } else { &["[", "(("] };
    marks.iter().filter_map(|mark| line.find(mark)).min()
}

fn is_one_row(json: &Value) -> bool {
    let is_flat = |items: &[Value]| items.iter().all(|item| item.as_array().is_none());
    json.as_array().is_some_and(|items| items.len() <= Size::LARGEST.columns() && is_flat(items))
}

/// A board may have a title, a score under it, and an ending such as `, dtype=int16)`.
fn ensure_alone(before: &str, after: &str) -> Result<()> {
    if has_row(before) || has_row(after) || after.contains(['[', '{']) || after.contains("((") {
        return Err(ImportError::TwoBoards.into());
    }
    let ending = after.lines().next().unwrap_or("").split(',').next().unwrap_or("");
    match ending.trim_start_matches(|mark| is_space(mark) || ".;`'\")}".contains(mark)) {
        "" => Ok(()),
        text => Err(JsonError::TrailingText { text: excerpt(text) }.into()),
    }
}

/// Another app's JSON has words, and no list of numbers around them. Its faults as a board
/// would only mislead.
fn refusal(json: &str, error: Error) -> Error {
    let outside_objects = json.split('{').next().unwrap_or("");
    let has_cells = outside_objects.contains(|mark: char| mark.is_ascii_digit());
    let may_be_save = json.contains("grid") && error != JsonError::TooLarge.into();
    if json.contains('"') && !has_cells && !may_be_save { JsonError::NoGame.into() } else { error }
}

/// The game in the original 2048's `gameState`. Any other text, even another game, gives `None`.
pub fn read_original_save(text: &str) -> Option<Record> {
    let (json, after) = lenient_json::read(text).ok()?;
    game_state(&json).filter(|_| after.chars().all(is_space))?.ok()
}

fn game_in(json: &Value) -> Result<Record> {
    match (json.get("localStorage").or_else(|| json.get("gameState")), json) {
        (Some(inner), _) => game_in(inner),
        // Storage holds the save as text. Each level's escapes double, so this ends soon.
        (None, Value::Word(text)) if text.trim_start().starts_with(['{', '[']) => {
            game_in(&lenient_json::read(text)?.0)
        }
        (None, Value::Array(items)) => position(board_of(&lines_in(items)?)),
        (None, _) => game_state(json).ok_or(JsonError::NoGame)?,
    }
}

fn game_state(json: &Value) -> Option<Result<Record>> {
    let columns = json.get("grid")?.get("cells")?.as_array()?;
    let read_score = |score| number_in(score, |text| JsonError::BadScore { text }.into());
    let score = json.get("score").map_or(Ok(0), read_score);
    Some(
        score.and_then(|score| {
            Record::given(transposed(&lines_in(columns)?)?, score, Seed::fresh()?)
        }),
    )
}

/// A flat array is one line.
fn lines_in(items: &[Value]) -> Result<Vec<Vec<u64>>> {
    let cell = |item: &Value| {
        number_in(item.get("value").unwrap_or(item), |text| PositionError::BadTile { text }.into())
    };
    let line = |items: &[Value]| items.iter().map(cell).collect::<Result<Vec<u64>>>();
    if !matches!(items.first(), Some(Value::Array(_))) {
        return Ok(vec![line(items)?]);
    }
    items.iter().map(|item| line(item.as_array().ok_or(JsonError::MixedRows)?)).collect()
}

fn number_in(json: &Value, refusal: fn(String) -> Error) -> Result<u64> {
    let word = match json {
        Value::Word(word) if is_empty_mark(word) => "0",
        Value::Word(word) => word,
        Value::Array(_) => "[…]",
        _ => "{…}",
    };
    number(word).ok_or_else(|| refusal(excerpt(word)))
}

/// The original stores its grid column first.
fn transposed(columns: &[Vec<u64>]) -> Result<Board> {
    let sideways = board_of(columns)?;
    let (width, height) = (sideways.size().rows(), sideways.size().columns());
    let cells: Vec<u64> = sideways.cells().collect();
    let row = |y| (0..width).map(|x| cells[x * height + y]).collect();
    board_of(&(0..height).map(row).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::read_original_save;

    #[test]
    fn only_a_game_state_is_an_original_save() {
        let save = r#"{"grid":{"cells":[[{"value":2},4,null],[0,0,0],[0,0,0]]},"score":12}"#;
        let start = read_original_save(save).unwrap().start.unwrap();
        assert_eq!((start.board.to_rows().as_str(), start.score), ("2 0 0\n4 0 0\n0 0 0", 12));
        for text in ["", "null", "[2,0,0,0,0,0,0,0,0]", "1002000000000000", "#seed=1", &save[..30]]
        {
            assert_eq!(read_original_save(text), None, "{text}");
        }
    }
}
