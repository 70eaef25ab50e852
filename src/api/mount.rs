//! A bare board for `wasm-pack build`'s package: the cells and their input, with no words or styles.

use crate::dom::{BoardView, Listeners, Observer, add_div, now, open_session};
use crate::engine::error::Result;
use crate::input::controller::Feedback;
use crate::save::{NewGame, SessionEvent};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Not the element's key, whose displaced games wait there for a library.
const STORAGE_KEY: &str = "game-2048-bare";

/// A board that `mount` has put on the page.
#[wasm_bindgen]
pub struct MountedBoard {
    view: Rc<BoardView>,
    grid: Element,
}

thread_local! {
    /// A board plays on though its caller keeps no hold of it.
    static MOUNTED: RefCell<Vec<(Rc<BoardView>, Listeners)>> = const { RefCell::new(Vec::new()) };
}

/// Puts a playable board in `parent`, and keeps its game and best score in `localStorage`.
/// Inside `parent`, `.js-score` and `.js-best-score` show the scores, and `parent` has
/// `data-game-over="true"` while no move is left. Keys and swipes work anywhere on the page.
#[wasm_bindgen]
pub fn mount(parent: Element) -> Result<MountedBoard> {
    let grid = add_div(&parent, &[("class", "board-grid"), ("role", "grid"), ("tabindex", "0")]);
    let mut session = open_session(STORAGE_KEY, NewGame::default())?;
    session.drop_library();
    let view = Rc::new(BoardView::new(grid.clone(), session, Box::new(Scores(parent.clone()))));
    let listeners = Listeners::new(&view, parent, &grid);
    MOUNTED.with_borrow_mut(|boards| boards.push((Rc::clone(&view), listeners)));
    view.change(|controller| controller.settings.takes_page_input = true);
    Ok(MountedBoard { view, grid })
}

#[wasm_bindgen]
impl MountedBoard {
    /// The points of the game on the board.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.view.read(|controller| controller.session.game().score()) as f64
    }

    /// The best score in this browser.
    #[wasm_bindgen(getter)]
    pub fn best(&self) -> f64 {
        self.view.read(|controller| controller.session.best()) as f64
    }

    /// The game up to the current move, as text that `Game.parse` reads.
    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.view.read(|controller| controller.session.game().record())
    }

    /// Starts another game.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) -> Result<()> {
        self.view.change(|controller| controller.new_game(&NewGame::default(), now()))
    }

    /// Takes the board and its listeners off the page. The game stays saved.
    pub fn unmount(self) {
        MOUNTED.with_borrow_mut(|boards| boards.retain(|(view, _)| !Rc::ptr_eq(view, &self.view)));
        self.grid.remove();
    }
}

struct Scores(Element);

impl Observer for Scores {
    fn update(&self, view: &BoardView) {
        let (score, best, is_over) = view.read(|controller| {
            let session = &controller.session;
            (session.game().score(), session.best(), session.game().is_over())
        });
        for (selector, number) in [(".js-score", score), (".js-best-score", best)] {
            if let Ok(Some(element)) = self.0.query_selector(selector) {
                element.set_text_content(Some(&number.to_string()));
            }
        }
        let _ = match is_over {
            true => self.0.set_attribute("data-game-over", "true"),
            false => self.0.remove_attribute("data-game-over"),
        };
    }

    fn feedback(&self, _: Feedback) {}

    fn event(&self, _: SessionEvent, _: u64) {}
}
