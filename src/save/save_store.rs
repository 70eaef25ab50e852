//! One storage key's part of `localStorage`, and which game in it is the current one of
//! each set of rules.

use super::storage::Storage;
use crate::engine::digits::whole_number;
use crate::format::envelope::{Reader, Writer};
use crate::library::deletions::Deletions;
use crate::{ErrorKind, Rules};

/// Begins the name of a line that the player has given up.
pub(super) const UNDONE: &str = "undone:";
const LAST_RULES: &str = "size";
const DELETIONS: &str = "deleted";

pub(crate) struct SaveStore {
    /// `None` keeps nothing.
    pub(super) storage: Option<Box<dyn Storage>>,
    prefix: String,
}

impl SaveStore {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>, storage_key: &str) -> Self {
        Self { storage, prefix: format!("{storage_key}:") }
    }

    pub(super) fn keeps(&self) -> bool {
        self.storage.is_some()
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.get(&self.key(name))
    }

    pub(super) fn set(&self, name: &str, value: &str) -> bool {
        self.storage.as_ref().is_none_or(|storage| storage.set(&self.key(name), value))
    }

    pub(super) fn remove(&self, name: &str) {
        if let Some(storage) = &self.storage {
            storage.remove(&self.key(name));
        }
    }

    /// The rest of each name that begins with `start`.
    pub(super) fn names_after(&self, start: &str) -> Vec<String> {
        let (start, mut names) = (self.key(start), Vec::new());
        for key in self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default() {
            names.extend(key.strip_prefix(&start).map(str::to_owned));
        }
        names
    }

    pub(super) fn remove_all(&self, start: &str) {
        self.names_after(start).iter().for_each(|rest| self.remove(&format!("{start}{rest}")));
    }

    pub(super) fn number(&self, name: &str) -> Option<u64> {
        whole_number(&self.get(name)?).filter(|&number| number < 1 << 53)
    }

    pub(super) fn game_ids(&self) -> Vec<u64> {
        self.names_after("game:").iter().filter_map(|rest| whole_number(rest)).collect()
    }

    pub(super) fn last_rules(&self) -> Option<Rules> {
        self.get(LAST_RULES)?.parse().ok()
    }

    pub(super) fn set_last_rules(&self, rules: Rules) -> bool {
        self.set(LAST_RULES, &format!("{rules}"))
    }

    pub(super) fn current_id(&self, rules: Rules) -> Option<u64> {
        self.number(&current_key(rules))
    }

    /// Makes this the game that these rules open, unless a newer version's save has that place.
    pub(super) fn make_current(&self, rules: Rules, id: u64) -> bool {
        let head = self.current_id(rules).and_then(|id| self.get(&head_key(id)));
        let is_newer =
            |head: String| Reader::open(&head).is_err_and(|error| error.kind() == ErrorKind::Newer);
        head.is_some_and(is_newer) || self.set(&current_key(rules), &format!("{id}"))
    }

    /// Moves what cannot be read out of the way, and loses none of it.
    pub(super) fn set_aside(&self, name: &str) {
        if self.get(name).is_some_and(|text| self.set(&format!("damaged:{name}"), &text)) {
            self.remove(name);
        }
    }

    pub(super) fn set_game_aside(&self, id: u64) {
        self.set_aside(&head_key(id));
        let chunks = format!("game:{id}:");
        self.names_after(&chunks)
            .iter()
            .for_each(|rest| self.set_aside(&format!("{chunks}{rest}")));
    }

    pub(super) fn erase_game(&self, id: u64) {
        self.remove(&head_key(id));
        self.remove_all(&format!("game:{id}:"));
    }

    /// The library's deletions are copied here, where every tab can read them at once.
    pub(super) fn deletions(&self) -> Deletions {
        let read = |text: String| Deletions::read(&mut Reader::open(&text).ok()?).ok();
        self.deletions_text().and_then(read).unwrap_or_default()
    }

    pub(super) fn deletions_text(&self) -> Option<String> {
        self.get(DELETIONS)
    }

    pub(super) fn set_deletions(&self, deletions: &Deletions) {
        let mut writer = Writer::new();
        deletions.write(&mut writer);
        self.set(DELETIONS, &writer.finish());
    }
}

pub(super) fn head_key(id: u64) -> String {
    format!("game:{id}")
}

pub(super) fn current_key(rules: Rules) -> String {
    format!("current:{rules}")
}
