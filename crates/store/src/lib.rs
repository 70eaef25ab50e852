//! How games are kept. Everything is a [`row::Row`], and copies of rows meet in one join,
//! [`rows::Rows::join`]. `docs/saving.md` has the model on one page.
//!
//! A board has a [`Session`], which keeps its rows in a [`store::Store`]. The [`library`] makes lists
//! and backups from rows, and [`old`] makes rows from earlier formats. No part needs a browser.

mod clock;
mod entry;
mod events;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod hold;
mod kind;
pub mod library;
mod new_game;
pub mod old;
mod play;
mod randomness;
pub mod row;
pub mod rows;
mod session;
pub mod starter;
pub mod storage;
pub mod store;
#[cfg(test)]
mod test_randomness;
#[cfg(test)]
mod tests;
mod values;
mod version;

pub use clock::Time;
pub use entry::Summary;
pub use events::{Problem, SessionEvent};
pub use new_game::NewGame;
pub use session::Session;
