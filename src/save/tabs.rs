//! Keeping step with other tabs on the same game. Writes can race, and no line is lost to one.

use super::chain::{Chain, head_key};
use super::notice::Notice;
use super::saved::Saved;
use super::session::Session;
use super::shelf::best_key;
use crate::format::envelope::crc32;
use crate::library::entry::Entry;
use crate::{ErrorKind, Seed};

impl Session {
    /// Follows what other tabs have stored. True if there is something new to paint.
    pub(crate) fn hear_other_tabs(&mut self) -> bool {
        let (size, known) = (self.game().size(), self.best);
        // A best score that is gone was cleared. One that fell lost a race, and is put back.
        let was_cleared = self.chain.head.is_some() && self.shelf.get(&best_key(size)).is_none();
        self.best = self.shelf.raise_best(size, if was_cleared { 0 } else { known });
        self.catch_up() | (self.best != known)
    }

    /// Takes up the newest revision of this game. True if that changed the board.
    pub(crate) fn catch_up(&mut self) -> bool {
        let stored = self.shelf.get(&head_key(self.saved.log.id));
        if stored == self.chain.head {
            return false;
        }
        // Whatever happened, the next write cannot count on the chunks that this tab knew.
        let own = std::mem::take(&mut self.chain);
        let Some(head) = stored else { return false };
        match Chain::read(&self.shelf, head, Some(self.game())) {
            Ok((chain, theirs)) if theirs.log.revision >= self.saved.log.revision => {
                let stamp = own.head.map(|head| crc32(head.as_bytes()));
                let was_overwritten = stamp != Some(own.seen) && stamp != Some(chain.seen);
                let mine = std::mem::replace(&mut self.saved, theirs);
                self.adopt(chain);
                if was_overwritten {
                    self.file_lost_line(&mine);
                }
                self.tell(Notice::Change);
                return true;
            }
            Ok((_, stale)) => self.file_lost_line(&stale),
            // A newer version has taken this game over, so this tab goes on with a copy.
            Err(error) if error.kind() == ErrorKind::Newer => {
                self.saved.log.id = Seed::fresh().map_or(self.saved.log.id ^ 1, Seed::get);
            }
            Err(_) => {}
        }
        self.write();
        false
    }

    /// Sends the loser of a race to the library, unless the game on the board has all its moves.
    fn file_lost_line(&mut self, loser: &Saved) {
        let mut entry: Entry = loser.entry();
        if !entry.is_within(&self.saved.entry()) {
            entry.fork();
            // It waits in the store too, in case this tab closes before the library commits.
            Chain::default().write(
                &self.shelf,
                &Saved { game: loser.game.clone(), log: entry.card.log.clone() },
            );
            self.tell(Notice::Displaced(entry.encode()));
        }
    }
}
