//! Reading arguments that may be any JavaScript value. wasm-bindgen's own conversions trust the
//! caller: they would round 1.5, and copy a text of any size into memory that never shrinks.

use super::error::with_class;
use crate::engine::error::{self, error_enum, excerpt};
use crate::engine::rules::RuleOptions;
use crate::engine::size::MOST_SQUARES;
use crate::format::import::{ImportError, LONGEST_TEXT};
use crate::{Board, Error, Rules, Size};
use js_sys::{Array, ArrayBuffer, JsString, RangeError, Reflect, TypeError};
use std::str::FromStr;
use wasm_bindgen::prelude::*;

pub(super) type JsResult<T> = Result<T, JsValue>;

error_enum! {
    /// A programmer's mistake.
    ArgumentError {
        NotOptions => Invalid, "bad-argument", "The options must be an object.";
        NotText => Invalid, "bad-argument", "The game must be given as text.";
        NotCells => Invalid, "bad-argument", "The cells must be an array of tile values.";
        Unprintable => Invalid, "bad-argument", "An argument cannot be converted to text.";
        TooManyCells { count: usize } => Invalid, "bad-argument",
            "{count} cells are more than an 8x8 board.";
        NotTile { text: String } => Invalid, "bad-argument",
            "{text} is not a tile: it must be a whole number, 0 or more.";
        NotMoveNumber { text: String } => Invalid, "bad-argument",
            "{text} is not a move number: it must be a whole number, 0 or more.";
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> JsResult<JsString>;
}

fn type_error(error: impl Into<Error>) -> JsValue {
    with_class(error.into(), TypeError::new)
}

fn range_error(error: impl Into<Error>) -> JsValue {
    with_class(error.into(), RangeError::new)
}

pub(super) fn text(value: &JsValue) -> JsResult<String> {
    match value.dyn_ref::<JsString>() {
        None => Err(type_error(ArgumentError::NotText)),
        Some(text) if text.length() as usize > LONGEST_TEXT => {
            Err(range_error(ImportError::TooLarge))
        }
        Some(text) => Ok(text.into()),
    }
}

fn printed(value: &JsValue) -> JsResult<String> {
    let printed = stringify(value).map_err(|_| type_error(ArgumentError::Unprintable))?;
    text(&printed)
}

/// A direction, size or seed, by the text that it prints as.
pub(super) fn parse<T: FromStr<Err = Error>>(value: &JsValue) -> JsResult<T> {
    Ok(printed(value)?.parse()?)
}

pub(super) fn parse_optional<T: FromStr<Err = Error>>(value: &JsValue) -> JsResult<Option<T>> {
    if value.is_undefined() || value.is_null() { Ok(None) } else { parse(value).map(Some) }
}

/// The goal and the limits among some options, on a size.
pub(super) fn rules(options: &JsValue, size: Size) -> JsResult<Rules> {
    let text = |name| {
        let value = option(options, name)?;
        if value.is_undefined() || value.is_null() { Ok(None) } else { printed(&value).map(Some) }
    };
    let texts = [text("goal")?, text("moveLimit")?, text("timeLimit")?];
    Ok(RuleOptions::parse(Some(size), texts.each_ref().map(Option::as_deref))?.on(size))
}

/// One property of an options object, which may itself be left out.
pub(super) fn option(options: &JsValue, name: &str) -> JsResult<JsValue> {
    if options.is_undefined() {
        Ok(JsValue::UNDEFINED)
    } else if options.is_object() && !Array::is_array(options) {
        Reflect::get(options, &name.into())
    } else {
        Err(type_error(ArgumentError::NotOptions))
    }
}

fn whole_number(value: &JsValue, refusal: fn(String) -> ArgumentError) -> JsResult<u64> {
    match value.as_f64() {
        // 2^53 is past every limit, and is still a power of two.
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok((number as u64).min(1 << 53)),
        _ => Err(range_error(refusal(excerpt(&printed(value)?)))),
    }
}

pub(super) fn move_number(value: &JsValue) -> JsResult<u64> {
    whole_number(value, |text| ArgumentError::NotMoveNumber { text })
}

pub(super) fn cells(value: &JsValue) -> JsResult<Vec<u64>> {
    // Any view of a buffer but a `DataView` is a typed array, and has a length.
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    let length = Reflect::get(value, &"length".into()).ok().filter(|_| is_list);
    let length = length.and_then(|length| length.as_f64());
    let count = length.ok_or_else(|| type_error(ArgumentError::NotCells))? as u32;
    if count as usize > MOST_SQUARES {
        return Err(range_error(ArgumentError::TooManyCells { count: count as usize }));
    }
    let cell =
        |at| whole_number(&Reflect::get_u32(value, at)?, |text| ArgumentError::NotTile { text });
    (0..count).map(cell).collect()
}

/// With no size, the board is square.
pub(super) fn board(cells: &[u64], size: Option<Size>) -> error::Result<Board> {
    Board::new(size.map_or_else(|| Size::square(cells.len()), Ok)?, cells)
}

/// For cells that JavaScript has already found to be whole numbers.
pub(super) fn board_of_numbers(cells: &[f64], size: Option<String>) -> error::Result<Board> {
    let cells: Vec<u64> = cells.iter().map(|&value| value as u64).collect();
    board(&cells, super::parsed(size)?)
}
