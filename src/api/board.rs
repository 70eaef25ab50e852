//! The inside of `<game-2048>`, for its class in JavaScript.

use super::fields::{self, flag};
use super::observer::UpdateSender;
use super::replay::RawReplay;
use super::state::{RawGameState, aid_names};
use super::wanted::RawWanted;
use crate::dom::{BoardView, Face, Listeners, now, open_session, save_store};
use crate::engine::error::Result;
use crate::engine::verdict::Grade;
use crate::input::Command;
use crate::input::controller::Settings;
use crate::save::messages::Reply;
use crate::{Aid, Direction, Rules, Seed, Spawn};
use js_sys::{Array, Function};
use std::{cell::Cell, rc::Rc};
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

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawBoard {
    view: Rc<BoardView>,
    listeners: Cell<Option<Listeners>>,
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawBoard {
    /// Nothing is painted or told until the first `configure`.
    pub fn open(
        grid: Element,
        storage_key: &str,
        wanted: RawWanted,
        #[wasm_bindgen(unchecked_param_type = "(update: RawUpdate) => void")] on_update: Function,
    ) -> Result<Self> {
        let session = open_session(storage_key, wanted.0)?;
        let view = Rc::new(BoardView::new(grid, session, Box::new(UpdateSender(on_update))));
        Ok(Self { listeners: Cell::new(None), view })
    }

    /// Takes input from the host's document. Needed again when it moves to another.
    pub fn listen(&self, host: Element, root: &EventTarget) {
        self.listeners.set(Some(Listeners::new(&self.view, host, root)));
    }

    /// Follows a change of the `storage-key` attribute.
    pub fn reopen(&self, storage_key: &str, wanted: RawWanted) -> Result<()> {
        self.view.replace_session(open_session(storage_key, wanted.0)?);
        Ok(())
    }

    pub fn configure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RawSettings")] settings: &JsValue,
    ) {
        let settings = Settings {
            takes_page_input: flag(settings, "takesPageInput"),
            is_readonly: flag(settings, "isReadonly"),
            is_strict: flag(settings, "isStrict"),
            can_restart: flag(settings, "canRestart"),
            has_letter_keys: flag(settings, "hasLetterKeys"),
            animates: flag(settings, "animates"),
        };
        self.view.change(|controller| controller.settings = settings);
    }

    /// Follows a change of the attributes that say which game it is.
    pub fn switch(&self, wanted: RawWanted) -> Result<()> {
        self.view.change(|controller| controller.session.switch(wanted.0, now()))
    }

    /// Both lists go by rank.
    #[wasm_bindgen(js_name = setFaces)]
    pub fn set_faces(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(string | undefined)[]")] texts: &Array,
        #[wasm_bindgen(unchecked_param_type = "(string | undefined)[]")] names: &Array,
    ) {
        let at = |words: &Array, rank| words.get(rank).as_string().unwrap_or_default();
        let face = |rank| Face { text: at(texts, rank), name: at(names, rank) };
        self.view.set_faces((0..texts.length()).map(face).collect());
    }

    /// A button that the player pressed.
    pub fn press(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = r#"Direction | "undo" | "redo" | "newGame" | "takeBack" | "goBack" | "hideCard" | "showResult" | "hint""#
        )]
        button: &str,
    ) -> Result<()> {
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
        self.view.change(|controller| controller.run(command, now()));
        Ok(())
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, wanted: RawWanted) -> Result<()> {
        self.view.change(|controller| controller.new_game(&wanted.0, now()))
    }

    /// Returns to the game that was last played as `wanted` says, or starts one.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self, wanted: RawWanted) -> Result<()> {
        self.view.change(|controller| controller.go_back(wanted.0, now()))
    }

    /// Gives the aids that the text itself had. A branch keeps the position, with a fresh seed.
    #[wasm_bindgen(unchecked_return_type = "Aid[]")]
    pub fn load(
        &self,
        replay: RawReplay,
        #[wasm_bindgen(unchecked_param_type = "{ branch: boolean }")] options: &JsValue,
    ) -> Result<Vec<JsValue>> {
        let mut game = replay.into_game()?;
        let aids = aid_names(game.aids());
        if flag(options, "branch") {
            game = game.restarted(Seed::fresh()?);
            game.set_rules(Rules::new(game.size()));
        }
        self.view.change(|controller| controller.session.load(game, now())).map(|()| aids)
    }

    /// Puts a library entry on the board.
    pub fn resume(&self, replay: RawReplay) -> Result<()> {
        let saved = replay.into_saved()?;
        self.view.change(|controller| controller.session.resume(saved, now()));
        Ok(())
    }

    pub fn play(&self, direction: &str) -> Result<bool> {
        let direction = direction.parse()?;
        self.view.change(|controller| controller.play(direction, None, now()))
    }

    /// A move of a game that is played elsewhere, with the tile that appeared there.
    pub fn follow(
        &self,
        direction: &str,
        #[wasm_bindgen(unchecked_param_type = "{ square: number; value: 2 | 4 }")] tile: &JsValue,
    ) -> Result<bool> {
        let number = |name| fields::get(tile, name).as_f64().unwrap_or_default() as usize;
        let spawn = Spawn::new(number("square"), number("value") == 4);
        let direction = direction.parse()?;
        self.view.change(|controller| controller.play(direction, Some(spawn), now()))
    }

    pub fn undo(&self) -> bool {
        self.view.change(|controller| controller.undo(now()))
    }

    pub fn redo(&self) -> bool {
        self.view.change(|controller| controller.redo(now()))
    }

    pub fn seek(&self, moves: f64) -> Result<()> {
        self.view.change(|controller| controller.session.seek(moves as u64, now()))
    }

    pub fn state(&self) -> RawGameState {
        self.view.read(RawGameState::of)
    }

    #[wasm_bindgen(js_name = timePlayed)]
    pub fn time_played(&self) -> f64 {
        self.view.read(|controller| controller.session.time_played(now())) as f64
    }

    /// In milliseconds. Nothing without a time limit.
    #[wasm_bindgen(js_name = timeLeft)]
    pub fn time_left(&self) -> Option<f64> {
        self.view.read(|controller| controller.session.time_left(now())).map(|left| left as f64)
    }

    #[wasm_bindgen(js_name = startClock)]
    pub fn start_clock(&self) {
        self.view.change(|controller| controller.session.start_clock(now()));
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
        self.view.read(|controller| Some(controller.session.saved().log.challenge.clone()?.record))
    }

    /// Refuses what is not a direction.
    #[wasm_bindgen(js_name = checkDirection)]
    pub fn check_direction(direction: &str) -> Result<()> {
        direction.parse::<Direction>().map(drop)
    }

    /// Marks the coach's help with the board of `asked`. False if the game has left that board.
    #[wasm_bindgen(js_name = acceptHelp)]
    pub fn accept_help(
        &self,
        asked: &RawGameState,
        #[wasm_bindgen(unchecked_param_type = r#""hint" | "autoplay""#)] aid: &str,
    ) -> bool {
        let aid = if aid == Aid::Autoplay.name() { Aid::Autoplay } else { Aid::Hint };
        self.view.change(|controller| controller.session.accept_help(aid, asked.board(), now()))
    }
}

/// Warnings.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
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
    pub fn accept_verdict(&self, asked: &RawGameState, direction: &str, grade: &str) -> Result<()> {
        let (direction, is_mistake) =
            (direction.parse()?, Grade::named(grade).is_some_and(Grade::is_mistake));
        self.view.change(|controller| {
            controller.warnings.note_verdict(asked.board(), direction, is_mistake);
        });
        self.run_waiting();
        Ok(())
    }

    /// Runs the commands that need wait no longer.
    #[wasm_bindgen(js_name = runWaiting)]
    pub fn run_waiting(&self) {
        while self.view.change(|controller| controller.run_waiting(now())) {}
    }
}

/// Storage and the library.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawBoard {
    /// The game as text, for an element with no storage to keep while it is off the page.
    pub fn detach(&self) -> String {
        self.view.read(|controller| controller.session.saved().entry().encode())
    }

    /// Before the first `configure`: takes back the game that `detach` gave.
    pub fn reattach(&self, replay: RawReplay) -> Result<()> {
        let saved = replay.into_saved()?;
        self.view.change(|controller| controller.session.reattach(saved, now()));
        Ok(())
    }

    #[wasm_bindgen(js_name = hasOriginal)]
    pub fn has_original(storage_key: &str) -> bool {
        save_store(storage_key).has_original()
    }

    /// Whether a game that has left the board is still waiting for the library.
    #[wasm_bindgen(js_name = hasWaiting)]
    pub fn has_waiting(&self) -> bool {
        self.view.read(|controller| controller.session.has_waiting())
    }

    /// The key for a checkpoint of the game. Nothing if only the library can keep it safe.
    #[wasm_bindgen(js_name = checkpointKey)]
    pub fn checkpoint_key(&self) -> Option<String> {
        let id = self.view.read(|controller| controller.session.checkpoint_id());
        id.map(|id| format!("{id}"))
    }

    /// The board's games, for the library or a checkpoint.
    pub fn request(&self) -> String {
        self.view.change(|controller| controller.session.request(now())).encode()
    }

    #[wasm_bindgen(js_name = applyReply)]
    pub fn apply_reply(&self, reply: &str) -> Result<()> {
        let reply = Reply::decode(reply)?;
        self.view.change(|controller| controller.session.apply_reply(reply, now()));
        Ok(())
    }
}
