//! The inside of `<game-2048>`, for its class in JavaScript.

use super::fact::{Fact, cells_of};
use super::parsed;
use super::replay::RawReplay;
use crate::dom::{Listeners, Table, TableState, now, shelf};
use crate::engine::error::Result;
use crate::library::entry::Entry;
use crate::save::{NewGame, Notice, Session};
use crate::{Board, Seed, Spawn};
use js_sys::Function;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen]
pub struct RawTable {
    table: Rc<Table>,
    _listeners: Listeners,
}

#[inline(never)]
fn wanted(size: Option<String>, seed: Option<String>) -> Result<NewGame> {
    Ok(NewGame { size: parsed(size)?, seed: parsed(seed)?, is_daily: false })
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

    /// Refuses a bad size or seed.
    pub fn check(size: Option<String>, seed: Option<String>) -> Result<()> {
        wanted(size, seed).map(drop)
    }

    /// Before the first `configure`: takes back the game that the element held when it left the page.
    pub fn unpark(&self, replay: RawReplay) -> Result<()> {
        self.table.unpark(replay.into_saved()?);
        Ok(())
    }

    /// Tells the player and the host of a problem, by the name of its label.
    pub fn warn(&self, label: String) {
        self.table.change(|state| state.session.tell(Notice::Problem(label.into())));
    }

    /// Follows a change of the `storage-key` attribute.
    pub fn reopen(&self, storage_key: &str, size: Option<String>) -> Result<()> {
        let seed = self.table.change(|state| state.seed);
        let wanted = NewGame { seed, ..wanted(size, None)? };
        self.table.reseat(Session::open(shelf(storage_key), wanted, now())?);
        Ok(())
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

    pub fn new_game(
        &self,
        size: Option<String>,
        seed: Option<String>,
        is_daily: bool,
    ) -> Result<()> {
        let wanted = NewGame { is_daily, ..wanted(size, seed)? };
        self.table.change(|state| state.new_game(wanted))
    }

    /// Gives the aids that the text itself had. A branch keeps the position, with a fresh seed.
    pub fn load(&self, replay: RawReplay, branches: bool) -> Result<u8> {
        let mut game = replay.into_game()?;
        let aids = game.aids().0;
        if branches {
            game = game.restarted(Seed::fresh()?);
        }
        self.table.change(|state| state.session.load(game, now()).map(|()| state.paint(None)))?;
        Ok(aids)
    }

    /// Puts a library entry on the board.
    pub fn resume(&self, replay: RawReplay) -> Result<()> {
        let saved = replay.into_saved()?;
        self.table.change(|state| {
            state.session.begin(saved, now());
            state.paint(None);
        });
        Ok(())
    }

    pub fn play(&self, direction: &str) -> Result<bool> {
        let direction = direction.parse()?;
        Ok(self.table.change(|state| state.play(direction)))
    }

    /// A move whose new tile is given.
    pub fn follow(&self, direction: &str, square: usize, is_four: bool) -> Result<bool> {
        let direction = direction.parse()?;
        self.table.change(|state| state.follow(direction, Spawn::new(square, is_four)))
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

    pub fn daily(&self) -> f64 {
        self.table.read(Session::daily) as f64
    }

    pub fn tick(&self) {
        self.table.change(TableState::tick);
    }

    pub fn cells(&self) -> Vec<f64> {
        self.table.read(|session| cells_of(session.game().board()))
    }

    pub fn record(&self) -> String {
        self.table.read(|session| session.game().record())
    }
}

/// A board that the coach was asked about.
#[wasm_bindgen]
pub struct RawQuestion(Board);

/// The coach's side of the board. An answer gives false if the game has left its question's board.
#[wasm_bindgen]
impl RawTable {
    pub fn question(&self) -> RawQuestion {
        RawQuestion(self.table.read(|session| *session.game().board()))
    }

    pub fn take_hint(&self, asked: &RawQuestion, best: &str, losses: &[i32]) -> Result<bool> {
        let best = best.parse()?;
        Ok(self.table.change(|state| state.take_hint(&asked.0, best, losses)))
    }

    pub fn autoplay(&self, asked: &RawQuestion, direction: &str) -> Result<bool> {
        let direction = direction.parse()?;
        Ok(self.table.change(|state| state.autoplay(&asked.0, direction)))
    }

    pub fn point(&self, direction: &str) -> Result<()> {
        let direction = direction.parse()?;
        self.table.change(|state| state.point(direction, &[]));
        Ok(())
    }

    /// Shows a label at the board's edge, or with no name hides it.
    pub fn note(&self, label: &str, percent: Option<u32>) {
        self.table.change(|state| state.note(label, percent));
    }
}

/// The store's side of the library.
#[wasm_bindgen]
impl RawTable {
    pub fn move_in(storage_key: &str, replay: Option<RawReplay>, best: f64) -> Result<()> {
        shelf(storage_key).move_in(
            replay.map(RawReplay::into_game).transpose()?,
            best as u64,
            now(),
        )
    }

    pub fn sweep(&self) {
        self.table.change(|state| state.session.sweep());
    }

    pub fn release(&self, card: &str) -> Result<()> {
        Entry::decode(card).map(|filed| self.table.read(|session| session.release(&filed)))
    }

    pub fn entries(&self) -> String {
        self.table.read(Session::entries)
    }

    pub fn marks(&self) -> String {
        self.table.read(Session::marks)
    }

    pub fn raise_mark(&self, name: &str, number: f64) -> Result<()> {
        self.repaint(&mut |state| {
            state.session.raise_mark(name, number as u64);
            Ok(())
        })
    }

    /// Deletes one game, or with no id everything.
    pub fn forget(&self, id: Option<f64>) -> Result<()> {
        self.repaint(&mut |state| {
            let wanted = NewGame { seed: state.seed, ..NewGame::default() };
            state.session.forget(id.map(|id| id as u64), wanted, now())
        })
    }
}

impl RawTable {
    /// A change that, if it succeeds, is painted with no animation.
    fn repaint(&self, change: &mut dyn FnMut(&mut TableState) -> Result<()>) -> Result<()> {
        self.table.change(|state| change(state).map(|()| state.paint(None)))
    }
}
