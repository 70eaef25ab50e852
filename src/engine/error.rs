//! Why an input was refused.

use std::fmt;

/// A refused input. Its text names the cause, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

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

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments<'_>) -> Self {
        Self(Box::new((kind, fmt::format(message))))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn damaged() -> Self {
        let message = format_args!("The game's text is damaged or was cut short.");
        Self::new(ErrorKind::Damaged, message)
    }

    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// An [`ErrorKind::Invalid`] error with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => {
        $crate::Error::new($crate::ErrorKind::Invalid, format_args!($($message)*))
    };
}
pub(crate) use invalid;

/// As much of an input as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
