//! The rules and formats of the game. Nothing here knows the DOM, a clock or storage.

pub(crate) mod aids;
pub(crate) mod board;
pub(crate) mod card;
pub(crate) mod daily;
pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod library;
pub(crate) mod outcome;
pub(crate) mod record;
#[cfg(test)]
mod repeatable;
pub(crate) mod replay;
pub(crate) mod sealed;
pub(crate) mod seed;
pub(crate) mod size;
pub(crate) mod slide;
pub(crate) mod spawn;
pub(crate) mod text;
pub(crate) mod turn;
