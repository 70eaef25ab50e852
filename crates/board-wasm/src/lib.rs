//! The inside of `<game-2048>`, for its class in JavaScript.
#![cfg(target_arch = "wasm32")]

mod replay;
mod rules;
mod state;
mod updates;
mod view;
mod wanted;

use game2048::dom::{Controls, Face, Listener};
use game2048_board::command::Command;
use game2048_board::controller::Settings;
use game2048_engine::tile::{LARGEST_RANK, rank_of, value_of};
use game2048_engine::verdict::Grade;
use game2048_engine::{Aid, Rules, Seed, Spawn};
use game2048_js::JsResult;
use game2048_js::arguments::{self, option};
use game2048_js::clock::now;
use game2048_js::fields::{Fields, aid_names, array, flag, get};
use game2048_store::Session;
use game2048_store::store::{Filing, Store};
use game2048_store_web::{local, session};
use replay::RawReplay;
use state::{board_if_as_in, state_of};
use std::{cell::Cell, rc::Rc};
use updates::Updates;
use view::BoardView;
use wanted::Wanted;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface RawSettings {
  takesPageInput: boolean;
  isReadonly: boolean;
  isStrict: boolean;
  canRestart: boolean;
  hasLetterKeys: boolean;
  animates: boolean;
}
"#;

#[wasm_bindgen]
pub struct RawBoard {
    view: Rc<BoardView>,
    listeners: Cell<Vec<Listener>>,
}

#[wasm_bindgen]
impl RawBoard {
    /// `lines` are rows from an earlier format, or from a board with no storage that has closed.
    /// Nothing is painted or told until the first `configure`.
    pub fn open(
        grid: Element,
        storage_key: &str,
        lines: &str,
        wanted: &Wanted,
        on_update: Updates,
    ) -> JsResult<Self> {
        let store = Store::new(local(storage_key));
        let session =
            Session::open(store, session(storage_key), lines, wanted.read()?, view::time())?;
        let view = Rc::new(BoardView::new(grid, session, on_update));
        Ok(Self { listeners: Cell::default(), view })
    }

    /// Takes input from the host's document. Needed again when it moves to another.
    pub fn listen(&self, host: Element, root: &EventTarget) {
        self.listeners.set(self.view.listen(host, root));
    }

    /// Takes no more input. The game stays, for a last sync.
    pub fn close(&self) {
        self.listeners.take();
    }

    pub fn configure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RawSettings")] settings: &JsValue,
    ) {
        self.view.grid().borrow_mut().animates = flag(settings, "animates");
        let settings = Settings {
            takes_page_input: flag(settings, "takesPageInput"),
            is_readonly: flag(settings, "isReadonly"),
            is_strict: flag(settings, "isStrict"),
            can_restart: flag(settings, "canRestart"),
            has_letter_keys: flag(settings, "hasLetterKeys"),
        };
        self.view.change(|controller| controller.settings = settings);
    }

    /// Follows a change of the attributes that say which game it is.
    pub fn switch(&self, wanted: &Wanted) -> JsResult<()> {
        let wanted = wanted.read()?;
        Ok(self.view.change(|controller| controller.session.switch(wanted))?)
    }

    #[wasm_bindgen(js_name = setFaces)]
    pub fn set_faces(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<number, { text?: string; name?: string }>")]
        faces: &JsValue,
    ) {
        let face_of = |rank| {
            let face = get(faces, &value_of(rank).to_string());
            let word = |name| face.is_object().then(|| get(&face, name).as_string()).flatten();
            Face { text: word("text").unwrap_or_default(), name: word("name").unwrap_or_default() }
        };
        self.view.grid().borrow_mut().set_faces((0..LARGEST_RANK).map(face_of).collect());
    }

    /// A button that the player pressed.
    pub fn press(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = r#"Direction | "undo" | "redo" | "newGame" | "takeBack" | "goBack" | "hideCard" | "showResult" | "hint""#
        )]
        button: &str,
    ) -> JsResult<()> {
        let command = match button {
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "newGame" => Command::NewGame,
            "takeBack" => Command::TakeBack,
            "goBack" => Command::GoBack,
            "hideCard" => Command::HideCard,
            "showResult" => Command::ShowResult,
            "hint" => Command::Hint,
            direction => Command::Move(direction.parse()?),
        };
        self.view.run(command);
        Ok(())
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, wanted: &Wanted) -> JsResult<()> {
        let wanted = wanted.read()?;
        Ok(self.view.change(|controller| controller.new_game(&wanted))?)
    }

    /// Returns to the game that was last played as `wanted` says, or starts one.
    pub fn resume(&self, wanted: &Wanted) -> JsResult<()> {
        let wanted = wanted.read()?;
        Ok(self.view.change(|controller| controller.resume(wanted))?)
    }

    /// Gives the aids that the text itself had. A branch keeps the position, with a fresh seed.
    #[wasm_bindgen(unchecked_return_type = "Aid[]")]
    pub fn load(
        &self,
        replay: RawReplay,
        #[wasm_bindgen(unchecked_param_type = "{ branch: boolean }")] options: &JsValue,
    ) -> JsResult<Vec<JsValue>> {
        let mut game = replay.into_game()?;
        let aids = aid_names(game.aids()).collect();
        if flag(options, "branch") {
            game = game.restarted(Seed::fresh()?);
            game.set_rules(Rules::new(game.size()));
        }
        self.view.change(|controller| controller.session.load(game))?;
        Ok(aids)
    }

    pub fn play(&self, direction: &str) -> JsResult<bool> {
        let direction = direction.parse()?;
        Ok(self.view.change(|controller| controller.play(direction, None))?)
    }

    /// A move of a game that is played elsewhere, with the tile that appeared there.
    pub fn follow(
        &self,
        direction: &str,
        #[wasm_bindgen(unchecked_param_type = "{ square: number; value: 2 | 4 }")] tile: &JsValue,
    ) -> JsResult<bool> {
        let square = arguments::whole_number(&option(tile, "square")?, "a square")?;
        let rank = get(tile, "value").as_f64().and_then(arguments::as_whole).and_then(rank_of);
        let squares = self.view.read(|controller| controller.session.game().size().squares());
        let spawn = match rank {
            Some(rank @ 1..=2) if square < squares as u64 => Spawn::new(square as usize, rank == 2),
            _ => {
                return Err(arguments::wrong_value(
                    "A new tile is a 2 or a 4, on a square of the board.",
                ));
            }
        };
        let direction = direction.parse()?;
        Ok(self.view.change(|controller| controller.play(direction, Some(spawn)))?)
    }

    pub fn undo(&self) -> bool {
        self.view.change(|controller| controller.undo())
    }

    pub fn redo(&self) -> bool {
        self.view.change(|controller| controller.redo())
    }

    pub fn seek(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> JsResult<()> {
        let moves = arguments::whole_number(moves, "a move number")?;
        Ok(self.view.change(|controller| controller.session.seek(moves))?)
    }

    #[wasm_bindgen(unchecked_return_type = "RawGameState")]
    pub fn state(&self) -> JsResult<JsValue> {
        Ok(self.view.read(state_of))
    }

    #[wasm_bindgen(js_name = timePlayed)]
    pub fn time_played(&self) -> f64 {
        self.view.read(|controller| controller.session.time_played(now())) as f64
    }

    /// In milliseconds. Nothing without a time limit.
    #[wasm_bindgen(js_name = timeLeft)]
    pub fn time_left(&self) -> Option<f64> {
        self.view
            .read(|controller| controller.session.play.time_left(now()))
            .map(|left| left as f64)
    }

    #[wasm_bindgen(js_name = startClock)]
    pub fn start_clock(&self) {
        self.view.change(|controller| controller.session.start_clock());
    }

    /// Ends the game if its time is up, as any other change would.
    #[wasm_bindgen(js_name = checkTime)]
    pub fn check_time(&self) {
        self.view.change(|_| {});
    }

    pub fn record(&self) -> String {
        self.view.read(|controller| controller.session.game().record())
    }

    /// The record of the game to beat.
    #[wasm_bindgen(js_name = challengeRecord)]
    pub fn challenge_record(&self) -> Option<String> {
        self.view.read(|controller| controller.session.rival_record())
    }

    /// Marks the coach's help with the board of `asked`. False if the game has left that board.
    #[wasm_bindgen(js_name = acceptHelp)]
    pub fn accept_help(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RawGameState")] asked: &JsValue,
        #[wasm_bindgen(unchecked_param_type = r#""hint" | "autoplay""#)] aid: &str,
    ) -> bool {
        let aid = if aid == Aid::Autoplay.name() { Aid::Autoplay } else { Aid::Hint };
        self.view.change(|controller| {
            board_if_as_in(asked, controller)
                .is_some_and(|board| controller.session.accept_help(aid, &board))
        })
    }
}

/// Warnings.
#[wasm_bindgen]
impl RawBoard {
    /// Whether moves are to wait for the coach's verdicts.
    #[wasm_bindgen(js_name = setWarnings)]
    pub fn set_warnings(&self, is_on: bool) {
        if self.view.read(|controller| controller.warnings.is_on) != is_on {
            self.view.change(|controller| controller.warnings.is_on = is_on);
            self.run_waiting();
        }
    }

    /// The move for the coach to judge next.
    #[wasm_bindgen(js_name = unjudgedMove, unchecked_return_type = "Direction | undefined")]
    pub fn unjudged_move(&self) -> Option<String> {
        let direction = self
            .view
            .read(|controller| controller.warnings.unjudged(controller.session.game().board()));
        direction.map(|direction| direction.name().into())
    }

    /// Takes the grade of a move from the board of `asked`.
    #[wasm_bindgen(js_name = acceptVerdict)]
    pub fn accept_verdict(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RawGameState")] asked: &JsValue,
        direction: &str,
        grade: &str,
    ) -> JsResult<()> {
        let (direction, is_mistake) =
            (direction.parse()?, Grade::named(grade).is_some_and(Grade::is_mistake));
        self.view.change(|controller| {
            if let Some(board) = board_if_as_in(asked, controller) {
                controller.warnings.note_verdict(&board, direction, is_mistake);
            }
        });
        self.run_waiting();
        Ok(())
    }

    /// Runs the commands that need wait no longer.
    #[wasm_bindgen(js_name = runWaiting)]
    pub fn run_waiting(&self) {
        while self.view.change(|controller| controller.run_waiting()) {}
    }
}

/// The database and the library. Rows cross as text, a line each.
#[wasm_bindgen]
impl RawBoard {
    /// Every row that the board knows.
    pub fn lines(&self) -> String {
        self.view.change(|controller| controller.session.lines())
    }

    /// That of the row on show.
    pub fn key(&self) -> String {
        self.view.read(|controller| controller.session.key().into())
    }

    pub fn take(&self, lines: &str) {
        self.view.change(|controller| controller.session.take(lines));
    }

    /// Puts one of the library's games on the board.
    #[wasm_bindgen(js_name = openListed)]
    pub fn open_listed(&self, lines: &str) -> JsResult<()> {
        Ok(self.view.change(|controller| controller.session.open_listed(lines))?)
    }

    /// Whether a closed tab would lose some play.
    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved(&self) -> bool {
        self.view.read(|controller| controller.session.store.has_unsaved())
    }

    /// The names to read in a transaction. The first is that of the clearing.
    #[wasm_bindgen(js_name = beginSync, unchecked_return_type = "string[]")]
    pub fn begin_sync(&self) -> JsResult<JsValue> {
        Ok(array(self.view.change(|controller| controller.session.begin_sync())))
    }

    /// Takes what the database has under a name, and gives what it should have instead.
    #[wasm_bindgen(
        unchecked_return_type = "{ lines: string; date: number; isDeleted: boolean } | undefined"
    )]
    pub fn file(&self, name: &str, stored: &str) -> JsResult<JsValue> {
        let filing = self.view.change(|controller| controller.session.store.file(name, stored));
        let fields = |Filing { lines, date, is_deleted }| {
            let fields = Fields::new();
            fields.text("lines", Some(&lines));
            fields.number("date", date);
            fields.flag("isDeleted", is_deleted);
            fields
        };
        Ok(filing.map(fields).into())
    }

    /// The transaction has committed. True if another should follow at once.
    #[wasm_bindgen(js_name = endSync)]
    pub fn end_sync(&self) -> bool {
        self.view.change(|controller| controller.session.end_sync())
    }
}
