//! What saving needs of `localStorage` or `sessionStorage`.

/// One storage key's part of it. Every key here is without that prefix.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// The rest of each key that begins with `start`.
    fn keys_after(&self, start: &str) -> Vec<String>;
}
