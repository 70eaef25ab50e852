//! Errors as JavaScript gets them: an `Error` with a `code`, its `details` and any `cause`.

use crate::fields::{number, object, set};
use game2048_engine::error::Detail;
use game2048_engine::{Error, error_enum};
use wasm_bindgen::JsValue;

error_enum! {
    /// Why a result cannot cross.
    OutputError {
        Unrepresentable => Invalid, "unexpected", "A result cannot be given to JavaScript.";
    }
}

/// What an export throws. `?` makes one from an [`Error`] of ours, or from JavaScript's own.
#[derive(Debug)]
pub struct Thrown(JsValue);

pub type JsResult<T> = Result<T, Thrown>;

impl Thrown {
    /// `error` as the class of JavaScript error that `new` makes.
    pub(crate) fn of_class<E: Into<JsValue>>(error: &Error, new: fn(&str) -> E) -> Self {
        Self::described(new(error.message()).into(), error)
    }

    /// For a fault of ours, such as a number that JavaScript cannot hold exactly.
    pub fn unexpected<Cause>(_: Cause) -> Self {
        Error::from(OutputError::Unrepresentable).into()
    }

    fn described(thrown: JsValue, error: &Error) -> Self {
        let details = object(&[]);
        for (name, detail) in error.details() {
            let value = match detail {
                Detail::Number(value) => number(*value),
                Detail::Text(text) => text.into(),
            };
            set(&details, name, &value);
        }
        set(&thrown, "code", &error.code().into());
        set(&thrown, "details", &details);
        if let Some(cause) = error.reason() {
            set(&thrown, "cause", &Self::of_class(cause, js_sys::Error::new).0);
        }
        Self(thrown)
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::of_class(&error, js_sys::Error::new)
    }
}

impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
