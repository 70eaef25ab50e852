//! One board's hold on the journal: where its game is saved, and what it has yet to save.

use super::deletions::Deletions;
use super::entry::Entry;
use super::head::{HEADS, OLD_GAMES, Place, Unsaved};
use super::kind::Slot;
use super::save_store::{DELETIONS, LAST_SLOT, OWN_RULES, SaveStore};
use super::saved_game::SavedGame;
use game2048_engine::{Rules, Size};

pub(super) struct Journal {
    pub store: SaveStore,
    /// This tab's `sessionStorage`, so that a reload opens its own slot.
    tab: SaveStore,
    pub place: Place,
    /// The game's latest head, when this board last looked.
    pub seen: Option<String>,
    /// Whether the last write failed.
    pub is_unsaved: bool,
    /// Whether the game has been put in its slot. Later moves leave the slot to other tabs.
    pub has_slot: bool,
    /// Games that have left the board, until the library has them. Storage may have been full.
    pub waiting: Vec<Entry>,
    /// The date of the last deletion that this board knows.
    pub heard: u64,
    /// The same for storage, which may have had no room for it.
    stored_heard: u64,
    deletions_text: Option<String>,
}

impl Journal {
    pub(super) fn new(store: SaveStore, tab: SaveStore) -> Self {
        let heard = store.deletions().latest;
        Self {
            heard,
            stored_heard: heard,
            store,
            tab,
            place: Place::default(),
            seen: None,
            is_unsaved: false,
            has_slot: false,
            waiting: Vec::new(),
            deletions_text: None,
        }
    }

    pub(super) fn last_slot(&self) -> Option<Slot> {
        let stored = || self.store.get(LAST_SLOT).or_else(|| self.store.get(OWN_RULES));
        Slot::parse(&self.tab.get(LAST_SLOT).or_else(stored)?)
    }

    pub(super) fn own_rules(&self) -> Rules {
        let stored = self.store.get(OWN_RULES).and_then(|text| text.parse::<Rules>().ok());
        let rules = stored.unwrap_or(Rules::new(Size::CLASSIC));
        if rules.time_limit().is_some() { Rules::new(rules.size()) } else { rules }
    }

    /// Gives the higher of a score and the stored best, unless that may have been cleared.
    pub(super) fn share_best(&self, rules: Rules, score: u64) -> u64 {
        let best = self.store.raise_best(rules, score);
        if self.stored_heard < self.heard { score } else { best }
    }

    /// False if storage did not take it.
    pub(super) fn write(&mut self, saved: &mut SavedGame, best: u64) -> bool {
        let is_written = !self.store.keeps()
            || saved.with_record(|summary, record, end, given_up| {
                let game = Unsaved { summary, record, end, given_up, best, heard: self.heard };
                self.store.write_head(&game, &mut self.place)
            });
        if is_written {
            self.seen.clone_from(&self.place.key);
        }
        is_written
    }

    /// Makes a game the one that its slot opens, and `last` the slot that the next visit opens.
    pub(super) fn take_slot(&mut self, slot: Slot, id: u64, last: Slot) -> bool {
        let name = format!("{last}");
        self.tab.set(LAST_SLOT, &name);
        if matches!(last, Slot::Rules(rules) if rules.time_limit().is_none()) {
            self.store.set(OWN_RULES, &name);
        }
        self.has_slot = self.store.put_in(slot, id) && self.store.set(LAST_SLOT, &name);
        self.has_slot
    }

    /// Takes a game that the library will not keep out of the journal, unless a slot has it.
    pub(super) fn discard(&self, game: &Entry, place: &Place) {
        let (store, id) = (&self.store, game.id());
        if store.game_in(game.summary.slot()) == Some(format!("{id}")) {
            return;
        }
        if store.latest_head(id) == place.key {
            store.remove(&format!("{HEADS}{id}"));
        }
        place.key.iter().for_each(|key| store.remove(key));
    }

    /// Whether it holds more than the slots' games, each of which has two keys.
    pub(super) fn has_more_than_slots(&self) -> bool {
        let count = |start| self.store.names_after(start).len();
        count(HEADS) > 2 * count("slot:") || count(OLD_GAMES) > 0
    }

    /// Comparing their text costs a move far less than reading them.
    pub(super) fn new_deletions(&mut self) -> Option<Deletions> {
        let text = self.store.get(DELETIONS);
        let is_new = text != self.deletions_text;
        self.deletions_text = text;
        is_new.then(|| self.store.deletions()).inspect(|stored| self.stored_heard = stored.latest)
    }
}
