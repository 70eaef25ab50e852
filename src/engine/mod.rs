//! The rules of the game. Nothing here knows a format, the DOM, a clock or storage.

pub(crate) mod aids;
pub(crate) mod board;
pub(crate) mod daily;
pub(crate) mod digits;
pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod outcome;
pub(crate) mod record;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod seed;
pub(crate) mod size;
pub(crate) mod slide;
pub(crate) mod spawn;
#[cfg(test)]
pub(crate) mod test_randomness;
pub(crate) mod turn;
pub(crate) mod verdict;
