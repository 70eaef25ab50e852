//! Games that come from elsewhere: a text, the library or the starter.

use game2048_board_bindings::RawBoard;
use game2048_engine::tile::rank_of;
use game2048_engine::{Rules, Seed, Spawn, record::Record, replay::Replay};
use game2048_js::JsResult;
use game2048_js::arguments::{self, option};
use game2048_js::fields::{aid_names, array, flag, get};
use wasm_bindgen::prelude::*;

/// A record on its way to being a game, a slice at a time.
#[wasm_bindgen]
pub struct RawReplay(Replay);

#[wasm_bindgen]
impl RawReplay {
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(text: &str) -> JsResult<Self> {
        Ok(Self(Replay::new(Record::decode(text)?)))
    }

    pub fn advance(&mut self, moves: usize) -> JsResult<bool> {
        Ok(self.0.advance(moves)?)
    }

    /// Gives the aids that the text itself had. A branch keeps the position, with a fresh seed.
    #[wasm_bindgen(js_name = loadInto, unchecked_return_type = "Aid[]")]
    pub fn load_into(
        self,
        board: &RawBoard,
        #[wasm_bindgen(unchecked_param_type = "{ branch: boolean }")] options: &JsValue,
    ) -> JsResult<JsValue> {
        let mut game = self.0.finish()?;
        let aids = array(aid_names(game.aids()));
        if flag(options, "branch") {
            game = game.restarted(Seed::fresh()?);
            game.set_rules(Rules::new(game.size()));
        }
        board.view.change(|controller| controller.session.load(game))?;
        Ok(aids)
    }
}

/// A move of a game that is played elsewhere, with the tile that appeared there.
#[wasm_bindgen]
pub fn follow(
    board: &RawBoard,
    direction: &str,
    #[wasm_bindgen(unchecked_param_type = "{ square: number; value: 2 | 4 }")] tile: &JsValue,
) -> JsResult<bool> {
    let square = arguments::whole_number(&option(tile, "square")?, "a square")?;
    let rank = get(tile, "value").as_f64().and_then(arguments::as_whole).and_then(rank_of);
    let squares = board.view.read(|controller| controller.session.game().size().squares());
    let spawn = match rank {
        Some(rank @ 1..=2) if square < squares as u64 => Spawn::new(square as usize, rank == 2),
        _ => {
            return Err(arguments::wrong_value(
                "A new tile is a 2 or a 4, on a square of the board.",
            ));
        }
    };
    let direction = direction.parse()?;
    Ok(board.view.change(|controller| controller.play(direction, Some(spawn)))?)
}

/// The key of the row on show.
#[wasm_bindgen(js_name = shownKey)]
pub fn shown_key(board: &RawBoard) -> String {
    board.view.read(|controller| controller.session.key().into())
}

/// Puts one of the library's games on the board.
#[wasm_bindgen(js_name = openListed)]
pub fn open_listed(board: &RawBoard, lines: &str) -> JsResult<()> {
    Ok(board.view.change(|controller| controller.session.open_listed(lines))?)
}

/// Goes on with the starter's game, and saves any that a closed page has left. Nothing is shown yet.
#[wasm_bindgen(js_name = takeOver)]
pub fn take_over(board: &RawBoard, text: Option<String>) -> JsResult<()> {
    Ok(board.view.controller_now().session.take_over(text.as_deref())?)
}
