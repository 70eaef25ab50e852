//! Making and changing nodes. The DOM refuses these calls only for a malformed name,
//! and every name here is a constant.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Node, Text, Window};

// `web_sys::window()` also carries the search for a worker's global.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub(super) fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub(super) fn document() -> Document {
    window().document().unwrap_throw()
}

#[inline(never)]
pub(super) fn child(parent: &Node, tag: &str, class: &str) -> Element {
    let element = document().create_element(tag).ok().unwrap_throw();
    set(&element, "class", class);
    let _ = parent.append_child(&element);
    element
}

pub(super) fn div(parent: &Node, class: &str) -> Element {
    child(parent, "div", class)
}

/// A child that hosts can style with `::part()`, under its class's name.
#[inline(never)]
pub(super) fn part(parent: &Node, name: &str) -> Element {
    let element = div(parent, name);
    set(&element, "part", name);
    element
}

/// Pointing up. CSS turns it.
pub(super) const ARROW: &str = "M12 19V5M6 11l6-6 6 6";

pub(super) fn icon(parent: &Node, outline: &str) {
    let svg_child = |parent: &Node, tag| {
        let made = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag);
        let element = made.ok().unwrap_throw();
        let _ = parent.append_child(&element);
        element
    };
    let svg = svg_child(parent, "svg");
    set(&svg, "viewBox", "0 0 24 24");
    set(&svg, "aria-hidden", "true");
    set(&svg_child(&svg, "path"), "d", outline);
}

#[inline(never)]
pub(super) fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

/// Sets an attribute to `"true"`, or removes it.
#[inline(never)]
pub(super) fn flag(element: &Element, name: &str, is_on: bool) {
    if is_on != element.has_attribute(name) {
        let _ = if is_on {
            element.set_attribute(name, "true")
        } else {
            element.remove_attribute(name)
        };
    }
}

/// An element with one text node. It remembers both, and skips a write that changes nothing.
pub(super) struct Label {
    pub element: Element,
    node: Text,
    class: String,
    text: String,
}

impl Label {
    #[inline(never)]
    pub(super) fn new(element: Element) -> Self {
        let node = document().create_text_node("");
        let _ = element.append_child(&node);
        Self { element, node, class: String::new(), text: String::new() }
    }

    #[inline(never)]
    pub(super) fn write(&mut self, text: &str) {
        if self.text != text {
            self.node.set_node_value(Some(text));
            self.text.clear();
            self.text.push_str(text);
        }
    }

    #[inline(never)]
    pub(super) fn dress(&mut self, class: &str) {
        if self.class != class {
            set(&self.element, "class", class);
            self.class.clear();
            self.class.push_str(class);
        }
    }

    /// Drops a class and all that follow it.
    pub(super) fn undress_from(&mut self, class: &str) {
        let found =
            self.class.as_bytes().windows(class.len()).position(|name| name == class.as_bytes());
        if let Some(kept) = found.and_then(|at| self.class.get(..at)).map(str::to_owned) {
            self.dress(&kept);
        }
    }
}
