//! Every game that has been played: how its copies are merged, stored, backed up and ranked.
//! Start with `facts.rs`, then `transaction.rs`.

pub mod backup;
pub(crate) mod backup_line;
pub(crate) mod best_scores;
mod challenges;
pub mod database;
mod export;
pub(crate) mod facts;
mod game_row;
pub mod import;
#[cfg(any(test, fuzzing))]
pub(crate) mod in_memory;
pub mod index;
pub mod journal;
pub mod listing;
pub(crate) mod notes;
pub mod practice;
mod ranking;
mod reply;
pub(crate) mod reviewed_game;
pub(crate) mod stats;
#[cfg(test)]
mod tests;
pub mod transaction;
