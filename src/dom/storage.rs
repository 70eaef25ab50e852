//! `localStorage` and `sessionStorage`, for saving. Where they are blocked, every write fails and play goes on.

use super::board::now;
use super::nodes::window;
use crate::save::{NewGame, SaveStore, Session, Storage};
use js_sys::Object;

struct WebStorage(Option<web_sys::Storage>);

/// The saves under a storage key. An empty key keeps nothing.
pub(crate) fn save_store(storage_key: &str) -> SaveStore {
    store_in(web_sys::Window::local_storage, storage_key)
}

/// Opens the game that this tab, or else this browser, last had under a storage key.
pub(crate) fn open_session(
    storage_key: &str,
    host: NewGame,
) -> crate::engine::error::Result<Box<Session>> {
    let tab = store_in(web_sys::Window::session_storage, storage_key);
    Session::open(save_store(storage_key), tab, host, now())
}

type Getter = fn(&web_sys::Window) -> Result<Option<web_sys::Storage>, wasm_bindgen::JsValue>;

fn store_in(get: Getter, storage_key: &str) -> SaveStore {
    let open = || Box::new(WebStorage(get(&window()).ok().flatten())) as Box<dyn Storage>;
    SaveStore::new((!storage_key.is_empty()).then(open), storage_key)
}

impl Storage for WebStorage {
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
