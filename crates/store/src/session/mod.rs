//! One board: which game it shows, and the saving of each change to it.
//!
//! A change goes: catch up with other tabs, change the game, write its row. The database follows
//! within a second, by [`Session::begin_sync`], [`Store::file`] and [`Session::end_sync`].

mod choosing;
mod opening;
mod playing;
mod saving;
mod state;
mod syncing;
mod taking_over;

pub use state::Session;
