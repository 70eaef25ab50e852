//! Why an input was refused. Each layer lists its causes in an enum of its own, and they all
//! become an [`Error`], so a wasm module carries only the messages of the layers that it uses.

use std::fmt;

/// A refused input. Its [`code`](Self::code) is for programs, and its text for programmers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    kind: ErrorKind,
    code: &'static str,
    message: String,
    details: Vec<(&'static str, Detail)>,
    cause: Option<Error>,
}

/// A value that an error's message names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A count or a place.
    Number(u64),
    /// A size, or a piece of the input.
    Text(String),
}

/// The broad reason for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Not a size, seed, tile or position, or past a limit.
    Invalid,
    /// A record or save that was cut short or altered.
    Damaged,
    /// Whole, but written by a later version.
    Newer,
    /// The system gave no random numbers or no storage.
    Unavailable,
}

/// A value, or why its input was refused.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// For [`error_enum!`](crate::error_enum).
    #[doc(hidden)]
    pub fn new(
        kind: ErrorKind,
        code: &'static str,
        message: fmt::Arguments<'_>,
        details: &[(&'static str, &dyn ToDetail)],
    ) -> Self {
        let details = details.iter().map(|(name, value)| (*name, value.to_detail())).collect();
        Self(Box::new(Report { kind, code, message: fmt::format(message), details, cause: None }))
    }

    /// This error as the setting of another, such as the line of a file that `cause` is on.
    #[doc(hidden)]
    pub fn because(mut self, cause: Self) -> Self {
        self.0.message = format!("{self} {cause}");
        self.0.kind = cause.kind();
        self.0.cause = Some(cause);
        self
    }

    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The exact reason, such as `"bad-size"`. Unlike the text, it stays the same between releases.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The message, in English.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The values in the message, by name, for whoever words it in another language.
    pub fn details(&self) -> &[(&'static str, Detail)] {
        &self.0.details
    }

    /// The error that this one is the setting of, such as what is wrong on a line of a file.
    pub fn reason(&self) -> Option<&Self> {
        self.0.cause.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// What an error may hold.
pub trait ToDetail {
    /// The value as JavaScript gets it.
    fn to_detail(&self) -> Detail;
}

impl ToDetail for u64 {
    fn to_detail(&self) -> Detail {
        Detail::Number(*self)
    }
}

impl ToDetail for usize {
    fn to_detail(&self) -> Detail {
        Detail::Number(*self as u64)
    }
}

impl ToDetail for String {
    fn to_detail(&self) -> Detail {
        Detail::Text(self.clone())
    }
}

/// Declares a layer's causes of error: each with its data, kind, code and English message.
/// Players read that message too. The other languages word each code in `www/locales/`.
#[macro_export]
macro_rules! error_enum {
    ($(#[$doc:meta])* $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* })?
            => $kind:ident, $code:literal, $message:literal $(, $word:ident = $text:expr)?;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::Error {
            #[cold]
            fn from(cause: $name) -> Self {
                match &cause {
                    $($name::$variant $({ $($field),* })? => Self::new(
                        $crate::ErrorKind::$kind,
                        $code,
                        format_args!($message $(, $word = $text)?),
                        &[$($((stringify!($field), $field)),*)?],
                    ),)*
                }
            }
        }
    };
}

error_enum! {
    /// What the rules refuse.
    RuleError {
        BadSize { text: String } => Invalid, "bad-size",
            "\"{text}\" is not a board size: each side is 2 to 8, with at least 8 squares.";
        BadSeed { text: String } => Invalid, "bad-seed",
            "\"{text}\" is not a seed: use a whole number from 0 to 2^53 - 1.";
        BadGoal { text: String, largest: u64 } => Invalid, "bad-goal",
            "\"{text}\" is not a goal: use a power of two from 4 to {largest}.";
        BadMoveLimit { text: String } => Invalid, "bad-move-limit",
            "\"{text}\" is not a move limit: use a whole number from 1 to 10,000,000.";
        BadTimeLimit { text: String } => Invalid, "bad-time-limit",
            "\"{text}\" is not a time limit: use a whole number of seconds from 1 to 10,000,000.";
        BadDirection { text: String } => Invalid, "bad-direction",
            "\"{text}\" is not a direction: use up, right, down or left.";
        NoSuchMove { wanted: u64, first: u64, last: u64 } => Invalid, "no-such-move",
            "There is no move {wanted}: this game runs from {first} to {last}.";
        ImpossibleMove { number: u64 } => Damaged, "impossible-move",
            "Move {number} of this game is impossible.";
        TooManyMoves { count: u64 } => Invalid, "too-many-moves",
            "The game has {count} moves, and the limit is 10,000,000.";
        BadDate { text: String } => Invalid, "bad-date",
            "There is no daily game for \"{text}\". It must be a date such as 2026-12-24, up to today.";
        CannotFollow => Invalid, "cannot-follow",
            "A new tile can be given only from a loaded position on.";
        SquareTaken => Invalid, "square-taken",
            "The new tile's square is not empty after that move.";
        NoRandomness => Unavailable, "no-randomness", "This system gives no random numbers, so a game can't start.";
    }
}

error_enum! {
    /// What is wrong with a given position.
    PositionError {
        WrongCellCount { size: String, squares: usize, count: usize } => Invalid, "wrong-cell-count",
            "A {size} board has {squares} cells, not {count}.";
        NotSquare { count: usize } => Invalid, "not-square",
            "{count} {make} no square board from 3x3 to 8x8.",
            make = by_count(*count, "cell makes", "cells make");
        BadTile { text: String } => Invalid, "bad-tile",
            "\"{text}\" is not a tile: use 0, 2, 4, 8 and so on.";
        Empty => Invalid, "empty-board", "The board is empty: a game needs at least one tile.";
        TilesTooLarge => Invalid, "tiles-too-large", "The tiles sum to more than 2^40.";
        ScoreTooLarge => Invalid, "score-too-large", "The score is more than 2^52.";
    }
}

/// The words of a message that go with a count.
pub fn by_count(count: usize, one: &'static str, other: &'static str) -> &'static str {
    if count == 1 { one } else { other }
}

/// As much of an input as a message should quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
