//! Bringing a backup in. The work comes in small steps, so that a large one freezes no page.

use super::backup_line::{BackupError, Item};
use super::backup_reader::{BackupReader, Line, at_line};
use super::lines::Library;
use super::review::ReviewedGame;
use crate::entry::Entry;
use crate::kind::Slot;
use crate::randomness::fresh_seed;
use crate::row::{Row, State, to_lines};
use crate::rows::Rows;
use crate::storage::Storage;
use crate::values::{self, LAST, Occupant, Try, game_name, slot_name};
use crate::version::Version;
use game2048_engine::envelope::{damaged, ensure};
use game2048_engine::error::{Error, Result, excerpt};
use game2048_engine::replay::Replay;
use std::collections::VecDeque;

const MOVES_PER_STEP: usize = 100_000;
/// No setting's value is longer.
const LONGEST_PREFERENCE: usize = 40;

#[derive(Default)]
pub struct Import {
    reader: BackupReader,
    lines: VecDeque<Line>,
    /// The game that is being replayed, with its line's number.
    replaying: Option<(usize, Row, Entry, Replay)>,
    /// The backup's slots. They wait for its end, since they name games.
    slots: Rows,
    preferences: Vec<(String, String)>,
    /// The names of the site's keys. A backup may set no others.
    allowed: Vec<String>,
    /// What is news to this device, until a board takes it.
    news: Vec<Row>,
    /// How many games were added or advanced.
    pub count: usize,
    /// Why each line that was left out could not be read.
    pub skipped: Vec<Error>,
}

impl Import {
    pub fn new(allowed: Vec<String>) -> Self {
        Self { allowed, ..Self::default() }
    }

    /// Takes the next piece of the text, or with `None` its end.
    pub fn read(&mut self, piece: Option<&str>) -> Result<()> {
        match piece {
            Some(piece) => self.lines.extend(self.reader.read(piece)?),
            None => self.lines.extend(self.reader.end_line()?),
        }
        Ok(())
    }

    /// Checks one line, or part of a long game. False once all that was read has been checked.
    pub fn step(&mut self, library: &mut Library) -> bool {
        let (number, result) = if let Some((number, row, entry, mut replay)) = self.replaying.take()
        {
            if replay.advance(MOVES_PER_STEP) == Ok(false) {
                self.replaying = Some((number, row, entry, replay));
                return true;
            }
            let checked = entry.summary.standing.verify(replay);
            (number, checked.and_then(|_| self.add_game(row, &entry, library)))
        } else {
            let Some(line) = self.lines.pop_front() else { return false };
            match line.item() {
                Ok(item) => (line.number, self.add_item(line.number, item, library)),
                Err(error) => {
                    self.skipped.extend(line.is_counted.then_some(error));
                    return true;
                }
            }
        };
        self.skipped.extend(result.err().map(|error| at_line(number, error)));
        true
    }

    /// The rows for a board to save.
    pub fn take_news(&mut self) -> String {
        to_lines(&std::mem::take(&mut self.news))
    }

    fn add(&mut self, row: Row, library: &mut Library) {
        self.news.push(row.clone());
        library.join(row);
    }

    fn add_item(&mut self, number: usize, item: Item, library: &mut Library) -> Result<()> {
        let date = library.rows.date_for("", library.now);
        match item {
            Item::Row(row) => return self.add_row(number, row, library),
            Item::Game(old) => {
                for row in old.into_rows() {
                    self.add_row(number, row, library)?;
                }
            }
            Item::Review(review) => self.add_review(&review, number as u64, library)?,
            Item::Best(rules, score) => {
                self.add_value(values::best_row(rules, score, date), library)
            }
            Item::Try { slot, started, is_late } => {
                self.add_value(
                    values::try_row(slot, Try { id: 0, started, is_late }, date),
                    library,
                );
            }
            Item::Slot(slot, id) => {
                // The first was on the board, and the first ordinary one is the player's own.
                let (last, own) = (self.slots.last_slot_name(), self.slots.own_rules());
                let last = last.strip_prefix("slot:").and_then(Slot::parse).unwrap_or(slot);
                let has_own = self.slots.iter().any(|row| row.name == slot_name(Slot::Rules(own)));
                let own = match slot {
                    Slot::Rules(rules) if slot.kind() == "ordinary" && !has_own => rules,
                    _ => own,
                };
                self.slots.join(values::last_row(last, own, number as u64));
                self.slots.join(values::slot_row(slot, Occupant { id, ..Occupant::default() }, 1));
            }
            Item::Preference(name, value) => {
                if !self.allowed.contains(&name) || value.len() > LONGEST_PREFERENCE {
                    return Err(BackupError::UnknownLine { text: excerpt(&name) }.into());
                }
                self.preferences.retain(|(known, _)| *known != name);
                self.preferences.push((name, value));
            }
        }
        Ok(())
    }

    fn add_row(&mut self, number: usize, row: Row, library: &mut Library) -> Result<()> {
        ensure(row.state != State::Deletion)?;
        match row.name.split([':']).next().unwrap_or_default() {
            _ if row.state == State::Draft => {}
            "game" => {
                let entry = Entry::of(&row)?;
                ensure(row.name == game_name(entry.summary.log.id))?;
                match entry.record.clone() {
                    Some(record) => {
                        self.replaying = Some((number, row, entry, Replay::new(record)))
                    }
                    None => self.add_game(row, &entry, library)?,
                }
            }
            "review" => {
                let (review, made) = ReviewedGame::of(&row)?;
                self.add_review(&review, made, library)?;
            }
            "best" | "try" | "challenge" => self.add_value(row, library),
            "slot" | LAST => _ = self.slots.join(row),
            _ => return Err(damaged()),
        }
        Ok(())
    }

    /// It is dated afresh, so that it outlives a clearing here.
    fn add_value(&mut self, row: Row, library: &mut Library) {
        if !library.rows.named(&row.name).any(|known| known.version.covers(&row.version)) {
            let date = library.rows.date_for(&row.name, library.now);
            self.add(row.rewritten(date, row.version.clone()), library);
        }
    }

    fn add_review(
        &mut self,
        review: &ReviewedGame,
        made: u64,
        library: &mut Library,
    ) -> Result<()> {
        if let Some(row) = library.with_review(review, made)? {
            self.add(row, library);
        }
        Ok(())
    }

    fn add_game(&mut self, mut row: Row, entry: &Entry, library: &mut Library) -> Result<()> {
        let rows = &library.rows;
        let has_line = |known: &Row| Entry::of(known).is_ok_and(|known| known.begins_with(entry));
        let is_later = |known: &Row| row.covers(known) && !known.version.covers(&row.version);
        let has_it = |known: &Row| {
            known.state == State::Kept
                && (known.covers(&row) || (has_line(known) && !is_later(known)))
        };
        if rows.named(&row.name).any(has_it) {
            return Ok(());
        }
        // The player asks for this game, though they deleted it. A version of its own puts it beside
        // the deletion, where it covers no line that another backup may bring.
        if row.date <= rows.cleared() || rows.named(&row.name).any(|known| known.covers(&row)) {
            let date = rows.date_for(&row.name, library.now);
            row = row.rewritten(date, Version::of(fresh_seed()?.get(), 1));
        }
        self.count += 1;
        for value in entry.summary.value_rows(row.date) {
            self.add_value(value, library);
        }
        self.add(row, library);
        Ok(())
    }

    /// Once every line has been checked: fills the slots and the site's keys that are empty here.
    pub fn finish(&mut self, library: &mut Library, local: Option<&dyn Storage>) {
        let has_game = |library: &Library, id| {
            library.rows.named(&game_name(id)).any(|row| row.state == State::Kept)
        };
        let is_taken =
            |library: &Library, name: &str| has_game(library, library.rows.occupant(name).id);
        let (last, own) = (library.rows.last_slot_name(), Slot::Rules(library.rows.own_rules()));
        let was_in_use = is_taken(library, &last) || is_taken(library, &slot_name(own));
        let slots = std::mem::take(&mut self.slots);
        for row in slots.iter() {
            let is_wanted = match row.name.as_str() {
                LAST => !was_in_use,
                name => !is_taken(library, name) && has_game(library, slots.occupant(name).id),
            };
            if is_wanted {
                // The board has let go of that game, and now needs it at hand.
                let game = game_name(slots.occupant(&row.name).id);
                self.news.extend(library.rows.named(&game).cloned());
                let date = library.rows.date_for(&row.name, library.now) + 1;
                self.add(row.rewritten(date, Version::default()), library);
            }
        }
        for (name, value) in &self.preferences {
            if let Some(local) = local.filter(|local| local.get(name).is_none()) {
                local.set(name, value);
            }
        }
    }
}
