//! JSON as people paste it: with trailing commas, odd spaces, bare words and text after it.
//! It is rewritten as strict JSON, which `serde_json` reads.

use super::error::JsonError;
use super::is_space;
use crate::engine::error::{Result, excerpt};
use serde_json::Value;
use std::str::Chars;

const DEEPEST: usize = 9;
/// Wasm memory never shrinks, so a huge document is refused before it is built.
const MOST_TOKENS: usize = 1 << 14;

/// Reads the value that opens a text, and gives what follows it. Numbers and other bare words
/// but `null` come as strings, so that a message can quote them as they were written.
pub(super) fn read(text: &str) -> Result<(Value, &str)> {
    let (strict, after) = to_strict(text)?;
    match serde_json::from_str(&strict) {
        Ok(value) => Ok((value, after)),
        Err(error) if error.is_eof() => Err(JsonError::CutShort.into()),
        Err(error) => {
            let place = strict.get(error.column().saturating_sub(1)..).unwrap_or(&strict);
            Err(JsonError::Broken { text: excerpt(&place.replace('"', "")) }.into())
        }
    }
}

/// The first value on one line, and the text after it.
fn to_strict(text: &str) -> Result<(String, &str)> {
    let is_in_word = |mark: char| mark.is_ascii_alphanumeric() || "+-.".contains(mark);
    let (mut strict, mut rest, mut depth) = (String::new(), text, 0usize);
    for _ in 0..MOST_TOKENS {
        rest = rest.trim_start_matches(is_space);
        let (word, after_word) =
            rest.split_at(rest.find(|mark| !is_in_word(mark)).unwrap_or(rest.len()));
        let mut characters = after_word.chars();
        match word {
            "" => match characters.next() {
                None => return Ok((strict, "")),
                Some('"') => copy_string(&mut characters, &mut strict),
                Some(',')
                    if characters.as_str().trim_start_matches(is_space).starts_with([']', '}']) => {
                }
                Some(mark) => {
                    strict.push(mark);
                    depth += usize::from(matches!(mark, '[' | '{'));
                    depth = depth.saturating_sub(usize::from(matches!(mark, ']' | '}')));
                }
            },
            "null" => strict.push_str(word),
            _ => strict.extend(["\"", word, "\""]),
        }
        rest = characters.as_str();
        match depth {
            0 => return Ok((strict, rest)),
            1..=DEEPEST => {}
            _ => break,
        }
    }
    Err(JsonError::TooLarge.into())
}

/// Copies a string whose opening quote was just taken. Only the escapes that a nested save
/// needs are kept.
fn copy_string(characters: &mut Chars<'_>, strict: &mut String) {
    strict.push('"');
    while let Some(character) = characters.next() {
        match character {
            '"' => return strict.push('"'),
            '\\' => match characters.next() {
                Some(escaped @ ('"' | '\\')) => strict.extend(['\\', escaped]),
                other => strict.extend(other.filter(|&mark| mark >= ' ' && !"nrt".contains(mark))),
            },
            // Such as the line break where a mail program wrapped the text.
            ..' ' => strict.push(' '),
            _ => strict.push(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn loose_json_gives_the_same_board() {
        let board = |text: &str| Game::parse(text).map(|game| *game.board());
        let clean = board("2 0 0 / 0 4 0 / 0 0 8");
        assert!(clean.is_ok());
        for text in [
            "[[2,0,0,],[0,4,0],[0,0,8],\n]",
            "[2,\u{a0}0,0,\u{200b}0,04,0,null,\"0\",8.0];",
            "[WIP] my game\n[2,0,0,0,4,0,0,0,8]",
            r#"{"grid":{"cells":[[2,0,0],[0,4,0],[0,0,8]]},"won":False,"file":"C:\users"}"#,
            "{\"gameState\":\"{\\\"grid\\\":\n{\\\"cells\\\":\\n[[2,0,0],[0,4,0],[0,0,8]]}}\"}",
        ] {
            assert_eq!(board(text), clean, "{text}");
        }
    }

    #[test]
    fn broken_json_is_refused_with_its_cause() {
        for (text, message) in [
            ("[2,0 4,8]", "This JSON is broken at \"4,8]\"."),
            ("[2,é]", "This JSON is broken at \"é]\"."),
            ("{\"grid\":\"ab", "This JSON was cut short."),
            ("[2,true]", "\"true\" is not a tile."),
            (r#"{"grid":{"cells":[]},"score":-1}"#, "\"-1\" is not a score."),
        ] {
            assert_eq!(Game::parse(text).unwrap_err().to_string(), message);
        }
    }
}
