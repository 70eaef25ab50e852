//! Plain JavaScript objects, written and read by field name. serde would cost
//! each module several kilobytes.

use game2048_engine::{Aids, Board};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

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
    get(object, name).as_bool() == Some(true)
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
