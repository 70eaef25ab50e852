//! What saving needs of `localStorage`.

pub(crate) trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}
