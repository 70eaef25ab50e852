//! The bare rule, for bots that call it millions of times. JavaScript writes the cells straight
//! into this module's memory and reads them back, since converting an array costs far more than a move.

use super::arguments::{self, JsResult};
use crate::engine::size::MOST_SQUARES;
use crate::{Direction, Size, Spawn};
use wasm_bindgen::prelude::*;

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawSlider {
    cells: [f64; MOST_SQUARES],
    size: Option<Size>,
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawSlider {
    pub fn create() -> Self {
        Self { cells: [0.0; MOST_SQUARES], size: None }
    }

    /// Where the cells are in `memory`.
    pub fn address(&self) -> *const f64 {
        self.cells.as_ptr()
    }

    #[wasm_bindgen(unchecked_return_type = "WebAssembly.Memory")]
    pub fn memory() -> JsResult<JsValue> {
        Ok(wasm_bindgen::memory())
    }

    /// With none, the board is square.
    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Size | undefined")] size: JsValue,
    ) -> JsResult<()> {
        self.size = arguments::parse_optional(&size)?;
        Ok(())
    }

    /// A direction's place, clockwise from up.
    #[wasm_bindgen(js_name = placeOf)]
    pub fn place_of(
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> JsResult<u8> {
        Ok(arguments::parse::<Direction>(&direction)? as u8)
    }

    /// Slides the first `count` cells, which are whole numbers, and gives the score gained, or
    /// -1 if nothing moved.
    pub fn slide(&mut self, count: usize, direction: u8) -> JsResult<f64> {
        let (cells, mut values) = (&mut self.cells[..count.min(MOST_SQUARES)], [0; MOST_SQUARES]);
        values.iter_mut().zip(&*cells).for_each(|(value, &cell)| *value = cell as u64);
        let mut board = arguments::board(&values[..cells.len()], self.size)?;
        let gain = board.slide(Direction::from_low_bits(direction));
        cells.iter_mut().zip(board.cells()).for_each(|(cell, value)| *cell = value as f64);
        Ok(gain.map_or(-1.0, |gain| gain as f64))
    }

    /// The square, the value and the chance of each tile that may appear among the first `count` cells.
    pub fn spawns(&self, count: usize) -> Vec<f64> {
        let all = Spawn::all_among(self.cells.iter().take(count).map(|&cell| cell as u64));
        all.flat_map(|(spawn, chance)| [spawn.square() as f64, spawn.value() as f64, chance])
            .collect()
    }
}
