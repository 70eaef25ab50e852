//! The browser's clocks. The other crates are handed the time.

use game2048_engine::daily::day_of;
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from any start, which the player cannot set.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_now() -> f64;
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The day in UTC, counted from 1970.
pub fn utc_day() -> u64 {
    day_of(now())
}

/// The day on the player's own calendar.
pub fn today() -> u64 {
    day_of((Date::now() - Date::new_0().get_timezone_offset() * 60_000.0) as u64)
}

/// When that day began, in milliseconds since 1970.
pub fn midnight() -> u64 {
    let date = Date::new_0();
    Date::new_with_year_month_day(
        date.get_full_year(),
        date.get_month() as i32,
        date.get_date() as i32,
    )
    .get_time() as u64
}
