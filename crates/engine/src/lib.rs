//! The rules and records of 2048, and the readers of pasted text. Nothing here knows a page or
//! storage. Start with [`tile`], [`Board::slide`] and [`Game`].
//!
//! The crate `game2048` re-exports the types at this root, which are the public API. The modules
//! are public for the workspace's other crates, and may change in any release.
#![deny(missing_docs)]

mod aids;
mod board;
pub mod challenge;
pub mod daily;
pub mod digits;
mod direction;
#[doc(hidden)]
pub mod envelope;
pub mod error;
mod game;
pub mod outcome;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
mod record_bytes;
#[doc(hidden)]
pub mod replay;
pub mod rules;
mod rules_bytes;
mod seed;
pub mod size;
mod slide;
pub mod spawn;
pub mod text;
pub mod tile;
mod turn;
pub mod verdict;

pub use aids::{Aid, Aids};
pub use board::Board;
pub use direction::Direction;
pub use error::{Error, ErrorKind};
pub use game::Game;
pub use outcome::{Motion, Outcome};
pub use rules::Rules;
pub use seed::Seed;
pub use size::Size;
pub use spawn::Spawn;
