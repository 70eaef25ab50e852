//! What passes between the store and the library. A displaced game's keys stay until the
//! library has committed it.

use super::chain::{Chain, head_key};
use super::notice::Notice;
use super::saved::Saved;
use super::session::{NewGame, Session};
use super::shelf::{DAILY, Shelf};
use crate::engine::digits::whole_number;
use crate::engine::error::Result;
use crate::library::entry::Entry;
use crate::{Aids, Game, Size};

/// Set once the original 2048's keys have been carried over. Clearing all data keeps it.
const MOVED_IN: &str = "moved-in";
const MARKS: [&str; 2] = ["best:", DAILY];

impl Shelf {
    fn entry(&self, id: u64) -> Option<Entry> {
        let (_, card, record) = Chain::read_record(self, self.get(&head_key(id))?).ok()?;
        Some(Entry { card, record: Some(record) })
    }

    fn ids(&self) -> Vec<u64> {
        self.names("game:")
            .iter()
            .filter_map(|name| whole_number(name.get("game:".len()..)?))
            .collect()
    }

    fn is_current(&self, entry: &Entry) -> bool {
        self.current_id(entry.card.standing.size) == Some(entry.card.log.id)
    }

    /// Takes over the original 2048's game and best score. The move adds no aid.
    pub(crate) fn move_in(&self, game: Option<Game>, best: u64, now: u64) -> Result<()> {
        self.raise_best(Size::CLASSIC, best);
        if let Some(mut game) = game {
            game.record.aids = Aids::default();
            let saved = Saved::new(game, now)?;
            if Chain::default().write(self, &saved) && self.current_id(saved.game.size()).is_none()
            {
                self.make_current(saved.game.size(), saved.log.id);
            }
        }
        self.set(MOVED_IN, "1");
        Ok(())
    }
}

impl Session {
    /// Hands a game that has lost its place to the library, or erases it if it was never played.
    pub(super) fn retire(&mut self, entry: &Entry) {
        if !self.shelf.keeps()
            || self.shelf.is_current(entry)
            || entry.card.log.id == self.saved.log.id
        {
            return;
        }
        if entry.was_played() {
            self.tell(Notice::Displaced(entry.encode()));
        } else {
            self.shelf.erase(entry.card.log.id);
        }
    }

    /// Retires every stored game that is no size's current one.
    pub(crate) fn sweep(&mut self) {
        for id in self.shelf.ids() {
            self.retire_stored(id);
        }
    }

    pub(super) fn retire_stored(&mut self, id: u64) {
        if let Some(entry) = self.shelf.entry(id) {
            self.retire(&entry);
        }
    }

    /// Frees a game's keys now that the library has it, unless it has been played since.
    pub(crate) fn release(&self, filed: &Entry) {
        let log = &filed.card.log;
        let is_done = |stored: Entry| {
            stored.card.log.revision <= log.revision && !self.shelf.is_current(&stored)
        };
        if log.id != self.saved.log.id && self.shelf.entry(log.id).is_some_and(is_done) {
            self.shelf.erase(log.id);
        }
    }

    /// The game on the board, then every other in the store, a line each.
    pub(crate) fn entries(&self) -> String {
        let mut lines = self.saved.entry().encode();
        for id in self.shelf.ids() {
            if let Some(entry) = self.shelf.entry(id).filter(|_| id != self.saved.log.id) {
                lines.push('\n');
                lines.push_str(&entry.encode());
            }
        }
        lines
    }

    /// The numbers that only rise, as a backup's lines.
    pub(crate) fn marks(&self) -> String {
        let mut lines = String::new();
        for name in MARKS.iter().flat_map(|start| self.shelf.names(start)) {
            if let Some(number) = self.shelf.number(&name) {
                lines.push_str(&format!("{name} {number}\n"));
            }
        }
        lines
    }

    pub(crate) fn raise_mark(&mut self, name: &str, number: u64) {
        self.shelf.raise(name, number);
        self.best = self.shelf.raise_best(self.game().size(), self.best);
    }

    /// Deletes one game, or with `None` every game and best score. An emptied board starts anew.
    pub(crate) fn forget(&mut self, id: Option<u64>, wanted: NewGame, now: u64) -> Result<()> {
        let own = self.saved.log.id;
        self.displaced.take_if(|displaced| id.is_none_or(|id| id == displaced.log.id));
        if let Some(id) = id {
            self.shelf.erase(id);
        } else {
            for start in ["game:", "current:", "damaged:"].iter().chain(&MARKS) {
                self.shelf.names(start).iter().for_each(|name| self.shelf.remove(name));
            }
            (self.best, self.daily_tried) = (0, 0);
        }
        if id.is_none_or(|id| id == own) {
            // An unplayed stand-in takes its place first, so that nothing is left to retire.
            self.saved = Saved::new(Game::new(self.game().size())?, now)?;
            self.chain = Chain::default();
            self.new_game(wanted, now)?;
        }
        Ok(())
    }
}
