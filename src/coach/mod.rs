//! Hints and reviews. The coach is given boards and never a seed, so it cannot see coming tiles.

pub mod bitboard;
#[cfg(feature = "coach")]
mod bundled;
mod downgrade;
mod heuristic_evaluator;
mod hint;
pub mod network;
mod network_evaluator;
pub mod range_coder;
mod review;
mod search;
#[cfg(test)]
mod tests;
pub mod weight_predictor;
pub mod weights;

pub use hint::{Coach, Hint, SearchLimits};
pub(crate) use review::Reviewer;
pub use review::{Grade, GradedMove, Review};
