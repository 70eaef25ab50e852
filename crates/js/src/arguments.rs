//! Reading arguments that may be any JavaScript value. wasm-bindgen's own conversions trust the
//! caller: they would round 1.5, and copy a text of any size into memory that never shrinks.

use crate::error::{JsResult, Thrown};
use game2048_engine::error::{self, ToDetail, excerpt};
use game2048_engine::rules::RuleOptions;
use game2048_engine::size::MOST_SQUARES;
use game2048_engine::text::check_length;
use game2048_engine::{Board, Error, ErrorKind, Size};
use js_sys::{Array, ArrayBuffer, JsString, RangeError, Reflect, TypeError};
use std::{fmt, str::FromStr};
use wasm_bindgen::prelude::*;

/// Far longer than any direction, size or number.
const LONGEST_WORD: u32 = 1024;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<JsString, JsValue>;
}

/// A programmer's mistake.
fn bad_argument(message: fmt::Arguments<'_>, details: &[(&'static str, &dyn ToDetail)]) -> Error {
    Error::new(ErrorKind::Invalid, "bad-argument", message, details)
}

/// Refuses an argument of the wrong type.
pub fn wrong_type(message: &str) -> Thrown {
    Thrown::of_class(&bad_argument(format_args!("{message}"), &[]), TypeError::new)
}

/// Refuses an argument whose value cannot be used.
pub fn wrong_value(message: &str) -> Thrown {
    out_of_range(bad_argument(format_args!("{message}"), &[]))
}

/// Throws an error as a `RangeError`.
pub fn out_of_range(error: Error) -> Thrown {
    Thrown::of_class(&error, RangeError::new)
}

/// A text that holds a game. A huge one is refused before it is copied.
pub fn text(value: &JsValue) -> JsResult<String> {
    let text: &JsString =
        value.dyn_ref().ok_or_else(|| wrong_type("The game must be given as text."))?;
    check_length(text.length() as usize).map_err(out_of_range)?;
    Ok(text.into())
}

/// The start of the text that a value prints as.
pub fn printed(value: &JsValue) -> JsResult<String> {
    let printed =
        stringify(value).map_err(|_| wrong_type("An argument cannot be converted to text."))?;
    Ok(printed.slice(0, LONGEST_WORD).into())
}

/// A direction, size or seed, by the text that it prints as.
pub fn parse<T: FromStr<Err = Error>>(value: &JsValue) -> JsResult<T> {
    Ok(printed(value)?.parse()?)
}

/// The same for one that may be `undefined` or `null`.
pub fn parse_optional<T: FromStr<Err = Error>>(value: &JsValue) -> JsResult<Option<T>> {
    if value.is_null_or_undefined() { Ok(None) } else { parse(value).map(Some) }
}

/// Refuses what is neither an object of options nor left out.
pub fn check_options(options: &JsValue) -> JsResult<()> {
    if options.is_undefined() || (options.is_object() && !Array::is_array(options)) {
        return Ok(());
    }
    Err(wrong_type("The options must be an object."))
}

/// One property of an options object, which may itself be left out.
pub fn option(options: &JsValue, name: &str) -> JsResult<JsValue> {
    check_options(options)?;
    Ok(if options.is_undefined() {
        JsValue::UNDEFINED
    } else {
        Reflect::get(options, &name.into())?
    })
}

/// The goal and the limits among some options. With no size, the goal may be any board's.
pub fn rules(options: &JsValue, size: Option<Size>) -> JsResult<RuleOptions> {
    let text = |name| {
        let value = option(options, name)?;
        if value.is_null_or_undefined() { Ok(None) } else { printed(&value).map(Some) }
    };
    let texts = [text("goal")?, text("moveLimit")?, text("timeLimit")?];
    Ok(RuleOptions::parse(size, texts.each_ref().map(Option::as_deref))?)
}

/// A number, if it is whole and 0 or more.
#[inline]
pub fn as_whole(number: f64) -> Option<u64> {
    // 2^53 is past every limit, and is still a tile.
    (number >= 0.0 && number - number.trunc() == 0.0).then(|| (number as u64).min(1 << 53))
}

/// `what` names it in the refusal, as in "a move number".
pub fn whole_number(value: &JsValue, what: &str) -> JsResult<u64> {
    if let Some(number) = value.as_f64().and_then(as_whole) {
        return Ok(number);
    }
    let text = excerpt(&printed(value)?);
    Err(out_of_range(bad_argument(
        format_args!("{text} is not {what}: it must be a whole number, 0 or more."),
        &[("text", &text)],
    )))
}

/// Tile values, from an array or a typed array.
pub fn cells(value: &JsValue) -> JsResult<Vec<u64>> {
    // Any view of a buffer but a `DataView` is a typed array, and has a length.
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    let length = Reflect::get(value, &"length".into()).ok().filter(|_| is_list);
    let length = length.and_then(|length| length.as_f64());
    let count =
        length.ok_or_else(|| wrong_type("The cells must be an array of tile values."))? as u32;
    if count as usize > MOST_SQUARES {
        return Err(out_of_range(bad_argument(
            format_args!("{count} cells are more than an 8x8 board."),
            &[("count", &u64::from(count))],
        )));
    }
    (0..count).map(|at| whole_number(&Reflect::get_u32(value, at)?, "a tile")).collect()
}

/// With no size, the board is square.
pub fn board(cells: &JsValue, size: &JsValue) -> JsResult<Board> {
    Ok(board_of(&self::cells(cells)?, parse_optional(size)?)?)
}

/// The same for values that have been read.
#[inline]
pub fn board_of(cells: &[u64], size: Option<Size>) -> error::Result<Board> {
    Board::new(size.map_or_else(|| Size::square(cells.len()), Ok)?, cells)
}
