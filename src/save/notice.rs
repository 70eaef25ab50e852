//! What a session has to tell its host.

use crate::Direction;
use std::borrow::Cow;

/// The change that an event reports. A win and a game over carry the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Start,
    Move {
        direction: Direction,
        gain: u64,
    },
    Win(String),
    Over(String),
    Change,
    /// An entry for the library to file.
    Displaced(String),
    /// Something that the player should know, by the name of its label.
    Problem(Cow<'static, str>),
}
