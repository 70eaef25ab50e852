//! Every game that has been played: how its copies are merged, stored, backed up and ranked.
//! Start with `facts.rs`, then `transaction.rs`.

pub(crate) mod backup;
pub(crate) mod backup_line;
pub(crate) mod best_scores;
mod challenges;
pub(crate) mod database;
mod export;
pub(crate) mod facts;
mod game_row;
pub(crate) mod import;
#[cfg(any(test, fuzzing))]
pub(crate) mod in_memory;
pub(crate) mod index;
pub(crate) mod journal;
pub(crate) mod listing;
pub(crate) mod notes;
pub(crate) mod practice;
mod ranking;
mod reply;
pub(crate) mod reviewed_game;
pub(crate) mod stats;
#[cfg(test)]
mod tests;
pub(crate) mod transaction;
