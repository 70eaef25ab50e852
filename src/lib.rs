//! 2048, on boards from 2×4 to 8×8.
//!
//! ```
//! use game2048::{Direction, Game, Seed, Size};
//!
//! let mut game = Game::with_seed(Size::CLASSIC, Seed::new(7)?);
//! while !game.is_over() {
//!     Direction::ALL.into_iter().find_map(|direction| game.play(direction));
//! }
//!
//! // A record is the whole game, and reading it replays every move.
//! let copy = Game::parse(&game.record())?;
//! assert_eq!(copy.score(), game.score());
//! # Ok::<(), game2048::Error>(())
//! ```
//!
//! The feature `coach` adds `Coach`, which gives hints and reviews games, and `Endgame`.
//!
//! The rules are in the crate `game2048-engine`. This one is the plain game for the browser: its
//! cells, keys and swipes, and `mount`, which puts them on a page. Start reading at `mount.rs`.
#![deny(missing_docs)]

// The element's board is built from these too. They are no part of the public API.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod dom;
#[doc(hidden)]
pub mod keys;
#[doc(hidden)]
pub mod swipe;

#[cfg(all(target_arch = "wasm32", feature = "exports"))]
mod mount;
#[cfg(all(target_arch = "wasm32", feature = "exports"))]
mod save;

#[cfg(feature = "coach")]
pub use game2048_coach::{
    Coach, Endgame, EndgameMove, Grade, GradedMove, Hint, Purpose, Reason, Review, Risk,
    SearchLimits, Squares, Stake, TurningPoint,
};
pub use game2048_engine::{
    Aid, Aids, Board, Direction, Error, ErrorKind, Game, Motion, Outcome, Rules, Seed, Size, Spawn,
};
#[cfg(all(target_arch = "wasm32", feature = "exports"))]
pub use mount::{MountedBoard, mount};

// Linked for its exports: JavaScript's `Game`, `slide` and `spawns`.
#[cfg(all(target_arch = "wasm32", feature = "exports"))]
use game2048_bindings as _;
