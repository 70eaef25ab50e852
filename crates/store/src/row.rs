//! The one thing that is stored: a named body with a version. `docs/formats.md` gives the bytes.

use crate::version::Version;
use game2048_engine::envelope::{Reader, VERSION, Writer, damaged, ensure};
use game2048_engine::error::Result;

/// A row's key ends with this much of its text, which holds its checksum.
const KEY_ENDING: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Kept,
    /// Of a game that nobody has played. It stays out of the database and the lists.
    Draft,
    /// It has no body, and covers what was deleted.
    Deletion,
}

/// A row is never changed. A later one takes its place.
#[derive(Clone, Debug)]
pub struct Row {
    /// Such as `game:123` or `best:4x4`.
    pub name: String,
    /// When it was written, and never before a row that it replaces or a clearing that it knew.
    pub(crate) date: u64,
    pub(crate) version: Version,
    pub(crate) state: State,
    /// All of the above and the body, as it is stored.
    pub text: String,
    /// Where this copy is known to be: in `localStorage`, and in the database.
    pub(crate) is_local: bool,
    pub(crate) is_filed: bool,
}

impl Row {
    pub(crate) fn new(
        name: &str,
        date: u64,
        version: Version,
        state: State,
        body: &dyn Fn(&mut Writer),
    ) -> Self {
        let mut writer = Writer::of_version(VERSION);
        writer.text(name);
        writer.numbers(&[date, state as u64, version.0.len() as u64]);
        writer.numbers(version.0.as_flattened());
        body(&mut writer);
        let (name, text) = (name.into(), writer.finish());
        Self { name, date, version, state, text, is_local: false, is_filed: false }
    }

    pub fn decode(text: &str) -> Result<Self> {
        let mut row = Self::read_head(&mut Reader::open(text)?)?;
        row.text = text.into();
        Ok(row)
    }

    fn read_head(reader: &mut Reader) -> Result<Self> {
        ensure(reader.version() == VERSION)?;
        let (name, date) = (reader.text()?, reader.number()?);
        let states = [State::Kept, State::Draft, State::Deletion];
        let state = *states.get(usize::from(reader.byte()?)).ok_or_else(damaged)?;
        let version = Version(reader.list(Reader::numbers)?);
        Ok(Self {
            name,
            date,
            version,
            state,
            text: String::new(),
            is_local: false,
            is_filed: false,
        })
    }

    /// A reader at the start of the body.
    pub(crate) fn body(&self) -> Result<Reader> {
        let mut reader = Reader::open(&self.text)?;
        Self::read_head(&mut reader)?;
        Ok(reader)
    }

    /// The same body under another date and version.
    pub(crate) fn rewritten(&self, date: u64, version: Version) -> Self {
        let body = self.body().map(Reader::into_rest).unwrap_or_default();
        Self::new(&self.name, date, version, self.state, &|writer| writer.bytes(&body))
    }

    /// Tells this row from the others of its name.
    pub fn key(&self) -> String {
        let ending = self.text.get(self.text.len().saturating_sub(KEY_ENDING)..);
        format!("{}:{}", self.name, ending.unwrap_or_default())
    }

    /// Whether it makes the other row needless. Every row covers itself.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let is_as_late =
            |one: &Self, two: &Self| one.date >= two.date && one.version.covers(&two.version);
        self.name == other.name
            && is_as_late(self, other)
            && (!is_as_late(other, self) || self.text >= other.text)
    }
}

/// The name in a row's [key](Row::key).
pub(crate) fn name_in(key: &str) -> &str {
    key.get(..key.len().saturating_sub(KEY_ENDING + 1)).unwrap_or_default()
}

/// Rows as one text, a line each, which is how they reach the database and the other modules.
pub fn to_lines<'a>(rows: impl IntoIterator<Item = &'a Row>) -> String {
    let mut lines = String::new();
    for row in rows {
        lines.push_str(&row.text);
        lines.push('\n');
    }
    lines
}
