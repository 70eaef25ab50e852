//! `localStorage` and `sessionStorage`, for the store. Where they are blocked, every write fails
//! and play goes on.
#![cfg(target_arch = "wasm32")]

use game2048_store::save::{SaveStore, Storage};
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

struct WebStorage(Option<web_sys::Storage>);

/// The saves under a storage key. An empty key keeps nothing.
pub fn save_store(storage_key: &str) -> SaveStore {
    store_in("localStorage", storage_key)
}

/// What this tab alone keeps under a storage key.
pub fn tab_store(storage_key: &str) -> SaveStore {
    store_in("sessionStorage", storage_key)
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static GLOBAL: JsValue;
}

fn store_in(name: &str, storage_key: &str) -> SaveStore {
    let open = || {
        let found = GLOBAL.with(|global| Reflect::get(global, &name.into())).ok();
        let storage = found.filter(JsValue::is_object).map(JsCast::unchecked_into);
        Box::new(WebStorage(storage)) as Box<dyn Storage>
    };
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
        Object::keys::<JsValue>(storage).iter().filter_map(|key| key.as_string()).collect()
    }
}
