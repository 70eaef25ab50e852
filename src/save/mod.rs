//! The game in progress and the best scores, kept in `localStorage` and in step with other tabs
//! and the library.

mod best_scores;
mod chunked_save;
mod clock;
mod event;
mod filing;
#[cfg(any(test, fuzzing))]
pub(crate) mod memory_library;
mod moves;
mod new_game;
mod original;
mod save_store;
mod saved_game;
mod session;
mod storage;
mod sync;
mod tabs;
#[cfg(test)]
pub(crate) mod tests;
mod time_limit;

pub(crate) use event::{Problem, SessionEvent};
pub(crate) use filing::SyncScope;
pub(crate) use new_game::NewGame;
pub(crate) use save_store::SaveStore;
pub(crate) use saved_game::SavedGame;
pub(crate) use session::Session;
pub(crate) use storage::Storage;
