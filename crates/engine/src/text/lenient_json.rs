//! JSON as people paste it, and lists as programs print them: with trailing commas or none,
//! single quotes, bare words and text after them. No JSON library takes all of those.

use super::ascii::is_space;
use super::cell::QUOTES;
use super::error::JsonError;
use crate::error::{Error, Result, excerpt};

const DEEPEST: usize = 9;
/// Wasm memory never shrinks, so a huge document is refused before it is built.
const MOST_VALUES: usize = 1 << 13;

pub(super) enum Value {
    /// A string, or a number or other bare word as it was written, so that a message can quote it.
    Word(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub(super) fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().rfind(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub(super) fn as_array(&self) -> Option<&[Self]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }
}

/// Reads the value that opens a text, and gives what follows it.
pub(super) fn read(text: &str) -> Result<(Value, &str)> {
    let mut parser = Parser { rest: text, values: 0 };
    Ok((parser.value(0)?, parser.rest))
}

struct Parser<'a> {
    rest: &'a str,
    values: usize,
}

impl Parser<'_> {
    fn value(&mut self, depth: usize) -> Result<Value> {
        self.values += 1;
        if depth > DEEPEST || self.values > MOST_VALUES {
            return Err(JsonError::TooLarge.into());
        }
        if self.takes('[') {
            self.list(']', depth)
        } else if self.takes('(') {
            self.list(')', depth)
        } else if self.takes('{') {
            let mut fields = Vec::new();
            while self.has_more(!fields.is_empty(), '}')? {
                let name = self.word()?;
                self.expect(':')?;
                fields.push((name, self.value(depth + 1)?));
            }
            Ok(Value::Object(fields))
        } else {
            self.word().map(Value::Word)
        }
    }

    fn list(&mut self, end: char, depth: usize) -> Result<Value> {
        let (mut items, mut has_commas) = (Vec::new(), false);
        while self.has_more(has_commas, end)? {
            items.push(self.value(depth + 1)?);
            // NumPy and Go print no commas. The first gap shows which kind of list this is.
            has_commas |=
                items.len() == 1 && self.rest.trim_start_matches(is_space).starts_with(',');
        }
        Ok(Value::Array(items))
    }

    /// Goes to a list's next item, or past its end.
    fn has_more(&mut self, needs_comma: bool, end: char) -> Result<bool> {
        if self.takes(end) {
            return Ok(false);
        }
        if needs_comma {
            self.expect(',')?;
        }
        Ok(!self.takes(end))
    }

    fn word(&mut self) -> Result<String> {
        if let Some(quote) = QUOTES.into_iter().find(|&quote| self.takes(quote)) {
            return self.string(quote);
        }
        let is_in_word = |mark: &char| mark.is_ascii_alphanumeric() || "+-._·–—".contains(*mark);
        let word: String = self.rest.chars().take_while(is_in_word).collect();
        self.rest = self.rest.get(word.len()..).unwrap_or_default();
        if word.is_empty() { Err(self.refusal()) } else { Ok(word) }
    }

    /// The rest of a string. Only the escapes that a nested save needs are read.
    fn string(&mut self, quote: char) -> Result<String> {
        let (mut text, mut marks) = (String::new(), self.rest.chars());
        loop {
            match marks.next().ok_or(JsonError::CutShort)? {
                mark if mark == quote => break,
                '\\' => text
                    .extend(marks.next().filter(|mark| !matches!(mark, ..' ' | 'n' | 'r' | 't'))),
                // Such as the line break where a mail program wrapped the text.
                ..' ' => text.push(' '),
                mark => text.push(mark),
            }
        }
        self.rest = marks.as_str();
        Ok(text)
    }

    fn takes(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start_matches(is_space);
        let after = self.rest.strip_prefix([mark]);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        if self.takes(mark) { Ok(()) } else { Err(self.refusal()) }
    }

    fn refusal(&self) -> Error {
        match self.rest {
            "" => JsonError::CutShort.into(),
            rest => JsonError::Broken { text: excerpt(rest) }.into(),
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
            ("[2,true]", "\"true\" is not a tile: use 0, 2, 4, 8 and so on."),
            (r#"{"grid":{"cells":[]},"score":-1}"#, "\"-1\" is not a score."),
        ] {
            assert_eq!(Game::parse(text).unwrap_err().to_string(), message);
        }
    }
}
