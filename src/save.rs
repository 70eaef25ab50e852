//! The game and the best score, in `localStorage`. Where that is blocked or full, play goes on.

use crate::dom::window;
use game2048_engine::Game;
use game2048_store::old::journal::{classic_best, classic_game};
use game2048_store_web::local;
use std::cell::RefCell;
use web_sys::Storage;

/// The move on show, a space, and the record of all the moves, so that redo outlasts a reload.
const GAME: &str = "game-2048-plain:game";
const BEST: &str = "game-2048-plain:best";
/// Formats 2 and 3 have both in a journal under this storage key, which is only ever read.
const JOURNAL: &str = "game-2048-bare";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn set(key: &str, value: &str) {
    if let Some(storage) = storage() {
        let _ = storage.set_item(key, value);
    }
}

/// One board's hold on the saved game, which other tabs write too.
#[derive(Default)]
pub(crate) struct Save {
    /// What was stored when this board last looked.
    seen: RefCell<Option<String>>,
}

impl Save {
    /// The stored game, if this board has not seen it yet and it is not damaged.
    pub(crate) fn newer_game(&self) -> Option<Game> {
        let text = get(GAME);
        if self.seen.replace(text.clone()) == text {
            return None;
        }
        let (moves, record) = text.as_ref()?.split_once(' ')?;
        let mut game = Game::parse(record).ok()?;
        game.seek(moves.parse().ok()?).ok()?;
        Some(game)
    }

    pub(crate) fn keep_game(&self, game: &Game) {
        set(GAME, &format!("{} {}", game.moves(), game.as_record().encode(game.end())));
        self.seen.replace(get(GAME));
    }
}

/// The game that an earlier format holds.
pub(crate) fn older_game() -> Option<Game> {
    classic_game(&*local(JOURNAL)?)
}

/// Raises the best score to `score`, and gives it. Another tab may have raised it further.
pub(crate) fn raise_best(score: u64) -> u64 {
    let stored = get(BEST).and_then(|text| text.parse().ok());
    let best = stored.or_else(|| classic_best(&*local(JOURNAL)?)).unwrap_or(0);
    if score > best {
        set(BEST, &score.to_string());
    }
    best.max(score)
}
