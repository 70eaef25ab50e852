//! What earlier formats left on a device, on its way to being rows.

use game2048_js::clock::now;
use game2048_store::old::{Migration, OldDatabase, remove_old_keys};
use game2048_store_web::local;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawMigration {
    migration: Migration,
    storage_key: String,
}

#[wasm_bindgen]
impl RawMigration {
    /// The texts are the old database's. An empty key has nothing to migrate.
    pub fn start(
        storage_key: String,
        notes: String,
        reviews: String,
        checkpoints: Vec<String>,
    ) -> Option<Self> {
        let database = OldDatabase { notes, reviews, checkpoints };
        Some(Self { migration: Migration::new(&*local(&storage_key)?, &database), storage_key })
    }

    #[wasm_bindgen(js_name = addGame)]
    pub fn add_game(&mut self, card: &str, record: &str) {
        self.migration.add_game(card, record);
    }

    #[wasm_bindgen(js_name = addOriginal)]
    pub fn add_original(&mut self, game: &str, best: &str) {
        self.migration.add_original(game, best, now());
    }

    #[wasm_bindgen(getter = hasDamage)]
    pub fn has_damage(&self) -> bool {
        self.migration.damaged > 0
    }

    /// Gives the rows.
    pub fn finish(mut self) -> String {
        local(&self.storage_key).map(|local| self.migration.finish(&*local)).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = removeKeys)]
    pub fn remove_keys(storage_key: &str) {
        if let Some(local) = local(storage_key) {
            remove_old_keys(&*local);
        }
    }
}
