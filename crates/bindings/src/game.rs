//! A game with no DOM.

use game2048_engine::{Game, Size};
use game2048_js::clock::utc_day;
use game2048_js::fields::{aid_names, cell_values};
use game2048_js::{JsResult, arguments};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface GameOptions {
  /** 4 by default, or the square that `cells` make. */
  size?: Size;
  /** A whole number from 0 to 2^53 - 1. */
  seed?: number;
  /** Start from exactly this position: tile values in reading order, 0 for empty. */
  cells?: ArrayLike<number>;
  /** The winning tile: a power of two that the board can reach. */
  goal?: number;
  /** The game ends after this many moves. */
  moveLimit?: number;
  /** In seconds. A `Game` has no clock, and only carries this in its record. */
  timeLimit?: number;
}
"#;

/// A game of 2048, with no DOM. One seed and the same moves give the same game everywhere.
///
/// A bad argument changes nothing, and throws an `Error` whose `code` names the cause.
#[wasm_bindgen(js_name = Game)]
pub struct JsGame(Game);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// Starts a game: 4×4 with a fresh seed, unless the options say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> JsResult<Self> {
        let option = |name| arguments::option(&options, name);
        let cells = Some(option("cells")?).filter(|cells| !cells.is_undefined());
        let cells = cells.as_ref().map(arguments::cells).transpose()?;
        let size = arguments::parse_optional(&option("size")?)?;
        let seed = arguments::parse_optional(&option("seed")?)?;
        let Some(cells) = cells else {
            let size = size.unwrap_or(Size::CLASSIC);
            let rules = arguments::rules(&options, Some(size))?.on(size);
            return Ok(Self(Game::with_rules(rules, seed)?));
        };
        let mut game = Game::from_position(arguments::board_of(&cells, size)?, seed)?;
        game.set_rules(arguments::rules(&options, Some(game.size()))?.on(game.size()));
        Ok(Self(game))
    }

    /// The position, score and rules, with other coming tiles: a fresh seed unless one is given.
    #[wasm_bindgen(js_name = "clone")]
    pub fn clone_with_seed(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: number }")] options: JsValue,
    ) -> JsResult<Self> {
        let seed = arguments::parse_optional(&arguments::option(&options, "seed")?)?;
        Ok(Self(self.0.clone_with_seed(seed)?))
    }

    /// The directions that `move` would take, clockwise from up.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Direction[]")]
    pub fn legal_moves(&self) -> Vec<JsValue> {
        self.0.legal_moves().map(|direction| JsValue::from_str(direction.name())).collect()
    }

    /// Reads a record, a link, a position, a save of the original 2048 or a 2048verse replay.
    pub fn parse(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> JsResult<Self> {
        Ok(Self(Game::parse_on(&arguments::text(&text)?, utc_day())?))
    }

    /// Makes a move. False if nothing moved, and so nothing spawned.
    #[wasm_bindgen(js_name = "move")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> JsResult<bool> {
        Ok(self.0.play(arguments::parse(&direction)?).is_some())
    }

    /// Takes the last move back. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays the next undone move again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    /// Goes to any move from `firstMove` to `length`.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue,
    ) -> JsResult<()> {
        Ok(self.0.seek(arguments::whole_number(&moves, "a move number")?)?)
    }

    /// Tile values in reading order, 0 for empty.
    #[wasm_bindgen(getter, unchecked_return_type = "number[]")]
    pub fn cells(&self) -> Vec<JsValue> {
        cell_values(self.0.board()).collect()
    }

    /// The help that the game had.
    #[wasm_bindgen(getter, unchecked_return_type = "Aid[]")]
    pub fn aids(&self) -> Vec<JsValue> {
        aid_names(self.0.aids()).collect()
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.size().rows()
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.0.size().columns()
    }

    /// The winning tile.
    #[wasm_bindgen(getter)]
    pub fn goal(&self) -> f64 {
        self.0.rules().goal() as f64
    }

    /// The most moves that the game can have.
    #[wasm_bindgen(getter = moveLimit)]
    pub fn move_limit(&self) -> Option<f64> {
        self.0.rules().move_limit().map(|moves| moves as f64)
    }

    /// In seconds.
    #[wasm_bindgen(getter = timeLimit)]
    pub fn time_limit(&self) -> Option<f64> {
        self.0.rules().time_limit().map(|seconds| seconds as f64)
    }

    /// The seed of the new tiles.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> f64 {
        self.0.seed().get() as f64
    }

    /// The score now.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    /// Whether the board holds the goal tile or a larger one.
    #[wasm_bindgen(getter)]
    pub fn won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether no move is left, or a limit has been reached.
    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the seed made every tile, the first two included.
    #[wasm_bindgen(getter = fromSeed)]
    pub fn is_from_seed(&self) -> bool {
        self.0.is_from_seed()
    }

    /// The game up to the current move, as URL-safe text.
    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// The move count at the record's start: 0, unless it began in mid-game.
    #[wasm_bindgen(getter = firstMove)]
    pub fn first_move(&self) -> f64 {
        self.0.first_move() as f64
    }

    /// The number of moves made.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> f64 {
        self.0.moves() as f64
    }

    /// The number of moves made, with those undone.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> f64 {
        self.0.length() as f64
    }

    /// The position as lines of numbers.
    #[wasm_bindgen(js_name = toRows)]
    pub fn to_rows(&self) -> String {
        self.0.board().to_rows()
    }

    /// The position as 16 hex digits, if it is 4×4 with no tile past 32768.
    #[wasm_bindgen(js_name = toHex)]
    pub fn to_hex(&self) -> Option<String> {
        self.0.board().to_hex()
    }
}
