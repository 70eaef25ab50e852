//! A board's hold on its game's row: which row it shows, and what version its next write has.

use crate::entry::hides;
use crate::row::{Row, State};
use crate::rows::Rows;
use crate::version::Version;
use game2048_engine::envelope::Writer;

#[derive(Default)]
pub(crate) struct Hold {
    /// The key of the row on show. It is empty until the game has one.
    pub key: String,
    version: Version,
    date: u64,
    /// The versions of the lines that this one hides, which the next write covers too.
    hidden: Version,
    /// This board's name in versions. Its writes under one name each cover the one before.
    writer: u64,
    /// The date of a change that has no row yet.
    pub changed: Option<u64>,
}

/// What has become of the row on show.
pub(crate) enum Fate<'a> {
    Stands,
    ContinuesIn(&'a Row),
    Deleted,
}

impl Hold {
    pub(crate) fn new(writer: u64) -> Self {
        Self { writer, ..Self::default() }
    }

    /// Takes up a stored row, or with `None` a game that has none.
    pub(crate) fn take_up(&mut self, row: Option<&Row>, rows: &Rows) {
        let version = row.map(|row| row.version.clone()).unwrap_or_default();
        let has_own_last = version.count(self.writer) >= self.version.count(self.writer);
        *self = Self { version, ..Self::new(self.writer + u64::from(!has_own_last)) };
        let Some(row) = row else { return };
        (self.key, self.date) = (row.key(), row.date);
        for sibling in rows.live(&row.name) {
            if sibling.text != row.text && hides(row, sibling) {
                self.hidden.merge(&sibling.version);
            }
        }
    }

    /// The row for the change that is waiting, if there is one.
    pub(crate) fn next_row(
        &mut self,
        name: &str,
        state: State,
        body: &dyn Fn(&mut Writer),
    ) -> Option<Row> {
        self.date = self.changed.take()?;
        self.version.merge(&std::mem::take(&mut self.hidden));
        self.version.raise(self.writer, self.version.count(self.writer) + 1);
        Some(self.row(name, state, body))
    }

    /// The row for a change that the clock made. It keeps its version and nearly its date, so a
    /// deletion that this board has not heard of still covers it.
    pub(crate) fn amended_row(
        &mut self,
        name: &str,
        state: State,
        body: &dyn Fn(&mut Writer),
    ) -> Row {
        self.date += 1;
        self.row(name, state, body)
    }

    fn row(&mut self, name: &str, state: State, body: &dyn Fn(&mut Writer)) -> Row {
        let row = Row::new(name, self.date, self.version.clone(), state, body);
        self.key = row.key();
        row
    }

    /// A board follows a later version of its row, or a sibling that has gone further on its line.
    pub(crate) fn fate<'a>(&self, name: &str, rows: &'a Rows) -> Fate<'a> {
        let own = rows.live(name).find(|row| row.key() == self.key);
        let continues = |row: &&Row| match own {
            Some(own) => row.text != own.text && hides(row, own),
            None => row.version.covers(&self.version),
        };
        match rows.live(name).filter(continues).max_by_key(|row| row.date) {
            Some(row) => Fate::ContinuesIn(row),
            None if own.is_some() || self.key.is_empty() => Fate::Stands,
            None => Fate::Deleted,
        }
    }
}
