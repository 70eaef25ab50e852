//! The starter: it deals a first visit's game and takes its moves, while the board's module, which
//! is several times its size, downloads. It is the plain game's cells and input. All else
//! waits for the board: any other command, and a move that wins or ends the game.
#![cfg(target_arch = "wasm32")]

use game2048::dom::{Controls, Grid, Listener, listen, passes};
use game2048::keys::{Command, Key};
use game2048::swipe::Place;
use game2048_board::places::{KEEPS_TYPING, place_of};
use game2048_engine::{
    Aid, Direction, Game, Outcome, Rules, Seed, Size, digits::whole_number, record::Record,
};
use game2048_js::clock::steady_now;
use game2048_js::fields::{Fields, flag, get};
use game2048_store::starter::Begun;
use game2048_store_web::WebStorage;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface StarterOptions {
  size: unknown;
  seed: unknown;
  goal: unknown;
  takesPageInput: boolean;
  hasLetterKeys: boolean;
  animates: boolean;
}

export interface StarterState {
  rows: number;
  columns: number;
  goal: number;
  score: number;
  best: number;
  canUndo: boolean;
  /** The game, for the board's `takeOver`. */
  text: string;
}

export interface StarterListener {
  painted(state: StarterState): void;
  /** A command that only the board can obey. */
  act(command: Direction | "undo" | "newGame"): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "StarterListener")]
    pub type StarterListener;

    #[wasm_bindgen(method)]
    fn painted(this: &StarterListener, state: Fields);
    #[wasm_bindgen(method)]
    fn act(this: &StarterListener, command: &str);
}

/// It takes input until it is freed.
#[wasm_bindgen]
pub struct RawStarter {
    _listeners: Vec<Listener>,
}

#[wasm_bindgen]
impl RawStarter {
    /// Gives nothing if the size, the seed or the goal is bad. The board then says why.
    pub fn deal(
        grid: Element,
        host: Element,
        root: &EventTarget,
        storage_key: &str,
        #[wasm_bindgen(unchecked_param_type = "StarterOptions")] options: &JsValue,
        listener: StarterListener,
    ) -> Option<Self> {
        let mut grid = Grid::new(grid);
        grid.animates = flag(options, "animates");
        let starter = Rc::new(Starter {
            begun: RefCell::new(Begun {
                id: Seed::draw()?.get(),
                played: 0,
                game: wanted_game(options)?,
            }),
            grid: RefCell::new(grid),
            local: WebStorage::local(storage_key),
            first_move: OnceCell::new(),
            takes_page_input: flag(options, "takesPageInput"),
            has_letter_keys: flag(options, "hasLetterKeys"),
            listener,
        });
        starter.show(None);
        Some(Self { _listeners: listen(starter, host, root) })
    }
}

fn wanted_game(options: &JsValue) -> Option<Game> {
    let attribute = |name| get(options, name).as_string();
    let mut rules =
        Rules::new(attribute("size").map_or(Some(Size::CLASSIC), |it| Size::read(&it))?);
    if let Some(goal) = attribute("goal") {
        rules = rules.checked_goal(whole_number(&goal)?)?;
    }
    let seed = attribute("seed");
    let mut game =
        Game::at_start(Record::new(rules, seed.as_deref().map_or_else(Seed::draw, Seed::read)?));
    if seed.is_some() {
        game.mark(Aid::Seed);
    }
    Some(game)
}

struct Starter {
    begun: RefCell<Begun>,
    grid: RefCell<Grid>,
    local: Option<WebStorage>,
    /// When it was made, by the steady clock.
    first_move: OnceCell<f64>,
    takes_page_input: bool,
    has_letter_keys: bool,
    listener: StarterListener,
}

impl Starter {
    fn show(&self, outcome: Option<&Outcome>) {
        let begun = self.begun.borrow();
        let game = &begun.game;
        self.grid.borrow_mut().paint(game.board(), outcome);
        let state = Fields::new();
        state.number("rows", game.size().rows() as u64);
        state.number("columns", game.size().columns() as u64);
        state.number("goal", game.rules().goal());
        state.number("score", game.score());
        state.number("best", if game.aids().allow_best() { game.score() } else { 0 });
        state.flag("canUndo", game.can_undo());
        state.text("text", Some(&begun.keep(self.local.as_ref())));
        self.listener.painted(state);
    }
}

impl Controls for Starter {
    fn grid(&self) -> &RefCell<Grid> {
        &self.grid
    }

    fn key(&self, key: Key<'_>, event: &Event) -> bool {
        match key.command(self.has_letter_keys).filter(|_| !passes(event, KEEPS_TYPING)) {
            Some(Command::Move(direction)) => self.swipe(direction),
            Some(Command::Undo) => self.listener.act("undo"),
            Some(Command::NewGame) => self.listener.act("newGame"),
            Some(Command::Redo) | None => return false,
        }
        true
    }

    fn swipe(&self, direction: Direction) {
        let Some(outcome) = self.begun.borrow_mut().game.play(direction) else { return };
        // From here on, no move is shown or kept.
        if outcome.ends || self.begun.borrow().game.is_won() {
            return self.listener.act(direction.name());
        }
        let now = steady_now();
        self.begun.borrow_mut().played = (now - self.first_move.get_or_init(|| now)) as u64;
        self.show(Some(&outcome));
    }

    fn takes_page_input(&self) -> bool {
        self.takes_page_input
    }

    fn place_of(&self, event: &Event) -> Place {
        place_of(event, self.takes_page_input)
    }
}
