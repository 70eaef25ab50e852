//! `localStorage`, for saving. Where it is blocked, every write fails and play goes on.

use super::nodes::window;
use crate::save::{SaveStore, Storage};
use js_sys::Object;

struct LocalStorage(Option<web_sys::Storage>);

/// The saves under a storage key. An empty key keeps nothing.
pub(crate) fn save_store(storage_key: &str) -> SaveStore {
    let open =
        || Box::new(LocalStorage(window().local_storage().ok().flatten())) as Box<dyn Storage>;
    SaveStore::new((!storage_key.is_empty()).then(open), storage_key)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        Object::keys::<wasm_bindgen::JsValue>(storage)
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }
}
