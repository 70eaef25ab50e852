//! Hints and reviews. The coach is given boards and never a seed, so it cannot see coming tiles.

pub mod bitboard;
#[cfg(feature = "coach")]
mod bundled;
pub mod corner_cost;
mod downgrade;
mod grade;
mod heuristic_evaluator;
mod hint;
pub mod network;
mod network_evaluator;
mod playout;
pub mod range_coder;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod time_budget;
pub mod weight_predictor;
pub mod weights;

pub use grade::{Grade, GradedMove};
pub use hint::{Coach, Hint, SearchLimits};
pub use playout::Risk;
pub use review::Review;
pub(crate) use review::Reviewer;
