//! DOM events in, keys and swipes out.

use super::grid::Grid;
use super::nodes::window;
use crate::keys::Key;
use crate::swipe::{Drag, Place, Pointer};
use game2048_engine::Direction;
use js_sys::Reflect;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AnimationEvent, Element, Event, EventTarget, KeyboardEvent, PointerEvent};

/// Where keys belong to the page. `[part=game]` is any game: each listens to its own root.
const KEEPS_KEYS: &str = "input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),\
[role=dialog],[role=slider],[role=textbox],[role=listbox],[role=menu],[role=tablist],[part=game]";
/// Where presses belong to the page too.
const KEEPS_PRESSES: &str = "a,button,label,summary,aside,nav,[role=button]";

/// A game, as its listeners know it.
pub trait Controls {
    fn grid(&self) -> &RefCell<Grid>;

    /// Whether the game used the key.
    fn key(&self, key: Key<'_>, event: &Event) -> bool;

    fn swipe(&self, direction: Direction);

    /// A press that may become a swipe.
    fn touch(&self) {}

    /// Whether keys and swipes from anywhere on the page are for the game.
    fn takes_page_input(&self) -> bool {
        true
    }

    /// Where a press inside the game began.
    fn place_of(&self, _: &Event) -> Place {
        Place::Board
    }
}

/// A closure works only while Rust keeps it, so dropping this takes it off the page.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(
        target: &EventTarget,
        name: &'static str,
        captures: bool,
        handle: Box<dyn Fn(Event)>,
    ) -> Self {
        let closure = Closure::wrap(handle);
        let callback = closure.as_ref().unchecked_ref();
        let _ = target.add_event_listener_with_callback_and_bool(name, callback, captures);
        Self { target: target.clone(), name, captures, closure }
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

struct Input {
    game: Rc<dyn Controls>,
    /// What stands for the game in the page.
    host: Element,
    drag: RefCell<Drag>,
}

type Handler = fn(&Input, &Event);

/// Plays a game for as long as the listeners are kept. `root` holds its board and its buttons.
pub fn listen(game: Rc<dyn Controls>, host: Element, root: &EventTarget) -> Vec<Listener> {
    let window = host.owner_document().and_then(|page| page.default_view()).unwrap_or_else(window);
    let handlers: &[(&EventTarget, &str, bool, Handler)] = &[
        (root, "keydown", false, on_key),
        (root, "pointerdown", false, on_press),
        (root, "touchmove", false, on_touch_move),
        (root, "click", true, on_click),
        (root, "animationend", false, on_animation_end),
        (&window, "keydown", false, on_page_key),
        (&window, "pointerdown", true, on_page_press),
        (&window, "pointerup", true, on_release),
        (&window, "pointermove", true, on_drag),
        (&window, "pointercancel", true, on_cancel),
    ];
    let input = Rc::new(Input { game, host, drag: RefCell::default() });
    let mut listeners = Vec::new();
    for &(target, name, captures, handle) in handlers {
        let input = Rc::clone(&input);
        listeners.push(Listener::new(
            target,
            name,
            captures,
            Box::new(move |event| handle(&input, &event)),
        ));
    }
    listeners
}

/// The event as the kind that has this field. Another document's events have classes of their own.
fn event_with<'a, Kind: JsCast>(event: &'a Event, field: &str) -> Option<&'a Kind> {
    let has_field = Reflect::get(event, &field.into()).is_ok_and(|value| !value.is_undefined());
    has_field.then(|| event.unchecked_ref())
}

/// Whether the event came through an element that matches, in any open shadow root.
pub fn passes(event: &Event, selector: &str) -> bool {
    let matches = |node: &Element| node.node_type() == 1 && node.matches(selector).unwrap_or(false);
    // The path ends with the window, which is no node.
    event.composed_path().iter().rev().skip(1).any(|node| matches(node.unchecked_ref()))
}

/// Whether input from outside the game is for it: not for a control, and with no dialog over it.
fn is_for_game(Input { game, host, .. }: &Input, event: &Event) -> bool {
    let dialog = || host.owner_document()?.query_selector("dialog[open]").ok()?;
    game.takes_page_input()
        && !passes(event, KEEPS_KEYS)
        && dialog().is_none_or(|dialog| dialog.contains(Some(host)))
}

fn on_page_key(input: &Input, event: &Event) {
    if !event.default_prevented() && is_for_game(input, event) {
        on_key(input, event);
    }
}

fn on_key(input: &Input, event: &Event) {
    // Autofill sends a plain `Event` under this name.
    let Some(press) = event_with::<KeyboardEvent>(event, "key") else { return };
    let key = Key {
        key: &press.key(),
        code: &press.code(),
        shift: press.shift_key(),
        control: press.ctrl_key() || press.meta_key(),
        alt: press.alt_key(),
        repeats: press.repeat(),
    };
    if input.game.key(key, event) {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn pointer_of(event: &Event) -> Pointer {
    let event: &PointerEvent = event.unchecked_ref();
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

/// Gets every press first. For one inside the game, [`on_press`] then decides again.
fn on_page_press(input: &Input, event: &Event) {
    let is_free = is_for_game(input, event) && !passes(event, KEEPS_PRESSES);
    press(input, event, if is_free { Place::Page } else { Place::Elsewhere });
}

fn on_press(input: &Input, event: &Event) {
    press(input, event, input.game.place_of(event));
}

fn press(input: &Input, event: &Event, place: Place) {
    if matches!(place, Place::Board | Place::Page) {
        input.game.touch();
    }
    if place != Place::Elsewhere {
        input.drag.borrow_mut().tile_width = input.game.grid().borrow().tile_width();
    }
    let mut drag = input.drag.borrow_mut();
    let event = event_with::<PointerEvent>(event, "pointerId").filter(|event| event.button() == 0);
    // The first finger down: any earlier one's release was missed.
    if event.is_none_or(PointerEvent::is_primary) {
        drag.cancel(None);
    }
    if let Some(event) = event {
        drag.press(pointer_of(event), &event.pointer_type(), place);
    }
}

fn on_drag(input: &Input, event: &Event) {
    let swipe = input.drag.borrow_mut().follow(pointer_of(event));
    if let Some(direction) = swipe {
        input.game.swipe(direction);
    }
}

fn on_cancel(input: &Input, event: &Event) {
    input.drag.borrow_mut().cancel(Some(pointer_of(event).id));
}

fn on_touch_move(input: &Input, event: &Event) {
    if input.drag.borrow().is_mistaken_for_pinch() && event.cancelable() {
        event.prevent_default();
    }
}

fn on_release(input: &Input, event: &Event) {
    let swipe = input.drag.borrow_mut().release(pointer_of(event));
    if let Some(direction) = swipe {
        input.game.swipe(direction);
    }
}

/// The end of a drag presses no button. A click by keyboard has a count of 0, and no drag before it.
fn on_click(input: &Input, event: &Event) {
    let is_by_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
    if is_by_pointer && input.drag.borrow().has_travelled() && passes(event, "button") {
        event.stop_propagation();
    }
}

fn on_animation_end(input: &Input, event: &Event) {
    if let (Some(animation), Some(target)) =
        (event_with::<AnimationEvent>(event, "animationName"), event.target())
    {
        input
            .game
            .grid()
            .borrow_mut()
            .end_animation(target.unchecked_ref(), &animation.animation_name());
    }
}
