//! The element's game, joined to its cells. Every change goes: command, game, paint, then events.

use crate::updates::Updates;
use game2048::dom::{Controls, Grid, Listener, document, listen, passes, window};
use game2048::keys::Key;
use game2048::swipe::Place;
use game2048_board::command::Command;
use game2048_board::controller::{Feedback, GameController};
use game2048_board::keys;
use game2048_board::places::{KEEPS_ENTER, KEEPS_TYPING, place_of};
use game2048_engine::Direction;
use game2048_js::clock::{now, steady_now, today};
use game2048_store::{Session, SessionEvent, Time};
use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};
use web_sys::{Element, Event, EventTarget};

pub(crate) fn time() -> Time {
    Time { now: now(), steady: steady_now() as u64, today: today() }
}

pub struct BoardView {
    controller: RefCell<GameController>,
    grid: RefCell<Grid>,
    /// No borrow is held during an update, so the element may call back in.
    updates: Updates,
}

impl BoardView {
    /// Nothing is painted or told until the first [`Self::change`].
    pub(crate) fn new(grid: Element, mut session: Box<Session>, updates: Updates) -> Self {
        session.set_visible(!document().hidden());
        let controller = RefCell::new(GameController::new(session));
        Self { controller, grid: RefCell::new(Grid::new(grid)), updates }
    }

    /// The plain game's listeners, and those for hidden tabs and other tabs.
    pub(crate) fn listen(self: &Rc<Self>, host: Element, root: &EventTarget) -> Vec<Listener> {
        let window =
            host.owner_document().and_then(|page| page.default_view()).unwrap_or_else(window);
        let mut listeners = listen(self.clone(), host, root);
        // A page that comes back from the history cache has missed its storage events.
        for name in ["visibilitychange", "storage", "pageshow"] {
            let view = Rc::clone(self);
            let is_visibility = name == "visibilitychange";
            let handle = move |_| {
                view.change(|GameController { session, .. }| match is_visibility {
                    true => session.set_visible(!document().hidden()),
                    false => session.follow_other_tabs(),
                });
            };
            listeners.push(Listener::new(&window, name, is_visibility, Box::new(handle)));
        }
        listeners
    }

    pub fn read<T>(&self, read: impl FnOnce(&GameController) -> T) -> T {
        read(&self.controller.borrow())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut GameController) -> T) -> T {
        let result = change(&mut self.controller_now());
        self.show_changes();
        result
    }

    /// For a change that is not to be shown yet.
    pub fn controller_now(&self) -> RefMut<'_, GameController> {
        let mut controller = self.controller.borrow_mut();
        controller.session.set_time(time());
        controller
    }

    pub(crate) fn run(&self, command: Command) {
        self.change(|controller| controller.run(command));
    }

    fn show_changes(&self) {
        self.controller.borrow_mut().session.check_time();
        let feedback = std::mem::take(&mut self.controller.borrow_mut().feedback);
        if std::mem::take(&mut self.controller.borrow_mut().session.events.needs_paint) {
            self.paint(&feedback);
            self.updates.painted(self.read(crate::state::state_of));
        }
        for feedback in &feedback {
            self.updates.feedback(feedback);
        }
        // One at a time from the shared queue, so nested calls keep the order.
        while let Some((event, score)) = self.next_event() {
            self.updates.event(&event, score);
        }
    }

    fn paint(&self, feedback: &[Feedback]) {
        let outcome = feedback.iter().find_map(|feedback| match feedback {
            Feedback::Slid(outcome) => Some(&**outcome),
            _ => None,
        });
        self.grid.borrow_mut().paint(self.controller.borrow().session.game().board(), outcome);
    }

    fn next_event(&self) -> Option<(SessionEvent, u64)> {
        let events = &mut self.controller.borrow_mut().session.events.queue;
        (!events.is_empty()).then(|| events.remove(0))
    }
}

impl Controls for BoardView {
    fn grid(&self) -> &RefCell<Grid> {
        &self.grid
    }

    fn key(&self, key: Key<'_>, event: &Event) -> bool {
        let has_letter_keys = self.read(|controller| controller.settings.has_letter_keys);
        if let Some(command) = keys::command(key, has_letter_keys)
            && self.read(|controller| controller.takes(command))
            && !passes(event, if command == Command::Confirm { KEEPS_ENTER } else { KEEPS_TYPING })
        {
            self.change(|controller| match key.control {
                true => controller.run(command),
                false => controller.run_key(command, key.repeats),
            });
            return true;
        }
        if keys::interrupts(key, passes(event, "button")) {
            self.touch();
        }
        false
    }

    fn swipe(&self, direction: Direction) {
        self.run(Command::Move(direction));
    }

    fn touch(&self) {
        self.change(GameController::note_input);
    }

    fn takes_page_input(&self) -> bool {
        self.read(|controller| controller.settings.takes_page_input)
    }

    fn place_of(&self, event: &Event) -> Place {
        place_of(event, self.takes_page_input())
    }
}
