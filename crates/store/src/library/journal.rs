//! The library's side of the journal: reading all that boards have added to `localStorage`, and
//! taking it out again once the database has committed it.

use super::best_scores::BestScores;
use super::facts::Facts;
use crate::save::SaveStore;
use crate::save::deletions::Deletions;
use crate::save::entry::Entry;
use crate::save::given_up::GivenUp;
use crate::save::head::{CHUNKS, HEADS, OLD_GAMES};
use crate::save::kind::Slot;
use crate::save::save_store::{DELETIONS, LAST_DAILY};
use game2048_engine::ErrorKind;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::Writer;

/// In both stores: when they were last in step. If `localStorage` is behind, a crash set it back.
pub(crate) const SAVED: &str = "saved";
/// Earlier releases kept these apart from their games.
pub(super) const OLD_CHALLENGES: &str = "challenge";
const OLD_UNDONE: &str = "undone:";

/// A head in the journal.
pub(super) struct Found {
    pub key: String,
    /// An earlier release rewrites its heads, so the key alone does not tell them apart.
    text: Option<String>,
    /// `None` if it is damaged.
    pub entry: Option<Entry>,
}

/// A slot that is to have another game, or none.
pub(super) struct SlotChange {
    pub slot: Slot,
    /// The key of its head. If a board has changed that since, the slot is left alone.
    pub was: Option<String>,
    pub entry: Option<Entry>,
}

/// What is to change in the journal once a transaction has committed.
#[derive(Default)]
pub struct JournalUpdate {
    /// The heads that the database now has.
    pub(super) merged: Vec<Found>,
    /// The game on the board, which stays though it may have no slot.
    pub(super) board: Option<u64>,
    pub(super) slots: Vec<SlotChange>,
    pub(super) deletions: Deletions,
    pub best: BestScores,
    /// The site's settings and lessons, from a backup.
    pub(super) preferences: Vec<(String, String)>,
    /// 0 if the database took only deletions.
    pub(super) saved: u64,
}

impl SaveStore {
    /// Those of a newer release are left out, and so are left as they are.
    pub(super) fn heads(&self) -> Vec<Found> {
        let names = |start: &'static str, parts: usize| {
            let rests = self.names_after(start).into_iter();
            rests
                .filter(move |rest| rest.split([':']).count() == parts)
                .map(move |rest| start.to_owned() + &rest)
        };
        let find = |key: String| match self.read_head(&key) {
            Err(error) if error.kind() == ErrorKind::Newer => None,
            head => {
                let entry = head.ok().map(|head| self.with_old_undone(&key, head.entry));
                Some(Found { text: self.get(&key), key, entry })
            }
        };
        names(HEADS, 2).chain(names(OLD_GAMES, 1)).filter_map(find).collect()
    }

    fn with_old_undone(&self, key: &str, mut entry: Entry) -> Entry {
        let names = if key.starts_with(OLD_GAMES) { self.names_after(OLD_UNDONE) } else { vec![] };
        for text in names.iter().filter_map(|name| self.get(&format!("{OLD_UNDONE}{name}"))) {
            if let Ok(Entry { summary, record: Some(record), .. }) = Entry::decode(&text)
                && summary.log.id == entry.id()
                && summary.log.revision < entry.summary.log.revision
            {
                let (line, at) = (&record.line, summary.log.moved);
                entry.summary.log.moved = entry.summary.log.moved.max(at + 1);
                entry.given_up.push(GivenUp::new(line, 0, line.moves.len(), at));
            }
        }
        entry
    }

    pub(super) fn facts(&self, heads: &[Found]) -> Facts {
        let entries = heads.iter().filter_map(|head| head.entry.clone());
        let mut facts = Facts::of(self.deletions(), entries);
        facts.best.raise_all(&self.best_scores());
        facts
    }

    pub(crate) fn best_scores(&self) -> BestScores {
        let mut best = BestScores { scores: Vec::new(), last_daily: self.raise(LAST_DAILY, 0) };
        for rules in self.names_after("best:").iter().filter_map(|rules| rules.parse().ok()) {
            best.raise(rules, self.raise_best(rules, 0));
        }
        best
    }

    /// Each slot that has a game, with the key of its head.
    pub(super) fn slots(&self) -> Vec<(Slot, String)> {
        let mut names = self.names_after("slot:");
        for name in self.names_after("current:") {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let slots = names.iter().filter_map(|name| Slot::parse(name));
        slots.filter_map(|slot| Some((slot, self.head_in(slot)?))).collect()
    }

    /// Every step can be repeated, so a tab that dies in the middle leaves nothing to mend.
    pub fn update(&self, update: &JournalUpdate) {
        let heard = self.deletions().latest;
        // Another tab has been here since, with later news.
        if update.deletions.latest < heard {
            return;
        }
        for SlotChange { slot, was, entry } in &update.slots {
            if self.head_in(*slot) == *was {
                self.change_slot(*slot, entry.as_ref());
            }
        }
        let slots = self.slots();
        let board = update.board.and_then(|id| self.latest_head(id));
        for head in update.merged.iter().filter(|head| self.get(&head.key) == head.text) {
            let is_in_use = slots.iter().any(|(_, key)| *key == head.key);
            if head.entry.is_none() || !(is_in_use || board.as_ref() == Some(&head.key)) {
                self.remove_head(head);
            }
        }
        if update.deletions.latest > heard {
            self.apply_deletions(update, heard);
        }
        update.best.scores.iter().for_each(|&(rules, score)| _ = self.raise_best(rules, score));
        self.raise(LAST_DAILY, update.best.last_daily);
        for (name, value) in update.preferences.iter().filter(|(name, _)| self.get(name).is_none())
        {
            self.set(name, value);
        }
        if update.saved > 0 && self.names_after(OLD_GAMES).is_empty() {
            [OLD_UNDONE, "current:", OLD_CHALLENGES]
                .iter()
                .for_each(|start| self.remove_all(start));
        }
        self.raise(SAVED, update.saved);
    }

    fn change_slot(&self, slot: Slot, entry: Option<&Entry>) {
        match entry {
            Some(entry) => _ = self.write_entry(entry) && self.put_in(slot, entry.id()),
            None => {
                ["slot", "current"].iter().for_each(|start| self.remove(&format!("{start}:{slot}")))
            }
        }
    }

    /// Once boards have heard of a deletion, the journal must hold nothing that it deleted.
    fn apply_deletions(&self, update: &JournalUpdate, heard: u64) {
        let is_kept = |entry: &Entry| {
            let is_same = |kept: &Entry| kept.record == entry.record && kept.id() == entry.id();
            !update.deletions.removes(entry.id(), entry.summary.log.moved, heard)
                || update.slots.iter().filter_map(|change| change.entry.as_ref()).any(is_same)
        };
        for head in self.heads().iter().filter(|head| !head.entry.as_ref().is_none_or(is_kept)) {
            let slots = self.slots().into_iter().filter(|(_, key)| *key == head.key);
            slots.for_each(|(slot, _)| self.change_slot(slot, None));
            self.remove_head(head);
        }
        if update.deletions.cleared > heard {
            ["best:", "damaged:", LAST_DAILY].iter().for_each(|start| self.remove_all(start));
        }
        let mut writer = Writer::of_version(1);
        update.deletions.write(&mut writer);
        self.set(DELETIONS, &writer.finish());
    }

    /// A game's chunks go with its last head. What is damaged is only moved out of the way.
    fn remove_head(&self, Found { key, entry, .. }: &Found) {
        let remove = |name: &str| {
            let set_aside = |text: String| self.set(&format!("damaged:{name}"), &text);
            if entry.is_some() || self.get(name).is_some_and(set_aside) {
                self.remove(name);
            }
        };
        let Some(id) = key.split([':']).nth(1).and_then(whole_number) else { return };
        if entry.is_some() && self.latest_head(id).as_ref() == Some(key) {
            self.remove(&format!("{HEADS}{id}"));
        }
        remove(key);
        let is_old = key.starts_with(OLD_GAMES);
        if is_old || self.names_after(&format!("{HEADS}{id}:")).is_empty() {
            let chunks = format!("{}{id}:", if is_old { OLD_GAMES } else { CHUNKS });
            self.names_after(&chunks).iter().for_each(|rest| remove(&format!("{chunks}{rest}")));
        }
    }
}
