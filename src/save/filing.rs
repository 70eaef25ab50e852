//! `localStorage`'s side of an exchange with the library. A game that has left the board keeps
//! its keys until the library has committed it.

use super::chunked_save::ChunkedSave;
use super::save_store::{SaveStore, UNDONE, current_key};
use crate::library::deletions::Deletions;
use crate::library::entry::Entry;
use crate::library::reconcile::{Keep, reconcile};
use crate::library::sync::{Filed, SyncReport, SyncRequest, TabRequest};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SyncScope {
    /// The tab's own games: `localStorage` reaches the disk late, and the library at once.
    Checkpoint,
    /// Every game in storage too.
    Everything,
}

impl SaveStore {
    fn games(&self) -> impl Iterator<Item = Entry> {
        self.game_ids().into_iter().filter_map(|id| ChunkedSave::read_entry(self, id))
    }

    /// Each with its name, and `None` if it is damaged.
    fn undone_lines(&self) -> impl Iterator<Item = (String, Option<Entry>)> {
        self.names_after(UNDONE).into_iter().map(|rest| {
            let name = format!("{UNDONE}{rest}");
            let line = self.get(&name).and_then(|text| Entry::decode(&text).ok());
            (name, line)
        })
    }

    /// Adds what is stored to what a tab holds.
    pub(crate) fn sync_request(&self, mut tab: TabRequest, scope: SyncScope) -> SyncRequest {
        let board = tab.games.first().map(Entry::id);
        tab.undone.extend(self.undone_lines().filter_map(|(_, line)| line));
        match scope {
            SyncScope::Checkpoint => tab.is_opening = false,
            SyncScope::Everything => {
                tab.games.extend(self.games().filter(|entry| board != Some(entry.id())));
            }
        }
        SyncRequest { tab, best: self.best_scores(), deletions: self.deletions() }
    }

    /// Comes before the tab hears the report. The game on its board is the tab's own business.
    pub(crate) fn apply_report(&self, report: &SyncReport) {
        let (deletions, known) = (&report.tab.deletions, self.deletions());
        if deletions.cleared_at < known.cleared_at {
            return;
        }
        if deletions.version > known.version {
            self.apply_deletions(deletions, &known);
        }
        self.raise_best_scores(&report.best);
        for (at, filed) in report.tab.games.iter().enumerate() {
            let Some(stored) = ChunkedSave::read_entry(self, filed.id) else { continue };
            if filed.is_deleted && stored.checksum() == filed.checksum {
                self.erase(&stored);
            } else if at > 0 {
                self.advance(&stored, filed);
                self.release(filed.id, filed.checksum);
            }
        }
        let is_known = |line: Entry| {
            report
                .tab
                .games
                .iter()
                .any(|filed| filed.id == line.id() && filed.revision > line.revision())
                || !self.game_ids().contains(&line.id())
        };
        for (name, line) in self.undone_lines() {
            if line.is_none_or(is_known) {
                self.remove(&name);
            }
        }
    }

    fn apply_deletions(&self, deletions: &Deletions, known: &Deletions) {
        if deletions.cleared_at > known.cleared_at {
            self.clear_best_scores();
            self.remove_all("damaged:");
        }
        self.games()
            .filter(|entry| deletions.has_new(&entry.summary.log, known))
            .for_each(|entry| self.erase(&entry));
        self.set_deletions(deletions);
    }

    /// A game in progress under other rules takes the library's copy, if that goes further.
    fn advance(&self, stored: &Entry, filed: &Filed) {
        if let Some(mut kept) =
            filed.kept.clone().filter(|kept| kept.id() == stored.id() && self.is_current(kept))
            && reconcile(stored.into(), (&kept).into()) == Keep::Incoming
        {
            kept.summary.log.revision = kept.revision().max(stored.revision() + 1);
            ChunkedSave::write_entry(self, &kept);
        }
    }

    fn is_current(&self, entry: &Entry) -> bool {
        self.current_id(entry.summary.standing.rules) == Some(entry.id())
    }

    fn erase(&self, entry: &Entry) {
        if self.is_current(entry) {
            self.remove(&current_key(entry.summary.standing.rules));
        }
        self.erase_game(entry.id());
    }

    /// Frees a game's keys, unless it is a current one or has changed since that checksum.
    pub(super) fn release(&self, id: u64, checksum: u32) {
        let stored = ChunkedSave::read_entry(self, id);
        if stored.is_some_and(|entry| entry.checksum() == checksum && !self.is_current(&entry)) {
            self.erase_game(id);
        }
    }
}
