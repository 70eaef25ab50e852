//! Keeping a session in step with other tabs and the library. It shows whichever copy of its game
//! is furthest on, and leaves its own in the journal for the library to merge.

use super::deletions::Deletions;
use super::entry::Entry;
use super::events::{Problem, SessionEvent};
use super::head::OLD_GAMES;
use super::messages::{Opening, Reply, Request};
use super::new_game::NewGame;
use super::saved_game::SavedGame;
use super::session::Session;
use super::summary::PlayLog;
use crate::randomness::start_game;

impl Session {
    /// Follows what other tabs have stored.
    pub fn follow_other_tabs(&mut self, now: u64) {
        self.catch_up(now);
        let store = &self.journal.store;
        // Only the library can follow a tab of an earlier release.
        let has_old_copy = store.get(&format!("{OLD_GAMES}{}", self.play.saved.log.id)).is_some();
        // A best score that fell has lost a race, and is put back. One that is gone is being cleared.
        if store.raise_best(self.game().rules(), 0) > 0 {
            self.raise_best(0);
        }
        if has_old_copy && !self.journal.is_unsaved {
            self.emit(SessionEvent::NeedsSync);
        }
    }

    /// Comes before every change, in case the event of another tab's write is yet to arrive.
    pub(super) fn catch_up(&mut self, now: u64) {
        if let Some(deletions) = self.journal.new_deletions() {
            self.follow_deletions(&deletions, now);
        }
        let (journal, log) = (&mut self.journal, &self.play.saved.log);
        let latest = journal.store.latest_head(log.id);
        if latest == journal.seen {
            return;
        }
        let head = latest.as_ref().map(|key| journal.store.read_head(key));
        let own = std::mem::take(&mut journal.place).key;
        journal.seen = latest;
        match head {
            Some(Ok(head)) if head.entry.summary.log.revision >= log.revision => {
                let is_left = |key: String| key != head.parent && journal.store.get(&key).is_some();
                let has_parted = own.is_some_and(is_left);
                if std::mem::take(&mut journal.is_unsaved) {
                    journal.waiting.push(self.play.saved.entry());
                }
                if has_parted || !journal.waiting.is_empty() {
                    self.emit(SessionEvent::NeedsSync);
                }
                if self.show(head.entry) {
                    self.journal.place = head.place;
                    self.emit(SessionEvent::Change);
                }
            }
            // The other tab was behind, so it is the one to follow.
            Some(Ok(_)) => {
                self.write();
                self.emit(SessionEvent::NeedsSync);
            }
            // The library has taken the game, perhaps with more moves.
            None if self.play.saved.game.end() > 0 => self.emit(SessionEvent::NeedsSync),
            None | Some(Err(_)) => {}
        }
    }

    /// Shows another copy of the game on the board. False if its moves cannot be played.
    fn show(&mut self, entry: Entry) -> bool {
        let Ok(saved) = SavedGame::from_entry(entry, self.game()) else { return false };
        let has_other_slot = saved.summary().slot() != self.slot();
        // The time up to its last change is in that copy already.
        self.play.clock.lap(saved.log.updated);
        (self.play.saved, self.play.opening) = (saved, Opening::default());
        if has_other_slot {
            self.take_slot();
        }
        true
    }

    /// A date that no known deletion covers, though the clock may have been set back.
    pub(super) fn after_deletions(&self, now: u64) -> u64 {
        now.max(self.journal.heard + 1)
    }

    /// Lets go of every game that the player has deleted since this board last heard.
    fn follow_deletions(&mut self, deletions: &Deletions, now: u64) {
        let heard = self.journal.heard;
        if deletions.latest <= heard {
            return;
        }
        self.journal.heard = deletions.latest;
        let is_gone = |log: &PlayLog| deletions.removes(log.id, log.moved, heard);
        self.journal.waiting.retain(|entry| !is_gone(&entry.summary.log));
        self.play.displaced.take_if(|saved| is_gone(&saved.log));
        self.events.needs_paint = true;
        if deletions.cleared > heard {
            self.play.best = 0;
        }
        if is_gone(&self.play.saved.log) {
            // An unplayed game stands in for it, so that nothing of it is handed to the library.
            let game = start_game(self.game().rules(), None);
            if let Ok(blank) = game.and_then(|game| SavedGame::new(game, now)) {
                self.replace_game(blank, now);
                let _ = self.open_slot(&NewGame::default(), now);
            }
        }
    }

    /// A checkpoint replaces the one before, so it will do only while the journal has everything.
    pub fn checkpoint_id(&self) -> Option<u64> {
        (!self.journal.is_unsaved && !self.has_waiting()).then_some(self.play.saved.log.id)
    }

    pub fn has_waiting(&self) -> bool {
        !self.journal.waiting.is_empty()
    }

    pub fn request(&mut self, now: u64) -> Request {
        self.catch_up(now);
        let mut games = self.journal.waiting.clone();
        games.insert(0, self.play.saved.entry());
        Request { games, heard: self.journal.heard, opening: self.play.opening }
    }

    /// Play may have gone on, here or in other tabs, since the request.
    pub fn apply_reply(&mut self, reply: Reply, now: u64) {
        let progress = |session: &Self| (session.game().length(), session.play.best);
        let is_as_sent =
            |session: &Self| reply.taken.first() == Some(&session.saved().entry().checksum());
        let (before, was_left_alone) = (progress(self), is_as_sent(self));
        self.journal.waiting.retain(|entry| !reply.taken.contains(&entry.checksum()));
        self.catch_up(now);
        self.follow_deletions(&reply.deletions, now);
        if reply.deletions.latest < self.journal.heard {
            return;
        }
        if reply.id == self.play.saved.log.id {
            self.raise_best(reply.best);
        }
        // The library may have taken the game further in the journal, which the board has followed.
        let is_current = is_as_sent(self);
        if is_current {
            (self.play.saved.given_up, self.play.opening) = Default::default();
        }
        let applies =
            |entry: &Entry| if entry.id() == reply.id { is_current } else { was_left_alone };
        reply.game.filter(applies).into_iter().for_each(|entry| self.continue_from(entry, now));
        // With no storage, every visit is a recovery.
        if reply.is_recovery && progress(self) != before && !self.journal.is_unsaved {
            self.warn(Problem::Restored);
        }
    }

    fn continue_from(&mut self, mut entry: Entry, now: u64) {
        let (log, own) = (&mut entry.summary.log, &self.play.saved.log);
        if log.id == own.id {
            log.revision = log.revision.max(own.revision);
            if self.show(entry) {
                self.journal.place.chunks.clear();
                self.commit_undated();
            }
        } else if let Ok(saved) = SavedGame::from_entry(entry, self.game())
            && self.play.host.fits(&saved.game)
        {
            let updated = saved.log.updated;
            self.resume(saved, updated);
            self.play.clock.lap(now);
        }
    }
}
