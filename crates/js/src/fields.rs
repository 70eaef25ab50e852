//! Plain JavaScript objects, written and read by field name. serde would cost
//! each module several kilobytes.

use game2048_engine::{Aids, Board};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An object that is being written. Its values cross as they are, which takes the least code.
    #[wasm_bindgen(js_name = Object)]
    pub type Fields;

    #[wasm_bindgen(constructor, js_class = "Object")]
    pub fn new() -> Fields;
    #[wasm_bindgen(method, indexing_setter)]
    pub fn float(this: &Fields, name: &str, value: f64);
    #[wasm_bindgen(method, indexing_setter)]
    pub fn flag(this: &Fields, name: &str, value: bool);
    #[wasm_bindgen(method, indexing_setter)]
    pub fn text(this: &Fields, name: &str, value: Option<&str>);
    #[wasm_bindgen(method, indexing_setter)]
    pub fn value(this: &Fields, name: &str, value: JsValue);
}

impl Fields {
    pub fn number(&self, name: &str, value: u64) {
        self.float(name, value as f64);
    }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        set(&object, name, value);
    }
    object
}

/// The same, without the fields that are `undefined`.
pub fn sparse_object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        set(&object, name, value);
    }
    object
}

pub fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(T::into).collect::<Array>().into()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    // A new, unfrozen object takes any property.
    let _ = Reflect::set(object, &name.into(), value);
}

/// `undefined` if there is no such field.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn flag(object: &JsValue, name: &str) -> bool {
    get(object, name).is_truthy()
}

/// A JavaScript number. A `u64` would cross as a `BigInt`.
pub fn number(value: u64) -> JsValue {
    (value as f64).into()
}

/// Tile values in reading order, 0 for empty.
pub fn cell_values(board: &Board) -> impl Iterator<Item = JsValue> {
    board.cells().map(number)
}

pub fn aid_names(aids: Aids) -> impl Iterator<Item = JsValue> {
    aids.iter().map(|aid| aid.name().into())
}
