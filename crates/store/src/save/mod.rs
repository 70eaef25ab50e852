//! The game in play, and the journal in `localStorage` that it is saved to. A board only adds to
//! the journal. Joining two copies of a game is the library's job.

mod choosing;
mod clock;
pub(crate) mod deletions;
pub mod entry;
mod events;
pub(crate) mod given_up;
pub(crate) mod head;
mod journal;
pub(crate) mod kind;
pub mod messages;
mod moves;
mod new_game;
mod original;
pub(crate) mod save_store;
mod saved_game;
mod session;
pub mod summary;
mod sync;
#[cfg(test)]
pub(crate) mod tests;
mod time_limit;

pub use clock::Time;
pub use events::{Problem, SessionEvent};
pub use new_game::NewGame;
pub use save_store::{SaveStore, Storage};
pub use saved_game::SavedGame;
pub use session::Session;
