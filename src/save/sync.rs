//! A session's side of its exchange with the library.

use super::chunked_save::ChunkedSave;
use super::event::{Problem, SessionEvent};
use super::saved_game::SavedGame;
use super::session::{Opening, Session};
use crate::Aid;
use crate::library::entry::Entry;
use crate::library::sync::{Filed, TabReport, TabRequest};

impl Session {
    /// Hands a game that has left the board to the library, or erases it if it was never played.
    pub(super) fn retire(&mut self, entry: Entry) {
        if entry.id() == self.saved.log.id {
            return;
        }
        if self.has_library && entry.was_played() {
            self.unfiled.push(entry);
            self.emit(SessionEvent::NeedsSync);
        } else {
            self.store.release(entry.id(), entry.checksum());
        }
    }

    /// Whether storage holds a game that is on its way to the library, or that one may have more of.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn has_played(&self) -> bool {
        self.game().end > 0 || self.store.game_ids().len() > 1
    }

    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn has_unfiled(&self) -> bool {
        !self.unfiled.is_empty()
    }

    pub(crate) fn sync_request(&mut self, now: u64) -> TabRequest {
        self.follow_other_tabs(now);
        let mut games = self.unfiled.clone();
        games.insert(0, self.saved.entry());
        TabRequest {
            games,
            undone: self.undone.clone(),
            best: self.best,
            cleared_at: self.deletions.cleared_at,
            is_current: self.is_unsaved
                || self.store.current_id(self.game().rules()) == Some(self.saved.log.id),
            is_opening: self.opening.is_some(),
            is_new: self.opening.is_some_and(|opening| opening.is_new),
        }
    }

    /// Play may have gone on, here or in other tabs, since the request.
    pub(crate) fn apply_report(&mut self, report: TabReport, now: u64) {
        let (before, cleared_at) = ((self.game().length(), self.best), report.deletions.cleared_at);
        self.catch_up(now);
        self.follow_deletions(report.deletions, now);
        self.follow_other_tabs(now);
        if cleared_at < self.deletions.cleared_at {
            return;
        }
        let opening = self.opening.take_if(|_| report.is_recovery);
        for (at, filed) in report.games.into_iter().enumerate() {
            self.unfiled.retain(|entry| entry.checksum() != filed.checksum);
            self.undone.retain(|line| line.id() != filed.id || line.revision() >= filed.revision);
            // It may have been deleted under another id, which `follow_deletions` cannot tell.
            self.displaced.take_if(|saved| filed.is_deleted && saved.log.id == filed.id);
            if filed.id == self.saved.log.id {
                self.raise_best(if at == 0 { report.best } else { 0 });
                self.apply_to_board(filed, now);
            }
        }
        let Some(Opening { wanted, .. }) = opening else { return };
        let lost = report.lost.and_then(|entry| SavedGame::from_entry(entry, self.game()).ok());
        let lost = lost.filter(|lost| wanted.fits(&lost.game));
        let has_found = lost.is_some();
        if let Some(lost) = lost {
            // It keeps its date, so a deletion that this tab has not heard of still applies.
            let updated = lost.log.updated;
            self.resume(lost, updated);
            self.clock.lap(now);
        }
        let has_grown = self.game().length() > before.0 || self.best > before.1;
        // With no storage, every visit begins like this.
        if (has_found || (has_grown && !report.has_import)) && !self.is_unsaved {
            self.warn(Problem::Restored);
        }
    }

    fn apply_to_board(&mut self, filed: Filed, now: u64) {
        self.filed_checksum = Some(filed.checksum);
        if filed.is_deleted && self.saved.entry().checksum() == filed.checksum {
            self.start_over(now);
        }
        let Some(kept) = filed.kept else { return };
        if kept.id() != filed.id {
            self.change_id(&kept, now);
        }
        if kept.summary.standing.aids.has(Aid::Seed) && !self.game().aids().has(Aid::Seed) {
            self.saved.game.mark(Aid::Seed);
            self.commit_undated();
        }
        self.take_up(kept);
    }

    /// The library holds another line under this game's id, and has given this one its own.
    fn change_id(&mut self, kept: &Entry, now: u64) {
        let old = self.saved.entry();
        (self.saved.log.id, self.saved.log.daily) = (kept.id(), kept.summary.log.daily);
        self.is_current = self.store.current_id(self.game().rules()) != Some(old.id());
        self.chunks = ChunkedSave::default();
        self.undone
            .iter_mut()
            .filter(|line| line.id() == old.id())
            .for_each(|line| line.summary.log.id = kept.id());
        self.catch_up(now);
        self.commit_undated();
        // Storage may have had another line under the new id, and no room to move this one.
        if !self.is_unsaved && old.is_within(&self.saved.entry()) {
            self.store.release(old.id(), old.checksum());
        }
    }
}
