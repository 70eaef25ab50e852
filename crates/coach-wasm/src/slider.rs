//! The bare rule, for bots that call it millions of times. JavaScript writes the cells straight
//! into this module's memory and reads them back, since converting an array costs far more than a move.

use game2048_engine::size::MOST_SQUARES;
use game2048_engine::{Direction, Size, Spawn};
use game2048_js::JsResult;
use game2048_js::arguments::{self, as_whole};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawSlider {
    cells: [f64; MOST_SQUARES],
    size: Option<Size>,
}

#[wasm_bindgen]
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

    /// Slides the first `count` cells, and gives the score gained, or -1 if nothing moved. Cells
    /// that are no board give NaN, and the general `slide` says what is wrong with them.
    pub fn slide(&mut self, count: usize, direction: u8) -> f64 {
        let board =
            |values: [u64; MOST_SQUARES]| arguments::board_of(values.get(..count)?, self.size).ok();
        let Some(mut board) = self.values(count).and_then(board) else { return f64::NAN };
        let gain = board.slide(Direction::from_low_bits(direction));
        for (cell, value) in self.cells.iter_mut().zip(board.cells()) {
            *cell = value as f64;
        }
        gain.map_or(-1.0, |gain| gain as f64)
    }

    /// The square, the value and the chance of each tile that may appear among the first `count`
    /// cells. Nothing if they are not whole numbers.
    pub fn spawns(&self, count: usize) -> Option<Vec<f64>> {
        let all = Spawn::all_among(self.values(count)?.into_iter().take(count));
        let numbers =
            |(spawn, chance): (Spawn, f64)| [spawn.square() as f64, spawn.value() as f64, chance];
        Some(all.flat_map(numbers).collect())
    }

    #[inline]
    fn values(&self, count: usize) -> Option<[u64; MOST_SQUARES]> {
        let mut values = [0; MOST_SQUARES];
        for (value, &cell) in values.iter_mut().zip(self.cells.get(..count)?) {
            *value = as_whole(cell)?;
        }
        Some(values)
    }
}
