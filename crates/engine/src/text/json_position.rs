//! A position in JSON: an array, flat or nested, or a save of the original 2048.

use super::ascii::is_space;
use super::error::JsonError;
use super::identified::position;
use super::lenient_json::{self, Value};
use super::rows;
use crate::digits::whole_number;
use crate::error::{Error, PositionError, Result, excerpt};
use crate::record::Record;
use crate::{Board, Seed};

/// JSON opens a line, after any title.
pub(super) fn read(text: &str) -> Option<Result<Record>> {
    let mut rest = text;
    for _ in 0..8 {
        rest = rest.trim_start_matches(is_space);
        let (line, next) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        if line.starts_with(['[', '{']) {
            match lenient_json::read(rest) {
                Ok((json, after))
                    if after.chars().all(|end| is_space(end) || ".;`".contains(end)) =>
                {
                    return Some(game_in(&json).map_err(|error| refusal(rest, error)));
                }
                // A title in brackets, such as "[2048] my game".
                Ok((Value::Array(items), _)) if items.len() < 2 => {}
                Ok((_, after)) => {
                    let text = excerpt(after.trim_start_matches(is_space));
                    return Some(Err(refusal(rest, JsonError::TrailingText { text }.into())));
                }
                Err(error) => return Some(Err(refusal(rest, error))),
            }
        }
        rest = next;
    }
    None
}

/// Another app's JSON opens with a name or a word. Its faults as a board would only mislead.
fn refusal(json: &str, error: Error) -> Error {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let opens_with_word = (json.split_once('"'))
        .is_some_and(|(before, word)| !before.contains(is_digit) && !word.starts_with(is_digit));
    let may_be_save = json.contains("grid") && error != JsonError::TooLarge.into();
    if opens_with_word && !may_be_save { JsonError::NoGame.into() } else { error }
}

/// The game in the original 2048's `gameState`. Any other text, even another game, gives `None`.
pub fn read_original_save(text: &str) -> Option<Record> {
    let (json, after) = lenient_json::read(text).ok()?;
    game_state(&json).filter(|_| after.chars().all(is_space))?.ok()
}

fn game_in(json: &Value) -> Result<Record> {
    match (json.get("localStorage").or_else(|| json.get("gameState")), json) {
        // Storage holds the save as text. Each level's escapes double, so this ends soon.
        (Some(Value::Word(text)), _) => game_in(&lenient_json::read(text)?.0),
        (Some(inner), _) => game_in(inner),
        (None, Value::Array(items)) => position(rows::board_of(&lines_in(items)?)),
        (None, _) => game_state(json).ok_or(JsonError::NoGame)?,
    }
}

fn game_state(json: &Value) -> Option<Result<Record>> {
    let columns = json.get("grid")?.get("cells")?.as_array()?;
    let score = number_in(json.get("score").unwrap_or(&Value::Null), |text| {
        JsonError::BadScore { text }.into()
    });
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
        Value::Null => "0",
        Value::Word(word) => word,
        Value::Array(_) => "[…]",
        _ => "{…}",
    };
    let number = whole_number(word.strip_suffix(".0").unwrap_or(word));
    number.ok_or_else(|| refusal(excerpt(word)))
}

/// The original stores its grid column first.
fn transposed(columns: &[Vec<u64>]) -> Result<Board> {
    let sideways = rows::board_of(columns)?;
    let (width, height) = (sideways.size().rows(), sideways.size().columns());
    let cells: Vec<u64> = sideways.cells().collect();
    let row = |y| (0..width).map(|x| cells[x * height + y]).collect();
    rows::board_of(&(0..height).map(row).collect::<Vec<_>>())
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
