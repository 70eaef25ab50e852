//! Carrying over, once, what the original 2048 left on this origin. Its keys are only read.

use super::kind::Slot;
use super::save_store::{OWN_RULES, SaveStore};
use super::saved_game::SavedGame;
use game2048_engine::digits::whole_number;
use game2048_engine::error::Result;
use game2048_engine::text::read_original_save;
use game2048_engine::{Aids, Game, Rules, Size};

/// Clearing all data keeps this key.
const CARRIED_OVER: &str = "moved-in";
const GAME: &str = "gameState";
const BEST: &str = "bestScore";

impl SaveStore {
    fn originals(&self, key: &str) -> Option<String> {
        self.storage.as_ref().filter(|_| self.get(CARRIED_OVER).is_none())?.get(key)
    }

    /// Whether there is anything yet to carry over.
    pub fn has_original(&self) -> bool {
        self.originals(GAME).or_else(|| self.originals(BEST)).is_some()
    }

    /// Takes the original's best score and its game, with no aid.
    pub fn carry_over_original(&self, now: u64) -> Result<()> {
        let best = self.originals(BEST).as_deref().and_then(whole_number);
        // Other games use that key's name too, so a text that is no 2048 save is no fault.
        let game = self.originals(GAME).as_deref().and_then(read_original_save).map(Game::at_start);
        self.raise_best(
            Rules::new(Size::CLASSIC),
            best.filter(|&best| best < 1 << 53).unwrap_or(0),
        );
        if let Some(mut game) = game {
            game.set_aids(Aids::default());
            let (rules, entry) = (game.rules(), SavedGame::new(game, now)?.entry());
            if self.write_entry(&entry) && self.game_in(Slot::Rules(rules)).is_none() {
                self.set(OWN_RULES, &format!("{rules}"));
                self.put_in(Slot::Rules(rules), entry.id());
            }
        }
        self.set(CARRIED_OVER, "1");
        Ok(())
    }
}
