//! One board's rows, and the two stores behind them. `localStorage` answers at once, and has the
//! rows that a board needs to open. The database has them all.
//!
//! A key in `localStorage` is written once and never changed, so tabs cannot overwrite each other.

use crate::row::{Row, State, name_in, to_lines};
use crate::rows::Rows;
use crate::storage::Storage;
use crate::values::game_name;
use game2048_engine::ErrorKind;

const ROWS: &str = "row:";
/// The most names in one transaction, besides those that the board asks for.
const BATCH: usize = 200;
/// Another tab may still be showing a game that has left its slot.
const GAME_STAYS_MS: u64 = 600_000;
const TRY_STAYS_MS: u64 = 2 * 86_400_000;
/// How the names begin of the rows that there may be thousands of.
const OF_A_GAME: &[&str] = &["game", "review"];
const OF_A_TRY: &[&str] = &["try", "challenge", "slot:daily", "slot:challenge"];

#[derive(Default)]
pub struct Store {
    pub(crate) rows: Rows,
    /// `None` keeps nothing.
    pub(crate) local: Option<Box<dyn Storage>>,
    /// Rows that are still in `localStorage`, until what covers them is safe.
    covered: Vec<Row>,
    /// Keys in `localStorage` that cannot be read, each with the reason.
    unreadable: Vec<(String, ErrorKind)>,
    /// The keys of the rows in the transaction that is under way.
    filing: Vec<String>,
    /// Whether a write to `localStorage` has failed since the last transaction.
    pub(crate) is_full: bool,
}

/// What the database is to hold under one name.
pub struct Filing {
    pub lines: String,
    /// That of its latest row, by which a clearing finds it.
    pub date: u64,
    /// Whether all its rows are deletions. A full disk then drops the name, to make room.
    pub is_deleted: bool,
}

fn local_key(key: &str) -> String {
    format!("{ROWS}{key}")
}

fn is_any(row: &Row, starts: &[&str]) -> bool {
    starts.iter().any(|start| row.name.starts_with(start))
}

impl Store {
    pub fn new(local: Option<Box<dyn Storage>>) -> Self {
        let mut store = Self { local, ..Self::default() };
        store.refresh();
        store
    }

    pub(crate) fn keeps(&self) -> bool {
        self.local.is_some()
    }

    /// When everything was last cleared, or 0.
    pub fn cleared(&self) -> u64 {
        self.rows.cleared()
    }

    /// Takes in what other tabs have written to `localStorage`.
    pub(crate) fn refresh(&mut self) {
        let Some(local) = self.local.take() else { return };
        self.unreadable.clear();
        self.covered.clear();
        for row in self.rows.iter_mut() {
            row.is_local = false;
        }
        for key in local.keys_after(ROWS) {
            if let Some(known) = self.rows.find(&key) {
                known.is_local = true;
            } else if let Some(text) = local.get(&local_key(&key)) {
                match Row::decode(&text) {
                    Ok(row) if row.key() == key => self.join(Row { is_local: true, ..row }),
                    refused => {
                        let reason = refused.err().map_or(ErrorKind::Damaged, |error| error.kind());
                        self.unreadable.push((key, reason));
                    }
                }
            }
        }
        self.local = Some(local);
    }

    fn join(&mut self, row: Row) {
        self.covered.extend(self.rows.join(row).into_iter().filter(|row| row.is_local));
    }

    /// Takes in rows as [`to_lines`] wrote them. Games go to the database alone, since there may be
    /// thousands. The rest is small, and goes to `localStorage` at once.
    pub(crate) fn take(&mut self, lines: &str) {
        for row in lines.split(['\n']).filter_map(|line| Row::decode(line).ok()) {
            if is_any(&row, OF_A_GAME) && row.state != State::Deletion {
                self.join(row);
            } else {
                self.put(row);
            }
        }
    }

    /// Saves a row, and only then removes what it covers. So a tab that is killed leaves one of them.
    pub(crate) fn put(&mut self, row: Row) {
        let (key, is_deletion) = (row.key(), row.state == State::Deletion);
        self.join(row);
        // A deletion makes its own room.
        if !self.write_local(&key) && is_deletion {
            self.remove_covered(true);
            self.write_local(&key);
        }
        self.remove_covered(false);
    }

    fn write_local(&mut self, key: &str) -> bool {
        let (Some(local), Some(row)) = (&self.local, self.rows.find(key)) else { return true };
        row.is_local = row.is_local || local.set(&local_key(key), &row.text);
        self.is_full |= !row.is_local;
        row.is_local
    }

    /// `makes_room` also removes what only a deletion in memory covers.
    fn remove_covered(&mut self, makes_room: bool) {
        let Self { local: Some(local), rows, covered, .. } = self else { return };
        let is_safe = |row: &Row| {
            row.is_local || row.is_filed || (makes_room && row.state == State::Deletion)
        };
        covered.retain(|old| {
            let goes = rows.named(&old.name).all(is_safe);
            if goes {
                local.remove(&local_key(&old.key()));
            }
            !goes
        });
    }

    /// Whether `localStorage` has this row now. A tab that replaces a row removes it.
    pub(crate) fn has_local(&self, key: &str) -> bool {
        self.local.as_ref().is_some_and(|local| local.get(&local_key(key)).is_some())
    }

    /// Why a row of this name in `localStorage` could not be read, if there is one.
    pub(crate) fn unreadable(&self, name: &str) -> Option<ErrorKind> {
        self.unreadable.iter().find(|(key, _)| name_in(key) == name).map(|&(_, reason)| reason)
    }

    /// Whether a closed tab would lose some play.
    pub fn has_unsaved(&self) -> bool {
        self.unfiled().any(|row| !row.is_local)
    }

    fn unfiled(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_filed && row.state != State::Draft)
    }

    /// The names for the next transaction: those that are wanted, and some that the database lacks.
    pub(crate) fn begin_filing(&mut self, mut names: Vec<String>) -> Vec<String> {
        self.filing.clear();
        for row in self.unfiled().take(BATCH) {
            add_name(&mut names, row.name.clone());
        }
        names
    }

    /// Joins with what the database has under a name, inside its transaction. `None` if that may stay.
    pub fn file(&mut self, name: &str, stored: &str) -> Option<Filing> {
        // What cannot be read is written back as it was.
        let mut lines = String::new();
        let mut count = 0;
        for line in stored.split(['\n']) {
            match Row::decode(line) {
                Ok(row) => {
                    let key = row.key();
                    self.join(row);
                    if let Some(known) = self.rows.find(&key) {
                        known.is_filed = true;
                        count += 1;
                    }
                }
                Err(_) if line.is_empty() => {}
                Err(_) => lines = lines + line + "\n",
            }
        }
        let kept = self.rows.named(name).filter(|row| row.state != State::Draft);
        self.filing.extend(kept.clone().map(Row::key));
        lines.push_str(&to_lines(kept.clone()));
        (kept.clone().count() > count).then(|| Filing {
            lines,
            date: self.rows.date_for(name, 0),
            is_deleted: self.rows.live(name).next().is_none(),
        })
    }

    /// The transaction has committed.
    pub(crate) fn end_filing(&mut self) {
        for key in std::mem::take(&mut self.filing) {
            if let Some(row) = self.rows.find(&key) {
                row.is_filed = true;
            }
        }
        self.remove_covered(false);
    }

    /// Whether the database lacks rows that had no place in a transaction on these names.
    pub(crate) fn has_backlog(&self, names: &[String]) -> bool {
        self.unfiled().any(|row| !names.contains(&row.name))
    }

    /// Leaves in `localStorage` what a board needs to open, and lets go of all else that the
    /// database has. The `wanted` names stay in memory.
    pub(crate) fn tidy(&mut self, wanted: &[String], now: u64) {
        let is_short = std::mem::take(&mut self.is_full) || !self.keeps();
        let is_recent = |row: &Row, stays: u64| !is_short && row.date + stays > now;
        let is_lasting = |row: &Row| {
            !is_any(row, OF_A_GAME) && (!is_any(row, OF_A_TRY) || is_recent(row, TRY_STAYS_MS))
        };
        let mut games = Vec::new();
        for row in self.rows.iter().filter(|row| is_any(row, &["slot"]) && is_lasting(row)) {
            let game = self.rows.occupant(&row.name);
            for id in [game.id, game.displaced, game.previous] {
                games.push(game_name(id));
            }
        }
        let is_needed = |row: &Row| is_lasting(row) || games.contains(&row.name);
        let keeps = self.keeps();
        let gone = self.rows.remove(&|row| {
            let is_safe = row.is_filed || row.state == State::Draft || !keeps;
            let is_shown = row.is_local && is_recent(row, GAME_STAYS_MS);
            is_safe && !is_shown && !is_needed(row) && !wanted.contains(&row.name)
        });
        let Some(local) = &self.local else { return };
        for row in gone.iter().filter(|row| row.is_local) {
            local.remove(&local_key(&row.key()));
        }
        for row in self.rows.iter_mut().filter(|row| !row.is_local && is_needed(row)) {
            row.is_local = local.set(&local_key(&row.key()), &row.text);
        }
    }
}

pub(crate) fn add_name(names: &mut Vec<String>, name: String) {
    if !names.contains(&name) {
        names.push(name);
    }
}
