//! A backup on its way in or out, a piece at a time.

use game2048_js::clock::now;
use game2048_js::fields::{flag, object};
use game2048_js::{JsResult, Thrown};
use game2048_store::library::Library;
use game2048_store::library::backup_reader::BackupReader;
use game2048_store::library::import::Import;
use game2048_store_web::local;
use js_sys::Function;
use wasm_bindgen::prelude::*;

/// The rows that a backup is made of, or is joined with.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawRows(Library);

#[wasm_bindgen]
impl RawRows {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn take(&mut self, lines: &str) {
        self.0.take(lines);
        self.0.now = now();
    }

    /// Hands the text to `write` in pieces, and counts the games that are not whole in it.
    #[wasm_bindgen(js_name = exportBackup, unchecked_return_type = "{ damaged: number; shortened: number }")]
    pub fn export_backup(
        &self,
        storage_key: &str,
        preferences: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "(piece: string) => void")] write: &Function,
    ) -> JsResult<JsValue> {
        let write = &mut |piece: &str| _ = write.call1(&JsValue::UNDEFINED, &piece.into());
        let report = self.0.export(local(storage_key).as_deref(), &preferences, write);
        Ok(object(&[("damaged", report.damaged.into()), ("shortened", report.shortened.into())]))
    }
}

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
pub struct RawImport(Import);

#[wasm_bindgen]
impl RawImport {
    /// `preferences` are the names of the site's keys.
    #[wasm_bindgen(constructor)]
    pub fn new(preferences: Vec<String>) -> Self {
        Self(Import::new(preferences))
    }

    /// The next piece of the text, or nothing at its end.
    pub fn read(&mut self, piece: Option<String>) -> JsResult<()> {
        Ok(self.0.read(piece.as_deref())?)
    }

    /// False once all that was read has been checked.
    pub fn step(&mut self, rows: &mut RawRows) -> bool {
        self.0.step(&mut rows.0)
    }

    /// Fills the slots and the site's keys. Gives the number of games that were added or advanced.
    pub fn finish(&mut self, rows: &mut RawRows, storage_key: &str) -> usize {
        self.0.finish(&mut rows.0, local(storage_key).as_deref());
        self.0.count
    }

    /// The rows to save, since the last call.
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> String {
        self.0.take_news()
    }

    /// Why each line that was left out, since the last call, could not be read.
    #[wasm_bindgen(js_name = takeSkipped, unchecked_return_type = "Error[]")]
    pub fn take_skipped(&mut self) -> Vec<JsValue> {
        self.0.skipped.drain(..).map(|error| Thrown::from(error).into()).collect()
    }
}
