//! Keeping in step with other tabs, the database and the library.

use super::state::{Session, Wish};
use crate::events::{Problem, SessionEvent};
use crate::hold::Fate;
use crate::kind::Slot;
use crate::new_game::NewGame;
use crate::row::{Row, State, to_lines};
use crate::rows::CLEARED;
use crate::store::add_name;
use crate::values::{self, LAST, game_name, slot_name};

impl Session {
    /// Comes before every change, in case the event of another tab's write is yet to arrive.
    pub(super) fn catch_up(&mut self) {
        self.look_for_news();
        self.check_time();
    }

    pub(super) fn look_for_news(&mut self) {
        // A first move must also know of other games' tries.
        let may_be_behind = self.game().end() == 0 || !self.store.has_local(&self.hold.key);
        if self.store.keeps() && may_be_behind {
            self.follow_other_tabs();
        }
    }

    pub fn follow_other_tabs(&mut self) {
        let is_local = |session: &mut Self| {
            session.store.rows.find(&session.hold.key).is_some_and(|row| row.is_local)
        };
        let was_local = is_local(self);
        self.save();
        self.store.refresh();
        self.follow();
        // Only the database knows why it has gone.
        if was_local && !is_local(self) {
            self.emit(SessionEvent::NeedsSync);
        }
    }

    /// Shows what the store now knows of the game.
    pub(super) fn follow(&mut self) {
        self.save();
        self.events.needs_paint |= self.note_surroundings();
        self.grant_wish();
        match self.hold.fate(&self.name(), &self.store.rows) {
            Fate::Stands => self.mark_if_retry(self.state() == State::Draft),
            Fate::ContinuesIn(row) => {
                if self.show(&row.clone()) {
                    self.emit(SessionEvent::Change);
                }
            }
            Fate::Deleted => self.leave_deleted_line(),
        }
    }

    /// The board goes to another line of its game, or else to a new game.
    fn leave_deleted_line(&mut self) {
        let (rules, sibling) = (self.game().rules(), self.latest_row(self.play.log.id).cloned());
        if sibling.is_some_and(|row| self.show(&row)) {
            self.emit(SessionEvent::Change);
        } else if self.wish_for(&NewGame::default(), Slot::Rules(rules), None, rules).is_err() {
            self.warn(Problem::CannotStart);
        }
    }

    /// Takes rows from the library, or from an earlier format.
    pub fn take(&mut self, lines: &str) {
        self.follow_other_tabs();
        let before = self.slots_games();
        self.store.take(lines);
        let has_news = before != self.slots_games();
        if has_news && self.state() == State::Draft {
            self.wish = Some(Wish { slot: self.play.slot(), seed: None, tab_game: Some(0) });
        }
        self.follow();
    }

    /// The games in the last slot and in this board's, or 0 for one that is not stored.
    fn slots_games(&self) -> [u64; 2] {
        [self.store.rows.last_slot_name(), slot_name(self.play.slot())].map(|name| {
            let id = self.store.rows.occupant(&name).id;
            if self.latest_row(id).is_some() { id } else { 0 }
        })
    }

    /// Every row that this board knows, for the library.
    pub fn lines(&mut self) -> String {
        self.follow_other_tabs();
        // With no storage, a game that has left the board is there only to be taken back.
        let name = self.name();
        let is_kept =
            |row: &&Row| self.store.keeps() || row.name == name || !row.name.starts_with("game");
        to_lines(self.store.rows.iter().filter(is_kept))
    }

    /// The key of the row on show.
    pub fn key(&self) -> &str {
        &self.hold.key
    }

    /// All that decides what the board shows.
    pub(super) fn wanted_names(&self) -> Vec<String> {
        let (slot, way_back) = (self.play.slot(), self.way_back);
        let mut names = Vec::new();
        let mut add = |name| add_name(&mut names, name);
        add(CLEARED.into());
        add(LAST.into());
        add(self.store.rows.last_slot_name());
        add(slot_name(self.wish.map_or(slot, |wish| wish.slot)));
        add(slot_name(slot));
        add(values::try_name(slot));
        add(values::best_name(self.game().rules()));
        if let Some(rival) = self.play.log.rival {
            add(values::challenge_name(rival.checksum));
        }
        let own_games = [self.play.log.id, way_back.displaced, way_back.previous];
        for &id in [own_games, self.wished_games()].as_flattened() {
            add(game_name(id));
        }
        names
    }

    /// The names to join with the database, in one transaction. The first is that of the clearing.
    pub fn begin_sync(&mut self) -> Vec<String> {
        self.follow_other_tabs();
        self.asked = self.store.begin_filing(self.wanted_names());
        self.asked.clone()
    }

    /// The transaction has committed. True if another should follow at once.
    pub fn end_sync(&mut self) -> bool {
        self.store.end_filing();
        let (name, length) = (self.name(), self.game().length());
        self.follow_other_tabs();
        let is_from_database =
            self.store.rows.find(&self.hold.key).is_some_and(|row| !row.is_local);
        if self.wish.is_some()
            && is_from_database
            && name == self.name()
            && self.game().length() > length
        {
            self.warn(Problem::Restored);
        }
        let wanted = self.wanted_names();
        let has_asked_all = wanted.iter().all(|name| self.asked.contains(name));
        if has_asked_all {
            self.wish = None;
        }
        self.store.tidy(&wanted, self.time.now);
        !has_asked_all || self.store.has_backlog(&self.asked)
    }
}
