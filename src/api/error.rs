//! Errors as JavaScript gets them: an `Error` with a `code`, its `details` and any `cause`.

use super::fields::{object, set};
use crate::Error;
use crate::engine::error::Detail;
use wasm_bindgen::JsValue;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        with_class(error, js_sys::Error::new)
    }
}

/// `error` as the class of JavaScript error that `new` makes.
pub(super) fn with_class<E: Into<JsValue>>(error: Error, new: fn(&str) -> E) -> JsValue {
    let report = *error.0;
    let (thrown, details) = (new(&report.message).into(), object(&[]));
    for (name, detail) in &report.details {
        let value = match detail {
            Detail::Number(number) => JsValue::from_f64(*number as f64),
            Detail::Text(text) => JsValue::from_str(text),
        };
        set(&details, name, &value);
    }
    set(&thrown, "code", &report.code.into());
    set(&thrown, "details", &details);
    if let Some(cause) = report.cause {
        set(&thrown, "cause", &cause.into());
    }
    thrown
}
