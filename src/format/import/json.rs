//! As much JSON as a board needs. A general parser would add float parsing, at 14 KB.

use super::is_space;
use crate::engine::error::{Error, Result, excerpt, invalid};

const DEEPEST: usize = 8;
const MOST_VALUES: usize = 4096;

pub(super) enum Json<'a> {
    /// A number, `null`, `true` or `false`, as written.
    Word(&'a str),
    Text(String),
    List(Vec<Json<'a>>),
    Object(Vec<(String, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// Reads the value that opens a text, and gives what follows it.
    pub(super) fn read(text: &'a str) -> Result<(Self, &'a str)> {
        let mut reader = Reader { rest: text, values: 0 };
        Ok((reader.value(0)?, reader.rest))
    }

    pub(super) fn field(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

struct Reader<'a> {
    rest: &'a str,
    values: usize,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Result<Json<'a>> {
        self.values += 1;
        if depth > DEEPEST || self.values > MOST_VALUES {
            return Err(invalid!("This JSON holds far more than a board of 8x8."));
        }
        if self.takes('[') {
            self.items(']', |reader| reader.value(depth + 1)).map(Json::List)
        } else if self.takes('{') {
            self.items('}', |reader| reader.field(depth + 1)).map(Json::Object)
        } else if self.takes('"') {
            self.text().map(Json::Text)
        } else {
            let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
            let (word, rest) = self.rest.split_at(self.rest.bytes().take_while(is_part).count());
            self.rest = rest;
            if word.is_empty() { Err(self.broken()) } else { Ok(Json::Word(word)) }
        }
    }

    fn field(&mut self, depth: usize) -> Result<(String, Json<'a>)> {
        match self.value(depth)? {
            Json::Text(name) if self.takes(':') => Ok((name, self.value(depth)?)),
            _ => Err(self.broken()),
        }
    }

    fn items<T>(&mut self, close: char, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.takes(close) {
            items.push(item(self)?);
            if !self.takes(',') && !self.rest.starts_with(close) {
                return Err(self.broken());
            }
        }
        Ok(items)
    }

    /// An escape keeps the character after its backslash, which is all that a nested save needs.
    fn text(&mut self) -> Result<String> {
        let (mut text, mut characters) = (String::new(), self.rest.chars());
        while let Some(character) = characters.next() {
            match character {
                '"' => {
                    self.rest = characters.as_str();
                    return Ok(text);
                }
                '\\' => text.extend(characters.next().filter(|escaped| !"nrt".contains(*escaped))),
                _ => text.push(character),
            }
        }
        self.rest = "";
        Err(self.broken())
    }

    fn takes(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start_matches(is_space);
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn broken(&self) -> Error {
        match excerpt(self.rest).as_str() {
            "" => invalid!("This JSON was cut short."),
            place => invalid!("This JSON is broken at \"{place}\"."),
        }
    }
}
