//! A game joined to its cells. Every change goes: command, game, paint, then events.

use super::grid::{Face, Grid};
use super::nodes::{document, window};
use crate::engine::daily::day_of;
use crate::input::controller::{Feedback, GameController};
use crate::input::swipe::Drag;
use crate::save::{Session, SessionEvent, Time};
use js_sys::Date;
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Element, MediaQueryList};

pub(crate) fn now() -> u64 {
    Date::now() as u64
}

/// The day on the player's own calendar.
pub(crate) fn today() -> u64 {
    let date = Date::new_0();
    day_of((date.get_time() - date.get_timezone_offset() * 60_000.0) as u64)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_now() -> f64;
}

/// Whoever shows what surrounds the cells. No borrow is held during a call, so it may call back in.
pub(crate) trait Observer {
    fn update(&self, view: &BoardView);
    fn feedback(&self, feedback: Feedback);
    fn event(&self, event: SessionEvent, score: u64);
}

pub(crate) struct BoardView {
    controller: RefCell<GameController>,
    pub(super) grid: RefCell<Grid>,
    pub(super) drag: RefCell<Drag>,
    reduced_motion: Option<MediaQueryList>,
    observer: Box<dyn Observer>,
}

impl BoardView {
    /// Nothing is painted or told until the first [`Self::change`].
    pub(crate) fn new(
        grid: Element,
        mut session: Box<Session>,
        observer: Box<dyn Observer>,
    ) -> Self {
        session.set_visible(!document().hidden(), now());
        Self {
            controller: RefCell::new(GameController::new(session)),
            grid: RefCell::new(Grid::new(grid)),
            drag: RefCell::default(),
            reduced_motion: window().match_media("(prefers-reduced-motion)").ok().flatten(),
            observer,
        }
    }

    /// Puts another storage key's session under the same cells.
    pub(crate) fn replace_session(&self, mut session: Box<Session>) {
        session.set_visible(!document().hidden(), now());
        self.change(|controller| controller.session = session);
    }

    pub(crate) fn set_faces(&self, faces: Vec<Face>) {
        self.grid.borrow_mut().set_faces(faces);
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&GameController) -> T) -> T {
        read(&self.controller.borrow())
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut GameController) -> T) -> T {
        let time = Time { now: now(), steady: steady_now() as u64, today: today() };
        self.controller.borrow_mut().session.follow_clock(time);
        let result = change(&mut self.controller.borrow_mut());
        self.controller.borrow_mut().session.check_time(now());
        self.show_changes();
        result
    }

    fn show_changes(&self) {
        let feedback = std::mem::take(&mut self.controller.borrow_mut().feedback);
        if std::mem::take(&mut self.controller.borrow_mut().session.events.needs_paint) {
            self.paint(&feedback);
            self.observer.update(self);
        }
        feedback.into_iter().for_each(|feedback| self.observer.feedback(feedback));
        // One at a time from the shared queue, so nested calls keep the order.
        while let Some((event, score)) = self.next_event() {
            self.observer.event(event, score);
        }
    }

    fn paint(&self, feedback: &[Feedback]) {
        let outcome = feedback.iter().find_map(|feedback| match feedback {
            Feedback::Slid(outcome) => Some(&**outcome),
            _ => None,
        });
        let controller = self.controller.borrow();
        let is_reduced = self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        let animates = controller.settings.animates && !is_reduced;
        self.grid.borrow_mut().paint(controller.session.game().board(), outcome, animates);
    }

    fn next_event(&self) -> Option<(SessionEvent, u64)> {
        let events = &mut self.controller.borrow_mut().session.events.queue;
        (!events.is_empty()).then(|| events.remove(0))
    }
}
