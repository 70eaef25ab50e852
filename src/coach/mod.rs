//! Hints and reviews. The coach is given boards and never a seed, so it cannot see coming tiles.

pub mod bitboard;
#[cfg(feature = "coach")]
mod bundled;
pub mod corner_cost;
mod downgrade;
mod example;
mod faults;
mod heuristic_evaluator;
mod hint;
mod judge;
pub mod network;
mod network_evaluator;
mod playout;
mod purpose;
pub mod range_coder;
mod review;
mod search;
mod shape;
mod squares;
#[cfg(test)]
mod tests;
mod time_budget;
mod trial;
pub mod weight_predictor;
pub mod weights;

pub use crate::engine::spawn::TILES_PER_FOUR;
pub use crate::engine::verdict::{Grade, Reason};
pub use hint::{Coach, Hint, SearchLimits};
pub use judge::GradedMove;
pub use playout::Risk;
pub use purpose::Purpose;
pub use review::Review;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use review::Reviewer;
pub use squares::Squares;
