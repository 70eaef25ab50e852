//! What a player can ask of the board.

use game2048_engine::Direction;

/// Something that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    /// A move whose key is being held down.
    RepeatMove(Direction),
    Undo,
    /// Undo by key, which also takes a new game back. One that repeats is being held down.
    UndoKey {
        repeats: bool,
    },
    Redo,
    NewGame,
    /// Returns to the game that the last new one displaced.
    TakeBack,
    /// Leaves a daily game, a sprint or a challenge for the player's own game.
    GoBack,
    /// Does what the card over the board offers first.
    Confirm,
    /// Puts that card aside, to show the board.
    HideCard,
    ShowResult,
    Hint,
    ReadScore,
    /// Speaks a row, counted from 0.
    ReadRow(u8),
    /// Speaks the next square that way.
    ReadSquare(Direction),
}

impl Command {
    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::RepeatMove(direction) => Some(direction),
            _ => None,
        }
    }

    /// Whether it leaves the game as it is, so that a read-only board takes it too.
    pub(crate) fn only_looks(self) -> bool {
        matches!(
            self,
            Self::HideCard
                | Self::ShowResult
                | Self::ReadScore
                | Self::ReadRow(_)
                | Self::ReadSquare(_)
        )
    }
}
