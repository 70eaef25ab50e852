//! Errors as JavaScript gets them: an `Error` with a `code`, its `details` and any `cause`.

use crate::fields::Fields;
use game2048_engine::error::Detail;
use game2048_engine::{Error, error_enum};
use wasm_bindgen::{JsCast, JsValue};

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
        let (thrown, details) = (thrown.unchecked_into::<Fields>(), Fields::new());
        for (name, detail) in error.details() {
            match detail {
                Detail::Number(value) => details.number(name, *value),
                Detail::Text(text) => details.text(name, Some(text)),
            }
        }
        thrown.text("code", Some(error.code()));
        thrown.value("details", details.into());
        if let Some(cause) = error.reason() {
            thrown.value("cause", Self::of_class(cause, js_sys::Error::new).0);
        }
        Self(thrown.into())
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
