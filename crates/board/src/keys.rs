//! The keys that the element has beside the plain game's.

use crate::command::Command;
use game2048::keys::{self, Key};

pub fn command(key: Key<'_>, letter_keys: bool) -> Option<Command> {
    match key.command(letter_keys) {
        Some(keys::Command::Move(direction)) if key.repeats => Some(Command::RepeatMove(direction)),
        Some(keys::Command::Move(direction)) => Some(Command::Move(direction)),
        Some(keys::Command::Undo) => Some(Command::UndoKey { repeats: key.repeats }),
        Some(keys::Command::Redo) => Some(Command::Redo),
        Some(keys::Command::NewGame) => Some(Command::NewGame),
        None if key.alt || key.control => None,
        None => own_command(key, letter_keys),
    }
}

/// Digits and `?` go by what is typed, since some layouts need Shift for them.
fn own_command(key: Key<'_>, letter_keys: bool) -> Option<Command> {
    if let Some(direction) = key.arrow() {
        return Some(Command::ReadSquare(direction));
    }
    match (key.key, key.letter()) {
        ("Enter", _) if !key.repeats => Some(Command::Confirm),
        ("Escape", _) => Some(Command::HideCard),
        (_, digit @ b'1'..=b'8') => Some(Command::ReadRow(digit - b'1')),
        (_, b'0') => Some(Command::ReadScore),
        (_, b'?') if letter_keys => Some(Command::Hint),
        (_, b'i') if letter_keys && !key.shift => Some(Command::Hint),
        _ => None,
    }
}

/// Whether a key with no command stops autoplay. Those that reach and press its buttons,
/// and the browser's shortcuts, do not.
pub fn interrupts(key: Key<'_>, is_on_button: bool) -> bool {
    let presses = is_on_button && matches!(key.key, "Enter" | " ");
    !(presses || key.control || key.alt || matches!(key.key, "Tab" | "Shift"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use game2048::Direction::Up;

    fn press<'a>(key: &'a str, code: &'a str) -> Key<'a> {
        Key { key, code, ..Key::default() }
    }

    #[test]
    fn a_hint_has_two_keys_and_most_others_stop_autoplay() {
        assert_eq!(command(press("i", "KeyI"), true), Some(Command::Hint));
        assert_eq!(command(Key { shift: true, ..press("?", "Slash") }, true), Some(Command::Hint));
        assert_eq!(command(press("i", "KeyI"), false), None);
        assert!(
            interrupts(press("Escape", "Escape"), true) && interrupts(press(" ", "Space"), false)
        );
        assert!(!interrupts(press("Tab", "Tab"), false) && !interrupts(press(" ", "Space"), true));
    }

    #[test]
    fn the_top_row_and_shifted_arrows_read_the_board() {
        assert_eq!(command(press("2", "Digit2"), false), Some(Command::ReadRow(1)));
        assert_eq!(command(press("0", "Digit0"), true), Some(Command::ReadScore));
        let up = press("8", "Numpad8");
        assert_eq!(command(up, true), Some(Command::Move(Up)));
        assert_eq!(command(Key { shift: true, ..up }, true), Some(Command::ReadSquare(Up)));
    }
}
