//! The inside of `<game-2048>`, for its class in JavaScript.

use super::fact::{Fact, cells_of};
use super::parsed;
use crate::dom::{Listeners, Table, TableState, now, shelf};
use crate::engine::error::Result;
use crate::engine::{record::Record, replay::Replay};
use crate::save::{NewGame, Session};
use js_sys::Function;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

/// A record on its way to being a game, a slice at a time.
#[wasm_bindgen]
pub struct RawReplay(Replay);

#[wasm_bindgen]
impl RawReplay {
    pub fn read(record: &str) -> Result<Self> {
        Ok(Self(Replay::new(Record::decode(record)?)))
    }

    pub fn advance(&mut self, moves: usize) -> Result<bool> {
        self.0.advance(moves)
    }
}

#[wasm_bindgen]
pub struct RawTable {
    table: Rc<Table>,
    _listeners: Listeners,
}

#[inline(never)]
fn wanted(size: Option<String>, seed: Option<String>) -> Result<NewGame> {
    Ok(NewGame { size: parsed(size)?, seed: parsed(seed)? })
}

#[wasm_bindgen]
impl RawTable {
    /// Nothing is painted or sent until the first `configure`.
    pub fn open(
        root: &ShadowRoot,
        storage_key: &str,
        size: Option<String>,
        seed: Option<String>,
        send: Function,
    ) -> Result<Self> {
        let wanted = wanted(size, seed)?;
        let session = Session::open(shelf(storage_key), wanted, now())?;
        let table = Rc::new(Table::new(root, session, wanted.seed, send));
        Ok(Self { _listeners: Listeners::new(&table, root), table })
    }

    /// Reads the host's attributes again, and takes these labels.
    pub fn configure(&self, labels: JsValue) {
        self.table.configure(labels);
    }

    /// Follows a change of the `size` or `seed` attribute.
    pub fn switch(&self, size: Option<String>, seed: Option<String>) -> Result<()> {
        let wanted = wanted(size, seed)?;
        self.repaint(&mut |state| {
            state.seed = wanted.seed;
            state.session.switch(wanted, now())
        })
    }

    pub fn new_game(&self, size: Option<String>, seed: Option<String>) -> Result<()> {
        let wanted = wanted(size, seed)?;
        self.table.change(|state| state.new_game(wanted))
    }

    pub fn load(&self, replay: RawReplay) -> Result<()> {
        let game = replay.0.finish()?;
        self.table.change(|state| state.session.load(game, now()).map(|()| state.paint(None)))
    }

    pub fn play(&self, direction: &str) -> Result<bool> {
        let direction = direction.parse()?;
        Ok(self.table.change(|state| state.play(direction)))
    }

    pub fn undo(&self) -> bool {
        self.table.change(TableState::undo)
    }

    pub fn redo(&self) -> bool {
        self.table.change(TableState::redo)
    }

    pub fn seek(&self, moves: f64) -> Result<()> {
        self.repaint(&mut |state| state.session.seek(moves as u64, now()))
    }

    pub fn fact(&self, fact: Fact) -> f64 {
        self.table.read(|session| fact.of(session.game()))
    }

    pub fn best(&self) -> f64 {
        self.table.read(Session::best) as f64
    }

    pub fn cells(&self) -> Vec<f64> {
        self.table.read(|session| cells_of(session.game().board()))
    }

    pub fn record(&self) -> String {
        self.table.read(|session| session.game().record())
    }
}

impl RawTable {
    /// A change that, if it succeeds, is painted with no animation.
    fn repaint(&self, change: &mut dyn FnMut(&mut TableState) -> Result<()>) -> Result<()> {
        self.table.change(|state| change(state).map(|()| state.paint(None)))
    }
}
