//! What a key or a drag means. No DOM is needed to decide.

pub(crate) mod keys;
pub(crate) mod swipe;

use crate::Direction;

/// Something that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    NewGame,
    KeepGoing,
    Dismiss,
}
