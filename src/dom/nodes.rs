//! Making and changing nodes. The DOM refuses these calls only for a malformed name,
//! and every name here is a constant.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Text, Window};

// `web_sys::window()` also carries the search for a worker's global.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn add_div(parent: &Element, attributes: &[(&str, &str)]) -> Element {
    let element = document().create_element("div").ok().unwrap_throw();
    for (name, value) in attributes {
        let _ = element.set_attribute(name, value);
    }
    let _ = parent.append_child(&element);
    element
}

/// An element with one text node. It remembers its class and text, and skips a write that
/// changes nothing.
pub(super) struct CachedCell {
    pub element: Element,
    node: Text,
    class: String,
    text: String,
    name: String,
    short: String,
}

impl CachedCell {
    pub(super) fn new(element: Element) -> Self {
        let node = document().create_text_node("");
        let _ = element.append_child(&node);
        let (class, text, name, short) = Default::default();
        Self { element, node, class, text, name, short }
    }

    pub(super) fn set_text(&mut self, text: String) {
        if self.text != text {
            self.node.set_node_value(Some(&text));
            self.text = text;
        }
    }

    /// What a screen reader says in place of the text, unless it is empty.
    pub(super) fn set_name(&mut self, name: &str) {
        set_attribute(&self.element, "aria-label", &mut self.name, name);
    }

    /// What CSS shows where the number does not fit.
    pub(super) fn set_short(&mut self, short: &str) {
        set_attribute(&self.element, "data-short", &mut self.short, short);
    }

    pub(super) fn set_class(&mut self, class: &str) {
        set_attribute(&self.element, "class", &mut self.class, class);
    }
}

fn set_attribute(element: &Element, name: &str, known: &mut String, value: &str) {
    if known != value {
        let _ = element.set_attribute(name, value);
        *known = value.into();
    }
}
