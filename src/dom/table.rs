//! A session joined to its DOM. Every change goes: command, game, paint, then events.

use super::frame::Frame;
use super::names::{attribute, sent};
use super::nodes::{document, flag, window};
use super::settings::Settings;
use super::words::Words;
use crate::engine::error::Result;
use crate::input::{Command, Wish, swipe::Drag};
use crate::save::{NewGame, Notice, Saved, Session};
use crate::{Board, Direction, Outcome, Seed, Size, Spawn};
use js_sys::{Date, Function, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{Element, MediaQueryList, ShadowRoot};

/// A fast player's next key must not sweep the win away unseen.
const WIN_STAYS_MS: u64 = 1200;

pub(crate) fn now() -> u64 {
    Date::now() as u64
}

pub(crate) struct TableState {
    pub session: Session,
    pub(super) frame: Frame,
    pub(super) settings: Settings,
    pub(super) drag: Drag,
    pub(super) words: Words,
    /// The host's `seed` attribute, which every new game repeats.
    pub seed: Option<Seed>,
    labelled_size: Option<Size>,
    painted: u64,
    /// What the player wants of the coach, until the element has heard it.
    pub(super) wish: Option<Wish>,
    /// The board that the coach's advice is for.
    pub(super) advised: Option<Board>,
    reduced_motion: Option<MediaQueryList>,
}

pub(crate) struct Table {
    pub(super) host: Element,
    pub(super) state: RefCell<TableState>,
    /// Called with each event's name and detail.
    send: Function,
}

impl Table {
    pub(crate) fn new(
        root: &ShadowRoot,
        mut session: Session,
        seed: Option<Seed>,
        send: Function,
    ) -> Self {
        session.set_visible(!document().hidden(), now());
        let state = TableState {
            session,
            frame: Frame::new(root),
            settings: Settings::default(),
            drag: Drag::default(),
            words: Words(JsValue::UNDEFINED),
            seed,
            labelled_size: None,
            painted: 0,
            wish: None,
            advised: None,
            reduced_motion: window().match_media("(prefers-reduced-motion)").ok().flatten(),
        };
        Self { host: root.host(), state: RefCell::new(state), send }
    }

    /// Puts another storage key's session under the same DOM.
    pub(crate) fn reseat(&self, mut session: Session) {
        session.set_visible(!document().hidden(), now());
        self.change(|state| {
            state.session = session;
            state.paint(None);
        });
    }

    pub(crate) fn unpark(&self, saved: Saved) {
        let session = &mut self.state.borrow_mut().session;
        session.begin(saved, now());
        session.notices.clear();
        session.tell(Notice::Change);
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.state.borrow().session)
    }

    /// Runs a change, and sends its events once the borrow has ended: listeners may call back in.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut TableState) -> T) -> T {
        let result = change(&mut self.state.borrow_mut());
        self.send_notices();
        result
    }

    pub(crate) fn configure(&self, words: JsValue) {
        self.change(|state| {
            state.settings = Settings::of(&self.host);
            state.words = Words(words);
            state.labelled_size = None;
            state.paint(None);
        });
    }

    #[inline(never)]
    fn send_notices(&self) {
        flag(&self.host, attribute::GAME_OVER, self.read(|session| session.game().is_over()));
        loop {
            // One at a time from the shared queue, so nested calls keep the order.
            let Some((name, detail)) = self.state.borrow_mut().next_event() else { return };
            let _ = self.send.call2(&JsValue::UNDEFINED, &name.into(), &detail);
        }
    }
}

impl TableState {
    /// Does what the player asked, as far as the host allows.
    pub(super) fn obey(&mut self, command: Command) {
        if !self.settings.allows(command) {
            return;
        }
        self.interrupt();
        let (game, voice) = (self.session.game(), &mut self.frame.voice);
        match command {
            Command::Ask(wish) => self.ask(wish),
            Command::Dismiss => self.frame.show_problem("", false),
            Command::KeepGoing => self.paint(None),
            Command::ReadRow(row) => voice.read_row(&self.words, game, row.into()),
            Command::ReadSquare(direction) => voice.read_square(&self.words, game, direction),
            Command::Move(direction) => {
                if !self.play(direction) {
                    self.say("saidBlocked");
                }
            }
            // Before a new game's first move, the thing to undo is the new game.
            Command::Undo if game.end == 0 => self.obey(Command::TakeBack),
            Command::Undo | Command::Redo if self.settings.is_strict => {}
            Command::Undo => _ = self.undo(),
            Command::Redo => _ = self.redo(),
            Command::TakeBack => {
                if self.session.take_back(now()) {
                    self.paint(None);
                    self.say("saidPlace");
                }
            }
            Command::NewGame => {
                if self.new_game(NewGame::default()).is_err() {
                    self.session.tell(Notice::Problem("cannotStart".into()));
                }
            }
        }
    }

    /// Speaks a label, which may name the move count and the score.
    #[inline(never)]
    fn say(&mut self, label: &str) {
        let game = self.session.game();
        self.frame.voice.say(self.words.fill(label, &[game.moves(), game.score()]));
    }

    /// Paints the live timer and move count, where they are shown.
    pub(crate) fn tick(&mut self) {
        if self.settings.shows_timer {
            let seconds = self.session.time_played(now()) / 1000;
            let moves = self.words.fill("moveCount", &[self.session.game().moves()]);
            let (minutes, tens, ones) = (seconds / 60, seconds % 60 / 10, seconds % 10);
            self.frame.timer.write(&format!("{minutes}:{tens}{ones} · {moves}"));
        }
    }

    pub(crate) fn play(&mut self, direction: Direction) -> bool {
        let outcome = self.session.play(direction, now());
        self.show_move(outcome.as_ref())
    }

    pub(crate) fn follow(&mut self, direction: Direction, spawn: Spawn) -> Result<bool> {
        let outcome = self.session.follow(direction, spawn, now());
        self.show_move(outcome.as_ref().ok().and_then(Option::as_ref));
        outcome.map(|outcome| outcome.is_some())
    }

    pub(crate) fn undo(&mut self) -> bool {
        let undone = self.session.undo(now());
        self.paint_any_change(None);
        self.say("saidPlace");
        undone
    }

    pub(crate) fn redo(&mut self) -> bool {
        // A move that is played again wins nothing new.
        let mut outcome = self.session.redo(now());
        outcome.iter_mut().for_each(|outcome| outcome.wins = false);
        self.show_move(outcome.as_ref())
    }

    pub(crate) fn new_game(&mut self, wanted: NewGame) -> Result<()> {
        self.session.new_game(NewGame { seed: wanted.seed.or(self.seed), ..wanted }, now())?;
        self.paint(None);
        self.say("saidNewGame");
        Ok(())
    }

    fn show_move(&mut self, outcome: Option<&Outcome>) -> bool {
        self.paint_any_change(outcome);
        outcome.is_some()
    }

    /// A command that did nothing may still have caught up with another tab.
    pub(super) fn paint_any_change(&mut self, outcome: Option<&Outcome>) {
        if self.session.revision() != self.painted {
            self.paint(outcome);
        }
    }

    #[inline(never)]
    pub(crate) fn paint(&mut self, outcome: Option<&Outcome>) {
        self.painted = self.session.revision();
        let size = Some(self.session.game().size());
        if std::mem::replace(&mut self.labelled_size, size) != size {
            self.frame.relabel(&self.words, self.settings, &self.session);
        }
        self.frame.win_shown_at = match outcome {
            Some(outcome) if outcome.wins => Some(now()),
            Some(_) => self.frame.win_shown_at.filter(|&shown| now() < shown + WIN_STAYS_MS),
            None => None,
        };
        let is_reduced = self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        self.frame.paint(&self.session, outcome, self.settings.animates && !is_reduced);
        self.tick();
        self.drop_stale_advice();
        // Autoplay is too quick to be read out.
        if let Some(outcome) = outcome.filter(|outcome| outcome.ends || !self.settings.autoplays) {
            self.frame.voice.tell_move(&self.words, self.session.game(), outcome);
        }
    }

    fn next_event(&mut self) -> Option<(&'static str, Object)> {
        if let Some(wish) = self.wish.take() {
            return Some((wish.name(), Object::new()));
        }
        if self.session.notices.is_empty() {
            return None;
        }
        let (notice, score) = self.session.notices.remove(0);
        let detail = Object::new();
        let put = |name: &str, value: JsValue| _ = Reflect::set(&detail, &name.into(), &value);
        put("score", (score as f64).into());
        let (name, text) = match &notice {
            Notice::Start => (sent::START, None),
            Notice::Change => (sent::CHANGE, None),
            Notice::Move { direction, gain } => {
                put("gain", (*gain as f64).into());
                (sent::MOVE, Some(("direction", direction.name().into())))
            }
            Notice::Win(record) => (sent::WIN, Some(("record", record.clone()))),
            Notice::Over(record) => (sent::OVER, Some(("record", record.clone()))),
            Notice::Displaced(entry) => (sent::DISPLACED, Some(("entry", entry.clone()))),
            Notice::Problem(label) => {
                let message = self.words.get(label);
                self.frame.show_problem(&message, label == "coachFailed");
                (sent::ERROR, Some(("message", message)))
            }
        };
        if let Some((field, text)) = text {
            put(field, text.as_str().into());
        }
        Some((name, detail))
    }
}
