//! Every game that has been played: how copies are reconciled, stored, backed up and ranked.

pub(crate) mod backup;
pub(crate) mod best_scores;
pub(crate) mod database;
pub(crate) mod deletions;
pub(crate) mod entry;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod index;
pub(crate) mod listing;
pub(crate) mod notes;
mod placing;
pub(crate) mod practice;
pub(crate) mod ranking;
pub(crate) mod reconcile;
pub(crate) mod reviewed_game;
pub(crate) mod stats;
pub(crate) mod summary;
pub(crate) mod sync;
pub(crate) mod transaction;
