//! DOM events in, commands out. Dropping the listeners removes them all.

use super::board::{BoardView, now};
use super::nodes::{document, window};
use crate::input::controller::GameController;
use crate::input::{Command, keys::Key, swipe::Place, swipe::Pointer};
use js_sys::Reflect;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AnimationEvent, Element, Event, EventTarget, KeyboardEvent, PointerEvent};

/// Where keys belong to the page. `[part=game]` is any game: each listens to its own root.
const KEEPS_KEYS: &str = "input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),\
[role=dialog],[role=slider],[role=textbox],[role=listbox],[role=menu],[role=tablist],[part=game]";
/// Where presses belong to the page too.
const KEEPS_PRESSES: &str = "a,button,label,summary,aside,nav,[role=button]";

const KEEPS_TYPING: &str = "input,textarea,select";
const KEEPS_ENTER: &str = "input,textarea,select,a,button,summary,[role=button]";

struct Context {
    view: Rc<BoardView>,
    /// What stands for the game in the page.
    host: Element,
}

type Handler = fn(&Context, &Event);

struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    closure: Closure<dyn Fn(Event)>,
}

pub(crate) struct Listeners(#[expect(dead_code, reason = "held for its drop")] Vec<Listener>);

impl Listeners {
    /// `root` holds the board and its buttons: the host's shadow root, or the host itself.
    pub(crate) fn new(view: &Rc<BoardView>, host: Element, root: &EventTarget) -> Self {
        let window =
            host.owner_document().and_then(|page| page.default_view()).unwrap_or_else(window);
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
            (&window, "visibilitychange", true, on_visibility),
            (&window, "storage", false, on_storage),
            // A page that comes back from the history cache has missed its storage events.
            (&window, "pageshow", false, on_storage),
        ];
        let context = Rc::new(Context { view: Rc::clone(view), host });
        let mut listeners = Vec::new();
        for &(target, name, captures, handle) in handlers {
            let context = Rc::clone(&context);
            let closure =
                Closure::<dyn Fn(Event)>::new(move |event: Event| handle(&context, &event));
            let callback = closure.as_ref().unchecked_ref();
            let _ = target.add_event_listener_with_callback_and_bool(name, callback, captures);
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

/// The event as the kind that has this field. Another document's events have classes of their own.
fn event_with<'a, Kind: JsCast>(event: &'a Event, field: &str) -> Option<&'a Kind> {
    (Reflect::has(event, &field.into()) == Ok(true)).then(|| event.unchecked_ref())
}

/// Whether the event came through an element that matches, in any open shadow root.
fn passes(event: &Event, selector: &str) -> bool {
    let matches = |node: &Element| node.node_type() == 1 && node.matches(selector) == Ok(true);
    // The path ends with the window, which is no node.
    event.composed_path().iter().rev().skip(1).any(|node| matches(node.unchecked_ref()))
}

/// Whether input from outside the game is for it: not for a control, and with no dialog over it.
fn is_for_game(Context { view, host }: &Context, event: &Event) -> bool {
    let covers_game = |dialog: Element| !dialog.contains(Some(host));
    view.read(|controller| controller.settings.takes_page_input)
        && !passes(event, KEEPS_KEYS)
        && !host
            .owner_document()
            .and_then(|page| page.query_selector("dialog[open]").ok()?)
            .is_some_and(covers_game)
}

fn on_page_key(context: &Context, event: &Event) {
    if !event.default_prevented() && is_for_game(context, event) {
        on_key(context, event);
    }
}

fn on_key(Context { view, .. }: &Context, event: &Event) {
    // Autofill sends a plain `Event` under this name.
    let Some(press) = event_with::<KeyboardEvent>(event, "key") else { return };
    let settings = view.read(|controller| controller.settings);
    let key = Key {
        key: &press.key(),
        code: &press.code(),
        shift: press.shift_key(),
        control: press.ctrl_key() || press.meta_key(),
        alt: press.alt_key(),
        repeats: press.repeat(),
    };
    if let Some(command) = key.command(settings.has_letter_keys)
        && view.read(|controller| controller.takes(command))
        && !passes(event, if command == Command::Confirm { KEEPS_ENTER } else { KEEPS_TYPING })
    {
        event.prevent_default();
        view.change(|controller| controller.run(command, now()));
    } else if key.interrupts(passes(event, "button")) {
        view.change(GameController::note_input);
    }
}

fn pointer_of(event: &PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

fn press(view: &BoardView, event: &Event, place: Place) {
    if matches!(place, Place::Board | Place::Page) {
        view.change(GameController::note_input);
    }
    let drag = &mut view.drag.borrow_mut();
    let event = event_with::<PointerEvent>(event, "pointerId").filter(|event| event.button() == 0);
    // The first finger down: any earlier one's release was missed.
    if event.is_none_or(PointerEvent::is_primary) {
        drag.cancel(None);
    }
    event.inspect(|event| drag.press(pointer_of(event), &event.pointer_type(), place));
}

fn on_drag(Context { view, .. }: &Context, event: &Event) {
    view.drag.borrow_mut().follow(pointer_of(event.unchecked_ref()));
}

fn on_cancel(Context { view, .. }: &Context, event: &Event) {
    view.drag.borrow_mut().cancel(Some(pointer_of(event.unchecked_ref()).id));
}

fn on_touch_move(Context { view, .. }: &Context, event: &Event) {
    if view.drag.borrow().is_mistaken_for_pinch() && event.cancelable() {
        event.prevent_default();
    }
}

/// Gets every press first. For one inside the game, [`on_press`] then decides again.
fn on_page_press(context: &Context, event: &Event) {
    let is_free = is_for_game(context, event) && !passes(event, KEEPS_PRESSES);
    press(&context.view, event, if is_free { Place::Page } else { Place::Elsewhere });
}

fn on_press(Context { view, .. }: &Context, event: &Event) {
    let takes_page_input = view.read(|controller| controller.settings.takes_page_input);
    let place = if takes_page_input && passes(event, ".toolbar,.status") {
        if passes(event, "button,slot") { Place::Button } else { Place::Page }
    } else if passes(event, "button,input,slot") {
        Place::Elsewhere
    } else if passes(event, ".board-area,.board-grid") {
        Place::Board
    } else if takes_page_input {
        Place::Page
    } else {
        Place::Elsewhere
    };
    press(view, event, place);
}

fn on_release(Context { view, .. }: &Context, event: &Event) {
    let swipe = view.drag.borrow_mut().release(pointer_of(event.unchecked_ref()));
    if let Some(direction) = swipe {
        view.change(|controller| controller.run(Command::Move(direction), now()));
    }
}

/// The end of a drag presses no button. A click by keyboard has a count of 0, and no drag before it.
fn on_click(Context { view, .. }: &Context, event: &Event) {
    let is_by_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
    if is_by_pointer && view.drag.borrow().has_travelled() && passes(event, "button") {
        event.stop_propagation();
    }
}

fn on_animation_end(Context { view, .. }: &Context, event: &Event) {
    if let (Some(animation), Some(target)) =
        (event_with::<AnimationEvent>(event, "animationName"), event.target())
    {
        view.grid.borrow_mut().end_animation(target.unchecked_ref(), &animation.animation_name());
    }
}

fn on_visibility(Context { view, .. }: &Context, _: &Event) {
    view.change(|controller| controller.session.set_visible(!document().hidden(), now()));
}

fn on_storage(Context { view, .. }: &Context, _: &Event) {
    view.change(|controller| controller.session.follow_other_tabs(now()));
}
