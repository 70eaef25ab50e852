//! Finding the stored game that a board should show.

use super::state::{Session, Wish};
use crate::entry::Entry;
use crate::events::{Problem, SessionEvent};
use crate::kind::Slot;
use crate::new_game::NewGame;
use crate::play::Play;
use crate::row::{Row, State};
use crate::values::{self, Occupant, game_name, slot_name};
use game2048_engine::error::Result;
use game2048_engine::{ErrorKind, Game, Rules, Size};

impl Session {
    pub(super) fn open_last(&mut self, tab_game: u64) -> Result<()> {
        let (wanted, own) = (self.host.without_challenge(), self.store.rows.own_rules());
        let own = if wanted.rules.suits(own.size()) { own } else { Rules::new(Size::CLASSIC) };
        let slot = self.slot_for(&wanted, own)?;
        self.wish_for(&wanted, slot, Some(tab_game), own)?;
        // A sibling may have gone further.
        self.follow();
        Ok(())
    }

    pub(super) fn open_slot(&mut self, wanted: &NewGame) -> Result<()> {
        let slot = self.slot_for(wanted, self.game().rules())?;
        self.wish_for(wanted, slot, None, self.game().rules())?;
        self.follow();
        self.note_as_last();
        Ok(())
    }

    /// Shows the stored game or, for want of it, a new one that stands in.
    pub(super) fn wish_for(
        &mut self,
        wanted: &NewGame,
        slot: Slot,
        tab_game: Option<u64>,
        current: Rules,
    ) -> Result<()> {
        self.wish = Some(Wish { slot, seed: wanted.seed, tab_game });
        self.emit(SessionEvent::NeedsSync);
        if self.grant_wish() {
            return Ok(());
        }
        let name = slot_name(slot);
        let stored = game_name(self.store.rows.occupant(&name).id);
        let reason = self.store.unreadable(&name).or(self.store.unreadable(&stored));
        let play = self.start(wanted, current)?;
        self.replace(play, None);
        self.emit(SessionEvent::Start);
        self.change_row();
        // With the earliest date, it takes the slot from no other game.
        let occupant = Occupant { id: self.play.log.id, ..Occupant::default() };
        self.store.put(values::slot_row(slot, occupant, self.store.cleared() + 1));
        self.emit(SessionEvent::Change);
        match reason {
            Some(ErrorKind::Newer) => self.warn(Problem::NewerSave),
            Some(_) => self.warn(Problem::DamagedSave),
            None => {}
        }
        Ok(())
    }

    /// The games that may be the one that is wished for, the likeliest first. Any may be 0.
    pub(super) fn wished_games(&self) -> [u64; 3] {
        let Some(Wish { slot, tab_game, .. }) = self.wish else { return [0; 3] };
        let rows = &self.store.rows;
        let last = if tab_game.is_some() { rows.occupant(&rows.last_slot_name()).id } else { 0 };
        [tab_game.unwrap_or(0), last, rows.occupant(&slot_name(slot)).id]
    }

    fn is_wished(&self, game: &Game) -> bool {
        self.wish.is_some_and(|Wish { seed, tab_game, .. }| match tab_game {
            Some(_) => self.host.fits(game),
            None => seed.is_none_or(|seed| seed == game.seed()),
        })
    }

    /// True if the game that is wished for is now on the board.
    pub(super) fn grant_wish(&mut self) -> bool {
        for id in self.wished_games() {
            let Some(row) = self.latest_row(id).cloned() else { continue };
            if row.name == self.name() {
                return true;
            }
            if let Some(play) = self.read(&row).filter(|play| self.is_wished(&play.game)) {
                let occupant = self.store.rows.occupant(&slot_name(play.slot()));
                self.replace(play, Some(&row));
                if occupant.id == id {
                    self.way_back = Occupant { id: 0, ..occupant };
                }
                self.emit(SessionEvent::Change);
                return true;
            }
        }
        false
    }

    pub(super) fn latest_row(&self, id: u64) -> Option<&Row> {
        self.store.rows.live(&game_name(id)).max_by_key(|row| (row.state == State::Kept, row.date))
    }

    fn read(&self, row: &Row) -> Option<Box<Play>> {
        Play::restore(Entry::of(row).ok()?, self.game()).ok()
    }

    /// False if the row's moves cannot be played.
    pub(super) fn show(&mut self, row: &Row) -> bool {
        self.read(row).map(|play| self.replace(play, Some(row))).is_some()
    }

    pub(super) fn replace(&mut self, play: Box<Play>, row: Option<&Row>) {
        self.save();
        let is_other = play.log.id != self.play.log.id;
        // The time up to its last change is in another tab's copy already.
        self.clock.lap(if is_other { self.time.now } else { play.log.updated });
        if is_other {
            self.way_back = Occupant::default();
        }
        self.play = play;
        self.hold.take_up(row, &self.store.rows);
        self.has_best_to_beat = self.store.keeps() || self.store.rows.best(self.game().rules()) > 0;
        self.mark_if_retry(self.state() == State::Draft);
    }

    /// A game that `begins` now is later than any try that is known, whatever the clock says.
    pub(super) fn mark_if_retry(&mut self, begins: bool) {
        let (log, first) = (&self.play.log, self.store.rows.first_try(self.play.slot()));
        let is_later =
            log.comes_after(first) || (begins && first.is_some_and(|it| it.id != log.id));
        if is_later && !log.is_retry {
            self.play.mark_retry();
            self.events.needs_paint = true;
        }
    }
}
