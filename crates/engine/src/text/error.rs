//! Why a text holds no game that can be read.

use crate::Size;
use crate::error::by_count;
use crate::error_enum;

error_enum! {
    /// What is wrong with a text as a whole, or with its rows or hex digits.
    ImportError {
        NoGame => Invalid, "no-game",
            "This holds no game that can be read: give a link, a record or rows of numbers.";
        Empty => Invalid, "no-game", "This text is empty, so it holds no game.";
        Backup => Invalid, "is-backup", "This is a backup, not one game: import it instead.";
        TwoBoards => Invalid, "two-boards", "This holds two boards or more: give one at a time.";
        JoinedLinks => Invalid, "joined-links", "Two links have run together here: give just one.";
        TooLarge => Invalid, "text-too-large",
            "The text is larger than 16 MB, the limit for one game.";
        BadHex { text: String } => Invalid, "bad-hex",
            "\"{text}\" is not a hex position, which has a digit a square: 16 hex digits for 4x4.";
        BadTileInRow { text: String, row: usize } => Invalid, "bad-tile-in-row",
            "\"{text}\" in row {row} is not a tile: use 0, 2, 4, 8 and so on.";
        UnevenRows { row: usize, count: usize, expected: usize } => Invalid, "uneven-rows",
            "Row {row} has {count} {cells}, but row 1 has {expected}.",
            cells = by_count(*count, "cell", "cells");
        AmbiguousSize { size: Size } => Invalid, "ambiguous-size",
            "The blank cells may be a {size} board's, or only padding: write 0 in each empty square.";
    }
}

error_enum! {
    /// What is wrong with a position in JSON.
    JsonError {
        TooLarge => Invalid, "json-too-large", "This JSON holds far more than a board of 8x8.";
        CutShort => Invalid, "json-cut", "This JSON was cut short.";
        Broken { text: String } => Invalid, "json-broken", "This JSON is broken at \"{text}\".";
        TrailingText { text: String } => Invalid, "json-trailing-text",
            "This JSON is followed by \"{text}\".";
        NoGame => Invalid, "json-no-game",
            "This JSON holds no game that can be read.";
        MixedRows => Invalid, "json-mixed-rows", "This JSON mixes rows with single cells.";
        BadScore { text: String } => Invalid, "bad-score", "\"{text}\" is not a score.";
    }
}

error_enum! {
    /// What is wrong with a 2048verse replay.
    VerseError {
        CutShort => Invalid, "verse-cut", "This 2048verse replay was cut short.";
        BadStart => Invalid, "verse-bad-start",
            "This 2048verse replay starts with two tiles on one square.";
        BadSpawn { size: Size } => Invalid, "verse-bad-spawn",
            "This 2048verse replay has a new tile that a {size} board cannot have.";
        LostCharacters => Invalid, "verse-lost-characters",
            "This 2048verse replay lost characters when it was copied. Open its file instead.";
        BadCharacter { text: String } => Invalid, "verse-bad-character",
            "\"{text}\" has no place in a 2048verse replay.";
    }
}
