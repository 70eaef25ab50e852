//! `localStorage` and `sessionStorage`, for the store. Where they are blocked, every write fails
//! and play goes on.
#![cfg(target_arch = "wasm32")]

use game2048_store::storage::Storage;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

pub struct WebStorage {
    storage: Option<web_sys::Storage>,
    prefix: String,
}

/// What every tab keeps under a storage key. An empty key keeps nothing.
pub fn local(storage_key: &str) -> Option<Box<dyn Storage>> {
    Some(Box::new(WebStorage::local(storage_key)?))
}

/// What this tab alone keeps.
pub fn session(storage_key: &str) -> Option<Box<dyn Storage>> {
    Some(Box::new(open("sessionStorage", storage_key)?))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static GLOBAL: JsValue;
}

fn open(name: &str, storage_key: &str) -> Option<WebStorage> {
    if storage_key.is_empty() {
        return None;
    }
    let found = GLOBAL.with(|global| Reflect::get(global, &name.into())).ok();
    let storage = found.filter(JsValue::is_object).map(JsCast::unchecked_into);
    Some(WebStorage { storage, prefix: format!("{storage_key}:") })
}

impl WebStorage {
    /// As [`local`], for a module that is not to link the methods that it leaves unused.
    pub fn local(storage_key: &str) -> Option<Self> {
        open("localStorage", storage_key)
    }

    fn key(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(&self.key(key), value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&self.key(key));
        }
    }

    fn keys_after(&self, start: &str) -> Vec<String> {
        let (start, mut rests) = (self.key(start), Vec::new());
        let Some(storage) = &self.storage else { return rests };
        for key in Object::keys::<JsValue>(storage).iter().filter_map(|key| key.as_string()) {
            rests.extend(key.strip_prefix(&start).map(String::from));
        }
        rests
    }
}
