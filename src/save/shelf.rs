//! One storage key's corner of the store: which game is current, and the best scores.

use super::chain::{Chain, head_key};
use super::saved::Saved;
use super::store::Store;
use crate::engine::digits::whole_number;
use crate::engine::error::Result;
use crate::format::envelope::{Reader, ensure};
use crate::{ErrorKind, Size};

pub(super) const DAILY: &str = "daily";
const LAST_SIZE: &str = "size";

pub(crate) struct Shelf {
    /// `None` keeps nothing.
    store: Option<Box<dyn Store>>,
    prefix: String,
}

impl Shelf {
    pub(crate) fn new(store: Option<Box<dyn Store>>, storage_key: &str) -> Self {
        Self { store, prefix: format!("{storage_key}:") }
    }

    pub(super) fn keeps(&self) -> bool {
        self.store.is_some()
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.store.as_ref()?.get(&self.key(name))
    }

    pub(super) fn set(&self, name: &str, value: &str) -> bool {
        self.store.as_ref().is_none_or(|store| store.set(&self.key(name), value))
    }

    pub(super) fn remove(&self, name: &str) {
        if let Some(store) = &self.store {
            store.remove(&self.key(name));
        }
    }

    /// The names on this shelf that begin with `start`.
    pub(super) fn names(&self, start: &str) -> Vec<String> {
        let mut names = Vec::new();
        for key in self.store.as_ref().map(|store| store.keys()).unwrap_or_default() {
            if let Some(name) = key.strip_prefix(&self.prefix)
                && name.starts_with(start)
            {
                names.push(name.to_owned());
            }
        }
        names
    }

    pub(super) fn number(&self, name: &str) -> Option<u64> {
        whole_number(&self.get(name)?).filter(|&number| number < 1 << 53)
    }

    /// Stores a number that only rises, and gives what it is now.
    pub(super) fn raise(&self, name: &str, number: u64) -> u64 {
        let stored = self.number(name).unwrap_or(0);
        if number > stored {
            self.set(name, &format!("{number}"));
        }
        stored.max(number)
    }

    pub(super) fn raise_best(&self, size: Size, score: u64) -> u64 {
        self.raise(&best_key(size), score)
    }

    pub(super) fn last_size(&self) -> Option<Size> {
        self.get(LAST_SIZE)?.parse().ok()
    }

    pub(super) fn current_id(&self, size: Size) -> Option<u64> {
        self.number(&current_key(size))
    }

    /// Makes this the game that the next visit opens, unless a newer version's save has that place.
    pub(super) fn make_current(&self, size: Size, id: u64) -> bool {
        let head = self.current_id(size).and_then(|id| self.get(&head_key(id)));
        let is_newer =
            |head: String| Reader::open(&head).is_err_and(|error| error.kind() == ErrorKind::Newer);
        self.set(LAST_SIZE, &format!("{size}"))
            && (head.is_some_and(is_newer) || self.set(&current_key(size), &format!("{id}")))
    }

    /// The current game of this size. A damaged one is set aside.
    pub(super) fn open(&self, size: Size) -> Result<Option<(Chain, Saved)>> {
        let Some(pointer) = self.get(&current_key(size)) else { return Ok(None) };
        let Some(id) = whole_number(&pointer) else {
            self.set_aside(&current_key(size));
            return Err(crate::format::envelope::damaged());
        };
        let found = self.read(id)?;
        ensure(found.as_ref().is_none_or(|(_, saved)| saved.game.size() == size))?;
        Ok(found)
    }

    pub(super) fn read(&self, id: u64) -> Result<Option<(Chain, Saved)>> {
        let Some(head) = self.get(&head_key(id)) else { return Ok(None) };
        let found = Chain::read(self, head, None);
        if found.as_ref().is_err_and(|error| error.kind() != ErrorKind::Newer) {
            self.keys_of(id).iter().for_each(|name| self.set_aside(name));
        }
        found.map(Some)
    }

    fn set_aside(&self, name: &str) {
        if self.get(name).is_some_and(|text| self.set(&format!("damaged:{name}"), &text)) {
            self.remove(name);
        }
    }

    /// A game's head, then its chunks.
    fn keys_of(&self, id: u64) -> Vec<String> {
        let mut names = self.names(&format!("game:{id}:"));
        names.insert(0, head_key(id));
        names
    }

    pub(super) fn erase(&self, id: u64) {
        self.keys_of(id).iter().for_each(|name| self.remove(name));
    }
}

pub(super) fn best_key(size: Size) -> String {
    format!("best:{size}")
}

fn current_key(size: Size) -> String {
    format!("current:{size}")
}
