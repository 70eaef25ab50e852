//! Formats 1 to 3, read as rows. `docs/earlier-formats.md` gives their bytes.
//!
//! An old game's version is made from its content, so reading it twice adds nothing.

pub(crate) mod entry;
pub mod journal;
mod keys;
mod migration;

pub use keys::remove_old_keys;
pub use migration::{Migration, OldDatabase};
