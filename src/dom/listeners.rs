//! DOM events in, commands out. Dropping the listeners removes them all.

use super::names::heard;
use super::nodes::{document, window};
use super::table::{Table, TableState, now};
use crate::input::{Command, keys::Key, swipe::Touch};
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    AnimationEvent, Element, Event, EventTarget, HtmlElement, KeyboardEvent, PointerEvent,
    ShadowRoot,
};

/// Where keys belong to the page. `[part=game]` is any game: each listens to its own root.
const KEEPS_KEYS: &str = "input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),\
[role=dialog],[role=slider],[role=textbox],[role=listbox],[role=menu],[role=tablist],[part=game]";
/// Where presses belong to the page too.
const KEEPS_PRESSES: &str = "a,button,label,summary,aside,nav,[role=button]";
const OPEN_DIALOG: &str = "dialog[open]";

type Handler = fn(&Table, &Event);

struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    closure: Closure<dyn Fn(Event)>,
}

pub(crate) struct Listeners(#[expect(dead_code, reason = "held for its drop")] Vec<Listener>);

impl Listeners {
    pub(crate) fn new(table: &Rc<Table>, root: &ShadowRoot) -> Self {
        let window = window();
        let handlers: &[(&EventTarget, &str, bool, Handler)] = &[
            (root, heard::KEY, false, on_key),
            (root, heard::PRESS, false, on_press),
            (root, heard::CLICK, false, on_click),
            (root, heard::ANIMATION_END, false, on_animation_end),
            (&window, heard::KEY, false, on_page_key),
            (&window, heard::PRESS, true, on_page_press),
            (&window, heard::RELEASE, true, on_release),
            (&window, heard::CANCEL, true, |table, _| table.state.borrow_mut().drag.cancel()),
            (&window, heard::VISIBILITY, true, on_visibility),
            (&window, heard::STORAGE, false, on_storage),
            // A page that comes back from the history cache has missed its storage events.
            (&window, heard::PAGE_SHOW, false, on_storage),
        ];
        let mut listeners = Vec::new();
        for &(target, name, captures, handle) in handlers {
            let table = Rc::clone(table);
            let closure = Closure::<dyn Fn(Event)>::new(move |event: Event| handle(&table, &event));
            let _ = target.add_event_listener_with_callback_and_bool(
                name,
                closure.as_ref().unchecked_ref(),
                captures,
            );
            listeners.push(Listener { target: target.clone(), name, captures, closure });
        }
        Self(listeners)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.closure.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback_and_bool(
            self.name,
            callback,
            self.captures,
        );
    }
}

/// Whether the event came through an element that matches, in any open shadow root.
fn passes(event: &Event, selector: &str) -> bool {
    let matches = |element: &Element| element.matches(selector).unwrap_or(false);
    event.composed_path().iter().any(|node| node.dyn_ref().is_some_and(matches))
}

fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether input from outside the game is for it: not for a control, and with no dialog over it.
fn is_for_game(table: &Table, event: &Event) -> bool {
    let takes_page_input = table.state.borrow().settings.takes_page_input;
    let covers_game = |dialog: Element| !dialog.contains(Some(&table.host));
    takes_page_input
        && !passes(event, KEEPS_KEYS)
        && !document().query_selector(OPEN_DIALOG).ok().flatten().is_some_and(covers_game)
}

fn on_page_key(table: &Table, event: &Event) {
    if !event.default_prevented() && is_for_game(table, event) {
        on_key(table, event);
    }
}

fn on_key(table: &Table, event: &Event) {
    // Autofill sends a plain `Event` under this name.
    let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
    let settings = table.state.borrow().settings;
    let (key, code) = (press.key(), press.code());
    let control = press.ctrl_key() || press.meta_key();
    let key = Key {
        key: &key,
        code: &code,
        shift: press.shift_key(),
        control,
        alt: press.alt_key(),
        repeats: press.repeat(),
    };
    if let Some(command) = key.command(settings.letter_keys)
        && settings.allows(command)
        && !passes(event, "input,textarea,select")
    {
        event.prevent_default();
        table.change(|state| state.obey(command));
    } else if settings.autoplays && key.interrupts(passes(event, "button")) {
        table.change(TableState::interrupt);
    }
}

fn touch_of(pointer: &PointerEvent) -> Touch {
    Touch { id: pointer.pointer_id(), x: pointer.client_x(), y: pointer.client_y() }
}

fn press(table: &Table, event: &Event, in_swipe_area: bool) {
    if in_swipe_area {
        table.change(TableState::interrupt);
    }
    let drag = &mut table.state.borrow_mut().drag;
    match event.dyn_ref::<PointerEvent>() {
        Some(pointer) if pointer.is_primary() && pointer.button() == 0 => {
            drag.press(touch_of(pointer), &pointer.pointer_type(), in_swipe_area);
        }
        _ => drag.cancel(),
    }
}

/// Hears every press first. For one inside the game, [`on_press`] then has the last word.
fn on_page_press(table: &Table, event: &Event) {
    press(table, event, is_for_game(table, event) && !passes(event, KEEPS_PRESSES));
}

fn on_press(table: &Table, event: &Event) {
    let in_swipe_area = {
        let state = table.state.borrow();
        state.settings.takes_page_input || state.frame.stage.contains(target_of(event).as_deref())
    };
    press(table, event, in_swipe_area && !passes(event, "button,input,slot"));
}

fn on_release(table: &Table, event: &Event) {
    let Some(touch) = event.dyn_ref().map(touch_of) else { return };
    table.change(|state| {
        if let Some(direction) = state.drag.release(touch) {
            state.obey(Command::Move(direction));
        }
    });
}

fn on_click(table: &Table, event: &Event) {
    let Some(target) = target_of(event) else { return };
    let state = table.state.borrow();
    let Some(command) = state.frame.controls.command_of(&target) else { return };
    // A click by keyboard has a count of 0, and no drag before it.
    if state.drag.has_travelled() && event.unchecked_ref::<PointerEvent>().detail() > 0 {
        return;
    }
    // Focus left on "New game" would let a stray Space throw the next game away.
    let gives_up_focus = state.frame.stage.contains(Some(&target))
        || matches!(command, Command::NewGame | Command::TakeBack);
    let board: HtmlElement = state.frame.grid.element.clone().unchecked_into();
    drop(state);
    if gives_up_focus {
        let _ = board.focus();
    }
    table.change(|state| state.obey(command));
}

fn on_animation_end(table: &Table, event: &Event) {
    if let (Some(animation), Some(target)) = (event.dyn_ref::<AnimationEvent>(), event.target()) {
        table
            .state
            .borrow_mut()
            .frame
            .grid
            .settle(target.unchecked_ref(), &animation.animation_name());
    }
}

fn on_visibility(table: &Table, _: &Event) {
    table.state.borrow_mut().session.set_visible(!document().hidden(), now());
}

fn on_storage(table: &Table, _: &Event) {
    table.change(|state| {
        if state.session.hear_other_tabs() {
            state.paint(None);
        }
    });
}
