//! One storage key's part of `localStorage`. `docs/formats.md` lists the keys.

use super::deletions::Deletions;
use super::kind::Slot;
use game2048_engine::Rules;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::Reader;

/// The slot that the next visit opens.
pub(crate) const LAST_SLOT: &str = "last";
/// The rules of the player's own game, which is the last ordinary one.
pub(crate) const OWN_RULES: &str = "size";
pub(crate) const LAST_DAILY: &str = "daily";
pub(crate) const DELETIONS: &str = "deleted";

/// What saving needs of `localStorage` or `sessionStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct SaveStore {
    /// `None` keeps nothing.
    pub(super) storage: Option<Box<dyn Storage>>,
    prefix: String,
}

impl SaveStore {
    pub fn new(storage: Option<Box<dyn Storage>>, storage_key: &str) -> Self {
        Self { storage, prefix: format!("{storage_key}:") }
    }

    pub(super) fn keeps(&self) -> bool {
        self.storage.is_some()
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(crate) fn get(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.get(&self.key(name))
    }

    pub(crate) fn set(&self, name: &str, value: &str) -> bool {
        self.storage.as_ref().is_none_or(|storage| storage.set(&self.key(name), value))
    }

    pub(crate) fn remove(&self, name: &str) {
        if let Some(storage) = &self.storage {
            storage.remove(&self.key(name));
        }
    }

    /// The rest of each name that begins with `start`.
    pub(crate) fn names_after(&self, start: &str) -> Vec<String> {
        let (start, mut names) = (self.key(start), Vec::new());
        for key in self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default() {
            names.extend(key.strip_prefix(&start).map(str::to_owned));
        }
        names
    }

    pub(crate) fn remove_all(&self, start: &str) {
        self.names_after(start).iter().for_each(|rest| self.remove(&format!("{start}{rest}")));
    }

    pub(crate) fn number(&self, name: &str) -> Option<u64> {
        whole_number(&self.get(name)?).filter(|&number| number < 1 << 53)
    }

    /// For a number that only rises. Gives what it is now.
    pub(crate) fn raise(&self, name: &str, number: u64) -> u64 {
        let stored = self.number(name).unwrap_or(0);
        if number > stored {
            self.set(name, &format!("{number}"));
        }
        stored.max(number)
    }

    pub fn raise_best(&self, rules: Rules, score: u64) -> u64 {
        self.raise(&format!("best:{rules}"), score)
    }

    /// The id of a slot's game, as it is stored. Earlier releases have a key of their own for it,
    /// which is there only if they wrote last.
    pub(crate) fn game_in(&self, slot: Slot) -> Option<String> {
        self.get(&format!("current:{slot}")).or_else(|| self.get(&format!("slot:{slot}")))
    }

    pub(crate) fn put_in(&self, slot: Slot, id: u64) -> bool {
        let is_put = self.set(&format!("slot:{slot}"), &format!("{id}"));
        if is_put {
            self.remove(&format!("current:{slot}"));
        }
        is_put
    }

    /// The library copies its deletions here, where every tab can read them at once.
    pub(crate) fn deletions(&self) -> Deletions {
        let read = |text: String| Deletions::read(&mut Reader::open(&text).ok()?).ok();
        self.get(DELETIONS).and_then(read).unwrap_or_default()
    }
}
