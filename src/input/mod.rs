//! What a key or a drag means. No DOM is needed to decide.

pub(crate) mod keys;
pub(crate) mod swipe;

use crate::Direction;

/// Something that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    Undo,
    Redo,
    NewGame,
    /// Returns to the game that the last new one displaced.
    TakeBack,
    KeepGoing,
    Dismiss,
    /// Something for the coach, which the element passes on.
    Ask(Wish),
    /// Speaks a row, counted from 0.
    ReadRow(u8),
    /// Speaks the next square that way.
    ReadSquare(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Hint,
    /// Starts autoplay, or stops it.
    Autoplay,
    NextSpeed,
    /// Tries again what a failed download prevented.
    Retry,
    Stop,
}

impl Wish {
    pub(crate) fn name(self) -> &'static str {
        ["hint", "autoplay", "speed", "retry", "stop"][self as usize]
    }
}

impl Command {
    /// Whether it leaves the game as it is, so that a read-only board takes it too.
    pub(crate) fn only_looks(self) -> bool {
        matches!(self, Self::KeepGoing | Self::Dismiss | Self::ReadRow(_) | Self::ReadSquare(_))
    }
}
