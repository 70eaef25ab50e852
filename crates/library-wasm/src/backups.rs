//! A backup on its way in, a piece at a time.

use game2048_js::fields::flag;
use game2048_js::{JsResult, Thrown};
use game2048_store::library::backup::BackupReader;
use game2048_store::library::import::Import;
use wasm_bindgen::prelude::*;

/// Finds out whether a text is a whole backup, before any of it is imported.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawBackupCheck(BackupReader);

#[wasm_bindgen]
impl RawBackupCheck {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn read(&mut self, piece: &str) -> JsResult<()> {
        Ok(self.0.read(piece).map(drop)?)
    }

    pub fn finish(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ mayBeCut: boolean }")] options: &JsValue,
    ) -> JsResult<()> {
        Ok(self.0.check_end(flag(options, "mayBeCut"))?)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawImport(pub(crate) Import);

#[wasm_bindgen]
impl RawImport {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The next piece of the text, or nothing at its end.
    pub fn read(&mut self, piece: Option<String>) -> JsResult<()> {
        Ok(self.0.read(piece.as_deref())?)
    }

    /// False once all that was read has been checked.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Once `importChecked` has committed: gives the number of games that it added or advanced.
    pub fn committed(&mut self) -> usize {
        self.0.committed()
    }

    /// Why each line that was left out, since the last call, could not be read.
    #[wasm_bindgen(js_name = takeSkipped, unchecked_return_type = "Error[]")]
    pub fn take_skipped(&mut self) -> Vec<JsValue> {
        self.0.skipped.drain(..).map(|error| Thrown::from(error).into()).collect()
    }
}
