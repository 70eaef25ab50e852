//! The rules and records of 2048, on boards from 2×4 to 8×8.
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
//! The feature `coach` adds `Coach`, which gives hints and reviews games.
//!
//! Built for WebAssembly, the crate is also the inside of the `<game-2048>` element.

#[cfg(all(
    target_arch = "wasm32",
    any(feature = "board", feature = "engine", feature = "library", feature = "coach-wasm")
))]
mod api;
// Public for the trainer alone.
#[cfg(any(not(target_arch = "wasm32"), feature = "coach", feature = "coach-wasm"))]
#[doc(hidden)]
pub mod coach;
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "board", feature = "engine", feature = "library")
))]
mod dom;
mod engine;
mod format;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod input;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod library;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod save;

#[cfg(all(target_arch = "wasm32", feature = "board", feature = "engine"))]
#[doc(hidden)]
pub use api::mount::{MountedBoard, mount};
#[cfg(feature = "coach")]
pub use coach::{
    Coach, Grade, GradedMove, Hint, Purpose, Reason, Review, Risk, SearchLimits, Squares,
};
pub use engine::aids::{Aid, Aids};
pub use engine::board::Board;
pub use engine::direction::Direction;
pub use engine::error::{Error, ErrorKind};
pub use engine::game::Game;
pub use engine::outcome::{Motion, Outcome};
pub use engine::rules::Rules;
pub use engine::seed::Seed;
pub use engine::size::Size;
pub use engine::spawn::Spawn;
