//! Plain JavaScript objects, written and read by field name. The board's module has no serde.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

pub(super) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(name, value)| set(&object, name, value));
    object
}

pub(super) fn set(object: &JsValue, name: &str, value: &JsValue) {
    // A new, unfrozen object takes any property.
    let _ = Reflect::set(object, &name.into(), value);
}

/// `undefined` if there is no such field.
#[cfg(any(feature = "board", feature = "library"))]
pub(super) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

#[cfg(any(feature = "board", feature = "library"))]
pub(super) fn flag(object: &JsValue, name: &str) -> bool {
    get(object, name).as_bool() == Some(true)
}
