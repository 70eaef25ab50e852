//! Going on with the [starter]'s game.

use super::state::Session;
use crate::kind::Slot;
use crate::play::Play;
use crate::row::State;
use crate::starter;
use game2048_engine::Game;
use game2048_engine::error::Result;

impl Session {
    /// Comes right after opening. With no `text`, the game is any that a closed page has left.
    /// Its moves are made again, so each is saved and told as any other is.
    pub fn take_over(&mut self, text: Option<String>) -> Result<()> {
        let text = text.or_else(|| self.store.local.as_ref()?.get(starter::KEY));
        let Some((played, mut record)) = text.and_then(|text| starter::read(&text)) else {
            return Ok(());
        };
        let moves = std::mem::take(&mut record.line.moves);
        let game = Game::at_start(record);
        // It is left for a page that has its rules.
        if !self.host.fits(&game) {
            return Ok(());
        }
        if self.stands_in_for(&game) {
            self.play.game = game;
            self.change_row();
        } else if !moves.is_empty() {
            self.begin(Play::new(game, self.time.now)?);
        }
        for &direction in &moves {
            self.play.log.played += played / moves.len() as u64;
            self.make_move(direction, None)?;
        }
        if let Some(local) = self.store.local.as_ref().filter(|_| !moves.is_empty()) {
            local.remove(starter::KEY);
        }
        Ok(())
    }

    /// Whether the board has a new game that differs from this one only in its tiles.
    fn stands_in_for(&self, game: &Game) -> bool {
        self.state() == State::Draft
            && self.play.slot() == Slot::Rules(game.rules())
            && self.game().aids() == game.aids()
    }
}
