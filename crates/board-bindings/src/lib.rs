//! The inside of `<game-2048>`, for its class in JavaScript: all that mini.js needs.
#![cfg(target_arch = "wasm32")]

mod rules;
pub mod state;
mod updates;
pub mod view;
mod wanted;

use game2048::dom::{Controls, Face, Listener};
use game2048_board::command::Command;
use game2048_board::controller::Settings;
use game2048_engine::tile::{LARGEST_RANK, value_of};
use game2048_js::JsResult;
use game2048_js::arguments;
use game2048_js::clock::now;
use game2048_js::fields::{Fields, array, flag, get};
use game2048_store::Session;
use game2048_store::store::{Filing, Store};
use game2048_store_web::{local, session};
use state::state_of;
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
  wantsWarnings: boolean;
  hasWinCard: boolean;
  animates: boolean;
}
"#;

#[wasm_bindgen]
pub struct RawBoard {
    #[wasm_bindgen(skip)]
    pub view: Rc<BoardView>,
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
            wants_warnings: flag(settings, "wantsWarnings"),
            has_win_card: flag(settings, "hasWinCard"),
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
            let face = get(faces, &format!("{}", value_of(rank)));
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

    pub fn play(&self, direction: &str) -> JsResult<bool> {
        let direction = direction.parse()?;
        Ok(self.view.change(|controller| controller.play(direction, None))?)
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
}

/// The database. Rows cross as text, a line each.
#[wasm_bindgen]
impl RawBoard {
    /// Every row that the board knows.
    pub fn lines(&self) -> String {
        self.view.change(|controller| controller.session.lines())
    }

    pub fn take(&self, lines: &str) {
        self.view.change(|controller| controller.session.take(lines));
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
