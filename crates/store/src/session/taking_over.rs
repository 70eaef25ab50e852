//! Going on with the [starter]'s game.

use super::state::Session;
use crate::kind::Slot;
use crate::play::Play;
use crate::row::State;
use crate::starter;
use crate::values::game_name;
use game2048_engine::Game;
use game2048_engine::error::Result;
use game2048_engine::replay::Replay;

impl Session {
    /// Comes right after opening. With no `text`, the game is any that a closed page has left.
    pub fn take_over(&mut self, text: Option<String>) -> Result<()> {
        let text = text.or_else(|| self.store.local.as_ref()?.get(starter::KEY));
        let Some((played, record)) = text.and_then(|text| starter::read(&text)) else {
            return Ok(());
        };
        let Ok(game) = Replay::new(record).finish() else { return Ok(()) };
        let has_moves = game.end() > 0;
        if self.host.fits(&game) {
            self.play_again(&game, played)?;
        } else if has_moves {
            self.put_in_library(game, played)?;
        }
        if let Some(local) = self.store.local.as_ref().filter(|_| has_moves) {
            local.remove(starter::KEY);
        }
        Ok(())
    }

    /// Each move is saved and told as any other is.
    fn play_again(&mut self, game: &Game, played: u64) -> Result<()> {
        let mut record = game.as_record().clone();
        let moves = std::mem::take(&mut record.line.moves);
        let dealt = Game::at_start(record);
        if self.stands_in_for(&dealt) {
            self.play.game = dealt;
            self.change_row();
        } else if !moves.is_empty() {
            self.begin(Play::new(dealt, self.time.now)?);
        }
        for &direction in &moves {
            self.play.log.played += played / moves.len() as u64;
            self.make_move(direction, None)?;
        }
        Ok(())
    }

    /// Whether the board has a new game that differs from this one only in its tiles.
    fn stands_in_for(&self, game: &Game) -> bool {
        self.state() == State::Draft
            && self.play.slot() == Slot::Rules(game.rules())
            && self.game().aids() == game.aids()
    }

    /// For a game that the host no longer asks for.
    fn put_in_library(&mut self, game: Game, played: u64) -> Result<()> {
        let mut play = Play::new(game, self.time.now)?;
        play.log.played = played;
        let (id, now) = (play.log.id, self.date_for(""));
        let body = |writer: &mut _| play.write(writer);
        let row = self.store.rows.replacement(&game_name(id), (id, now), State::Kept, &body);
        for row in play.summary().value_rows(now).into_iter().chain([row]) {
            self.store.put(row);
        }
        Ok(())
    }
}
