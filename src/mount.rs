//! The plain game: one `Game`, joined to its cells, its scores and its save.

use crate::dom::{Controls, Grid, Listener, add_div, listen, window};
use crate::keys::{Command, Key};
use crate::save::{self, Save};
use game2048_engine::{Direction, Game, Outcome, Size};
use game2048_js::JsResult;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

/// What the listeners share.
struct PlainGame {
    parent: Element,
    grid: RefCell<Grid>,
    game: RefCell<Game>,
    best: Cell<u64>,
    save: Save,
    /// Each holds this game in turn, so it plays on though its caller keeps no hold of it.
    listeners: RefCell<Vec<Listener>>,
}

/// A board that `mount` has put on the page.
#[wasm_bindgen]
pub struct MountedBoard {
    plain: Rc<PlainGame>,
    element: Element,
}

/// Puts a playable board in `parent`, and keeps its game and best score in `localStorage`.
/// Keys and swipes work anywhere on the page.
///
/// Inside `parent`, `.js-score` and `.js-best-score` show the scores. `parent` has
/// `data-won="true"` while the board holds the goal, and `data-game-over="true"` while no move is left.
#[wasm_bindgen]
pub fn mount(parent: Element) -> JsResult<MountedBoard> {
    let save = Save::default();
    let game =
        save.newer_game().or_else(save::older_game).map_or_else(|| Game::new(Size::CLASSIC), Ok)?;
    let element = add_div(&parent, &[("class", "board-grid"), ("role", "grid"), ("tabindex", "0")]);
    let plain = Rc::new(PlainGame {
        parent: parent.clone(),
        grid: RefCell::new(Grid::new(element.clone())),
        game: RefCell::new(game),
        best: Cell::new(0),
        save,
        listeners: RefCell::default(),
    });

    let mut listeners = listen(plain.clone(), parent, &element);
    // A page that comes back from the history cache has missed its storage events.
    for name in ["storage", "pageshow"] {
        let plain = Rc::clone(&plain);
        let follow = Box::new(move |_| plain.follow_other_tabs());
        listeners.push(Listener::new(&window(), name, false, follow));
    }
    plain.listeners.replace(listeners);
    plain.show(None);
    Ok(MountedBoard { plain, element })
}

#[wasm_bindgen]
impl MountedBoard {
    /// The points of the game on the board.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        // A `u64` would arrive as a `BigInt`.
        self.plain.game.borrow().score() as f64
    }

    /// The best score in this browser.
    #[wasm_bindgen(getter)]
    pub fn best(&self) -> f64 {
        self.plain.best.get() as f64
    }

    /// The game up to the current move, as text that `Game.parse` reads.
    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.plain.game.borrow().record()
    }

    /// Starts another game.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) -> JsResult<()> {
        self.plain.run(Command::NewGame)
    }

    /// Takes the board and its listeners off the page. The game stays saved.
    pub fn unmount(self) {
        self.plain.listeners.take();
        self.element.remove();
    }
}

impl PlainGame {
    /// Every change goes: command, game, save, paint.
    fn run(&self, command: Command) -> JsResult<()> {
        self.follow_other_tabs();
        let mut game = self.game.borrow_mut();
        let mut outcome = None;
        match command {
            Command::Move(direction) => outcome = game.play(direction),
            Command::Redo => outcome = game.redo(),
            Command::Undo => _ = game.undo(),
            Command::NewGame => *game = Game::new(Size::CLASSIC)?,
        }
        self.save.keep_game(&game);
        drop(game);
        self.show(outcome.as_ref());
        Ok(())
    }

    fn follow_other_tabs(&self) {
        if let Some(game) = self.save.newer_game() {
            self.game.replace(game);
            self.show(None);
        }
    }

    fn show(&self, outcome: Option<&Outcome>) {
        let game = self.game.borrow();
        self.best.set(save::raise_best(game.score().max(self.best.get())));
        self.grid.borrow_mut().paint(game.board(), outcome);
        for (selector, number) in [(".js-score", game.score()), (".js-best-score", self.best.get())]
        {
            if let Ok(Some(element)) = self.parent.query_selector(selector) {
                element.set_text_content(Some(&number.to_string()));
            }
        }
        for (name, is_set) in [("data-won", game.is_won()), ("data-game-over", game.is_over())] {
            let _ = if is_set {
                self.parent.set_attribute(name, "true")
            } else {
                self.parent.remove_attribute(name)
            };
        }
    }
}

impl Controls for PlainGame {
    fn grid(&self) -> &RefCell<Grid> {
        &self.grid
    }

    fn key(&self, key: Key<'_>, _: &Event) -> bool {
        key.command(true).is_some_and(|command| self.run(command).is_ok())
    }

    fn swipe(&self, direction: Direction) {
        // Only a new game can fail.
        let _ = self.run(Command::Move(direction));
    }
}
