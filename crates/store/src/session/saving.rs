//! The rows that a change makes.

use super::state::{Session, TAB_GAME};
use crate::events::SessionEvent;
use crate::kind::Slot;
use crate::row::State;
use crate::values::{self, LAST, Occupant, slot_name};
use game2048_engine::Rules;

/// A record of 16 KB. A longer game is written once a second, and when the page is hidden.
const LONG_GAME: usize = 48_000;

impl Session {
    pub(super) fn date_for(&self, name: &str) -> u64 {
        self.store.rows.date_for(name, self.time.now)
    }

    /// Saves a change that the player made, with all that follows from it, and tells of it.
    pub(super) fn commit(&mut self) {
        self.wish = None;
        self.play.log.updated = self.time.now;
        self.play.keep_result();
        // These come first, so that a tab that is killed leaves no game without them.
        let (rules, slot, earned) = (self.game().rules(), self.play.slot(), self.play.earned());
        if earned > self.store.rows.best(rules) {
            self.store.put(values::best_row(
                rules,
                earned,
                self.date_for(&values::best_name(rules)),
            ));
        }
        if slot.has_tries()
            && self.state() == State::Kept
            && self.store.rows.first_try(slot).is_none()
        {
            self.store.put(values::try_row(slot, self.play.log.as_try(), self.date_for("")));
        }
        self.change_row();
        if self.store.rows.occupant(&slot_name(slot)) != self.occupant() || self.is_in_first_move()
        {
            self.take_slot();
        }
        if self.store.is_full {
            self.emit(SessionEvent::NeedsSync);
        }
        self.emit(SessionEvent::Change);
    }

    /// A game that stood in has its slot only by the earliest date.
    fn is_in_first_move(&self) -> bool {
        self.game().end() <= 1
    }

    /// Saves what the clock did.
    pub(super) fn commit_unasked(&mut self) {
        self.save();
        let (name, state) = (self.name(), self.state());
        let row = self.hold.amended_row(&name, state, &|writer| self.play.write(writer));
        self.store.put(row);
        self.emit(SessionEvent::Change);
    }

    pub(super) fn change_row(&mut self) {
        self.play.keep_result();
        self.hold.changed = Some(self.date_for(&self.name()));
        if self.store.keeps() && self.game().end() < LONG_GAME {
            self.save();
        }
    }

    /// Writes the game's row, if a change is waiting for that.
    pub(super) fn save(&mut self) {
        let (name, state) = (self.name(), self.state());
        if let Some(row) = self.hold.next_row(&name, state, &|writer| self.play.write(writer)) {
            self.store.put(row);
        }
    }

    pub(super) fn occupant(&self) -> Occupant {
        Occupant { id: self.play.log.id, ..self.way_back }
    }

    pub(super) fn take_slot(&mut self) {
        self.put_in_slot(self.play.slot(), self.occupant());
        self.note_as_last();
    }

    pub(super) fn put_in_slot(&mut self, slot: Slot, occupant: Occupant) {
        self.store.put(values::slot_row(slot, occupant, self.date_for(&slot_name(slot)) + 1));
    }

    /// Makes this the game that a reload opens, and its slot the one that a new tab does.
    pub(super) fn note_as_last(&mut self) {
        // Another page with this storage key must not open under this host's rules.
        let is_usual = self.host.rules.is_empty();
        let slot =
            if is_usual { self.play.slot() } else { Slot::Rules(Rules::new(self.game().size())) };
        let own = match slot {
            Slot::Rules(rules) if rules.time_limit().is_none() => rules,
            _ => self.store.rows.own_rules(),
        };
        self.store.put(values::last_row(slot, own, self.date_for(LAST) + 1));
        if let Some(tab) = &self.tab {
            let id = if is_usual { self.play.log.id } else { 0 };
            tab.set(TAB_GAME, &format!("{id}"));
        }
    }
}
