//! The game in progress and the best scores, kept in a key-value store.

mod chain;
mod clock;
mod handover;
mod notice;
mod saved;
mod session;
mod shelf;
mod store;
mod tabs;
#[cfg(test)]
mod tests;

pub(crate) use notice::Notice;
pub(crate) use saved::Saved;
pub(crate) use session::{NewGame, Session};
pub(crate) use shelf::Shelf;
pub(crate) use store::Store;
