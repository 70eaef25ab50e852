//! Going on with the [starter](crate::starter)'s game.

use super::state::Session;
use crate::events::SessionEvent;
use crate::kind::Slot;
use crate::play::Play;
use crate::row::{Row, State};
use crate::starter::{Begun, KEYS};
use crate::values::{Occupant, game_name};
use crate::version::Version;
use game2048_engine::error::Result;
use game2048_engine::{Game, Outcome};

impl Session {
    /// Comes right after opening. It takes in the games of other pages' starters, and then its `own`.
    /// One that does not get the board is in the library.
    pub fn take_over(&mut self, own: Option<&str>) -> Result<()> {
        let mut texts = Vec::new();
        if let Some(local) = &self.store.local {
            for id in local.keys_after(KEYS) {
                texts.extend(local.get(&format!("{KEYS}{id}")));
            }
        }
        for text in texts.iter().filter(|text| Some(text.as_str()) != own) {
            let Some(begun) = Begun::read(text) else { continue };
            let gets_board = self.stands_in_for(&begun.game);
            self.take_in(begun, gets_board)?;
        }
        let Some(begun) = own.and_then(Begun::read) else { return Ok(()) };
        if begun.game.moves() > 0 {
            let gets_board = self.host.fits(&begun.game);
            if self.take_in(begun, gets_board)? {
                self.tell_moves();
            }
        } else if self.stands_in_for(&begun.game) {
            self.play.game = begun.game;
            self.change_row();
        }
        // Another tab may have taken this game further.
        self.follow();
        Ok(())
    }

    /// Whether the board has a new game that may as well be this one.
    fn stands_in_for(&self, game: &Game) -> bool {
        self.state() == State::Draft
            && self.play.slot() == Slot::Rules(game.rules())
            && self.game().aids() == game.aids()
            && self.host.fits(game)
    }

    /// Saves it as a row, whose version is its length. So to take it in twice adds no game.
    /// True if it is on the board.
    fn take_in(&mut self, begun: Begun, gets_board: bool) -> Result<bool> {
        let (key, name) = (begun.key(), game_name(begun.id));
        let (version, date) = (Version::of(begun.id, begun.game.moves()), self.date_for(""));
        let mut play = Play::new(begun.game, self.time.now)?;
        (play.log.id, play.log.played) = (begun.id, begun.played);
        let row = Row::new(&name, date, version, State::Kept, &|writer| play.write(writer));
        for value in play.summary().value_rows(date) {
            self.store.put(value);
        }
        self.store.put(row.clone());
        if let Some(local) = self.store.local.as_ref().filter(|_| !self.store.is_full) {
            local.remove(&key);
        }
        if gets_board {
            // The game that stood in was never shown.
            self.events.queue.retain(|(event, _)| *event != SessionEvent::Start);
        }
        Ok(gets_board && self.open_row(&row, Occupant::default()))
    }

    fn tell_moves(&mut self) {
        self.play.game.go_to(0);
        while let Some(Outcome { direction, gain, .. }) = self.play.game.redo() {
            self.emit(SessionEvent::Move { direction, gain });
        }
    }
}
