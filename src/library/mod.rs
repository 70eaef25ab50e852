//! The games that are not on the board: how they are written, merged, backed up and ranked.

pub(crate) mod backup;
pub(crate) mod entry;
pub(crate) mod merge;
pub(crate) mod ranking;
pub(crate) mod stats;
pub(crate) mod summary;
