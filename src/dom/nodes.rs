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

pub(super) fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub(super) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn add_div(parent: &Element, attributes: &[(&str, &str)]) -> Element {
    let element = document().create_element("div").ok().unwrap_throw();
    attributes.iter().for_each(|(name, value)| _ = element.set_attribute(name, value));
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
}

impl CachedCell {
    pub(super) fn new(element: Element) -> Self {
        let node = document().create_text_node("");
        let _ = element.append_child(&node);
        Self { element, node, class: String::new(), text: String::new(), name: String::new() }
    }

    pub(super) fn set_text(&mut self, text: String) {
        if self.text != text {
            self.node.set_node_value(Some(&text));
            self.text = text;
        }
    }

    /// What a screen reader says in place of the text, unless it is empty.
    pub(super) fn set_name(&mut self, name: &str) {
        if self.name != name {
            let _ = self.element.set_attribute("aria-label", name);
            self.name = name.into();
        }
    }

    pub(super) fn set_class(&mut self, class: String) {
        if self.class != class {
            let _ = self.element.set_attribute("class", &class);
            self.class = class;
        }
    }
}
