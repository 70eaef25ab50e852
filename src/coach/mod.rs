//! Hints and reviews. The coach is given boards and never a seed, so it cannot see coming tiles.

mod advice;
pub mod bitboard;
mod downgrade;
pub mod guessing;
pub mod network;
mod plain;
pub mod range_coder;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod trained;
pub mod weights;

pub(crate) use advice::DEEPEST;
pub use advice::{Coach, Effort, Hint};
pub(crate) use review::Review;
