//! Bringing a backup in. The work comes in small steps, so that a large one freezes no page.

use super::backup::{BackupReader, Line, at_line};
use super::backup_line::Item;
use super::database::{Database, DatabaseResult};
use super::facts::{Facts, merge};
use super::transaction::{Restored, Transaction};
use crate::save::entry::{Entry, verified};
use game2048_engine::error::{Error, Result};
use game2048_engine::replay::Replay;
use std::collections::VecDeque;

const MOVES_PER_STEP: usize = 100_000;

#[derive(Default)]
pub struct Import {
    reader: BackupReader,
    lines: VecDeque<Line>,
    /// The game that is being replayed, with its line's number.
    replaying: Option<(usize, Entry, Replay)>,
    /// Checked, and waiting for a transaction that commits.
    checked: Facts,
    /// It waits for the backup's end, since it names games.
    restored: Restored,
    has_ended: bool,
    /// How many of the games were news to the library.
    stored: usize,
    /// Why each line that was left out could not be read.
    pub skipped: Vec<Error>,
}

impl Import {
    /// Takes the next piece of the text, or with `None` its end.
    pub fn read(&mut self, piece: Option<&str>) -> Result<()> {
        self.has_ended = piece.is_none();
        match piece {
            Some(piece) => self.lines.extend(self.reader.read(piece)?),
            None => self.lines.extend(self.reader.end_line()?),
        }
        Ok(())
    }

    /// Checks one line, or part of a long game. False once all that was read has been checked.
    pub fn step(&mut self) -> bool {
        if let Some((number, entry, mut replay)) = self.replaying.take() {
            if replay.advance(MOVES_PER_STEP) == Ok(false) {
                self.replaying = Some((number, entry, replay));
            } else {
                match verified(&entry.summary, replay) {
                    Ok(game) => {
                        self.add_game(Entry { record: Some(game.as_record().clone()), ..entry })
                    }
                    Err(error) => self.skipped.push(at_line(number, error)),
                }
            }
            return true;
        }
        let Some(line) = self.lines.pop_front() else { return false };
        match line.item() {
            Ok(Item::Game(mut entry)) => match entry.record.take() {
                Some(record) => self.replaying = Some((line.number, entry, Replay::new(record))),
                None => self.add_game(entry),
            },
            Ok(Item::Facts(facts)) => self.add(facts),
            Ok(Item::Slot(slot, id)) => self.restored.slots.push((slot, id)),
            Ok(Item::Preference(name, value)) => self.restored.preferences.push((name, value)),
            Err(error) if line.is_counted => self.skipped.push(error),
            Err(_) => {}
        }
        true
    }

    fn add_game(&mut self, entry: Entry) {
        self.add(Facts::of(Default::default(), [entry]));
    }

    fn add(&mut self, facts: Facts) {
        self.checked = merge(std::mem::take(&mut self.checked), facts);
    }

    /// Lets go of the games that a transaction has now stored, and counts those added or advanced.
    pub fn committed(&mut self) -> usize {
        self.checked = Facts::default();
        self.stored
    }
}

impl<D: Database> Transaction<'_, D> {
    /// Stores what has been checked so far.
    pub async fn import(&mut self, import: &mut Import) -> DatabaseResult<(), D> {
        // The player asks for these games, though they may have deleted them.
        let deletions = self.facts.deletions.clone();
        import.stored = self.add(Facts { deletions, ..import.checked.clone() }).await?;
        if import.has_ended {
            self.restored = import.restored.clone();
        }
        Ok(())
    }
}
