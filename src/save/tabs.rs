//! Keeping step with other copies of the game on the board. Writes can race, and lose no line.

use super::chunked_save::ChunkedSave;
use super::event::SessionEvent;
use super::new_game::NewGame;
use super::save_store::head_key;
use super::saved_game::SavedGame;
use super::session::Session;
use crate::library::deletions::Deletions;
use crate::library::entry::Entry;
use crate::library::reconcile::{GameCopy, Keep, reconcile};
use crate::library::summary::PlayLog;
use crate::{ErrorKind, Seed};

/// Where another copy of the game on the board comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// With `is_safe`, this tab's line is not lost by leaving it, so another tab may have undone it.
    Storage {
        is_safe: bool,
    },
    Elsewhere,
}

impl Session {
    /// Follows what other tabs have stored.
    pub(crate) fn follow_other_tabs(&mut self, now: u64) {
        self.catch_up(now);
        // A best score that fell has lost a race, and is put back. One that is gone is being cleared.
        if self.store.raise_best(self.game().rules(), 0) > 0 {
            self.raise_best(0);
        }
    }

    /// Reconciles the game with its stored copy, if another tab has changed or deleted that.
    pub(super) fn catch_up(&mut self, now: u64) {
        // Comparing the text costs a move far less than reading it.
        let deletions = self.store.deletions_text();
        if deletions != self.deletions_text {
            self.deletions_text = deletions;
            let deletions = self.store.deletions();
            self.store_cleared_at = deletions.cleared_at;
            self.follow_deletions(deletions, now);
        }
        let stored = self.store.get(&head_key(self.saved.log.id));
        if stored == self.chunks.head {
            return;
        }
        // Whatever happened, the next write cannot count on the chunks that this tab knew.
        let own = std::mem::take(&mut self.chunks);
        match stored.map(|head| ChunkedSave::read(&self.store, head)) {
            // Another tab has moved it to the library, perhaps with more moves.
            None => return self.emit(SessionEvent::NeedsSync),
            Some(Ok((chunks, theirs))) => {
                // A line that another tab went on from, or that the library has, is not lost by leaving it.
                let was_read =
                    own.head_checksum().is_some_and(|head| [own.seen, chunks.seen].contains(&head));
                let is_safe = (was_read && !self.is_unsaved)
                    || self.filed_checksum == Some(self.saved.entry().checksum());
                if self.reconcile_with(theirs, Source::Storage { is_safe }) {
                    return self.adopt(chunks);
                }
            }
            // A newer version has taken this game over, so this tab goes on with a copy.
            Some(Err(error)) if error.kind() == ErrorKind::Newer => {
                self.saved.log.id = Seed::fresh().map_or(self.saved.log.id ^ 1, Seed::get);
            }
            Some(Err(_)) => {}
        }
        self.write();
    }

    /// Reconciles the game with a copy that is not the one in storage, and saves the result.
    pub(super) fn take_up(&mut self, other: Entry) {
        let revision = self.saved.log.revision;
        if self.reconcile_with(other, Source::Elsewhere) {
            self.chunks.cut_at(0);
            self.saved.log.revision = self.saved.log.revision.max(revision + 1);
            self.write();
        }
    }

    /// A game that comes back to the board may have left it with moves that storage had no room for.
    pub(super) fn take_up_unfiled(&mut self) {
        while let Some(at) = self.unfiled.iter().position(|entry| entry.id() == self.saved.log.id) {
            let entry = self.unfiled.remove(at);
            self.take_up(entry);
        }
    }

    /// True if the other copy is now on the board. If the two part ways, one goes to the library.
    fn reconcile_with(&mut self, theirs: Entry, source: Source) -> bool {
        let mine = self.saved.entry();
        let is_later = theirs.revision() >= mine.revision();
        let undone = match source {
            Source::Storage { is_safe: true } if is_later => std::slice::from_ref(&mine),
            Source::Storage { .. } => &[],
            Source::Elsewhere => &self.undone,
        };
        let keep = reconcile(
            GameCopy { entry: &theirs, undone },
            GameCopy { entry: &mine, undone: &self.undone },
        );
        // The line in storage stays there, unless it is the earlier and there is room to move it.
        let keeps_mine = match keep {
            Keep::Both if source == Source::Elsewhere => {
                self.fork(&theirs);
                true
            }
            Keep::Both => !is_later && self.fork(&theirs),
            _ => keep == Keep::Incoming,
        };
        if keeps_mine {
            self.saved.log.revision = mine.revision().max(theirs.revision() + 1);
            return false;
        }
        if theirs != mine {
            let Ok(saved) = SavedGame::from_entry(theirs, self.game()) else { return false };
            // The time up to their last change is in their copy already.
            self.clock.lap(saved.log.updated);
            self.saved = saved;
            self.emit(SessionEvent::Change);
        }
        if keep == Keep::Both {
            // They were undone on the way to the line that leaves, and not to the one that stays.
            self.undone.retain(|line| line.id() != mine.id());
            self.fork(&mine);
        }
        true
    }

    /// It waits in storage too, in case this tab closes before the library has it. False if
    /// there is no room for that.
    fn fork(&mut self, entry: &Entry) -> bool {
        let mut entry = entry.clone();
        entry.fork();
        // The same line may have forked before, and been played on since.
        while self.store.get(&head_key(entry.id())).is_some() || entry.id() == self.saved.log.id {
            entry.fork();
        }
        let is_stored = ChunkedSave::write_entry(&self.store, &entry);
        self.retire(entry);
        is_stored
    }

    /// Lets go of every game that the player has deleted since this tab last heard.
    pub(super) fn follow_deletions(&mut self, deletions: Deletions, now: u64) {
        if deletions.version <= self.deletions.version {
            return;
        }
        if deletions.cleared_at > self.deletions.cleared_at {
            (self.best, self.last_daily, self.needs_paint) = (0, 0, true);
        }
        let is_gone = |log: &PlayLog| deletions.has_new(log, &self.deletions);
        self.unfiled.retain(|entry| !is_gone(&entry.summary.log));
        self.undone.retain(|entry| !is_gone(&entry.summary.log));
        // The library may have listed it under another id.
        let may_be_gone = |log: &PlayLog| is_gone(log) || deletions.has_copy_of(log);
        self.needs_paint |= self.displaced.take_if(|saved| may_be_gone(&saved.log)).is_some();
        let is_board_gone = is_gone(&self.saved.log);
        self.deletions = deletions;
        if is_board_gone {
            self.start_over(now);
        }
    }

    /// Replaces a deleted game, and keeps nothing of it.
    pub(super) fn start_over(&mut self, now: u64) {
        // Dated after the deletion, so that no other tab takes it for a part of that.
        let now = now.max(self.deletions.version + 1);
        if let Ok(saved) = self.make_game(NewGame::default(), now) {
            self.replace_game(saved, now);
            // Another tab may have started one already, and the next visit opens that.
            self.is_current = self.store.current_id(self.game().rules()).is_some();
            self.emit(SessionEvent::Start);
            self.commit(now);
        }
    }
}
