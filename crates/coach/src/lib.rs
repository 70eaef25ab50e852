//! Hints and reviews. The coach is given boards and never a seed, so it cannot see coming tiles.
//!
//! The crate `game2048` re-exports the public API. The public modules are for the trainer.
#![deny(missing_docs)]

#[doc(hidden)]
pub mod bitboard;
mod bundled;
#[doc(hidden)]
pub mod chance;
#[doc(hidden)]
pub mod corner_cost;
mod downgrade;
mod endgame;
mod example;
mod faults;
mod heuristic_evaluator;
mod hint;
mod judge;
#[doc(hidden)]
pub mod network;
mod network_evaluator;
mod playout;
mod purpose;
#[doc(hidden)]
pub mod range_coder;
mod review;
mod search;
mod shape;
mod small_evaluator;
#[doc(hidden)]
pub mod small_network;
mod squares;
#[cfg(test)]
mod tests;
mod time_budget;
mod trial;
#[doc(hidden)]
pub mod unpacked;
#[doc(hidden)]
pub mod weight_predictor;
#[doc(hidden)]
pub mod weights;

pub use endgame::{Endgame, EndgameMove};
pub use game2048_engine::verdict::{Grade, Reason};
pub use hint::{Coach, Hint, SearchLimits};
pub use judge::GradedMove;
pub use playout::Risk;
pub use purpose::Purpose;
pub use review::{Review, Reviewer, Stake, TurningPoint};
pub use squares::Squares;
