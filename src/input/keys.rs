//! Which key means what.

use super::Command;
use crate::Direction::{Down, Left, Right, Up};

/// The parts of a key press that matter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key<'a> {
    /// What the key types.
    pub key: &'a str,
    /// Where it is on the keyboard.
    pub code: &'a str,
    pub shift: bool,
    /// Control or Command.
    pub control: bool,
    pub alt: bool,
    /// The key is being held down.
    pub repeats: bool,
}

impl Key<'_> {
    pub(crate) fn command(self, letter_keys: bool) -> Option<Command> {
        if self.alt {
            return None;
        }
        let undo = Command::UndoKey { repeats: self.repeats };
        if self.control {
            return match (self.letter(), self.shift) {
                (b'z', false) => Some(undo),
                (b'z', true) | (b'y', false) => Some(Command::Redo),
                _ => None,
            };
        }
        let slide = if self.repeats { Command::RepeatMove } else { Command::Move };
        let arrow = match (self.key, self.code) {
            ("Enter", _) if !self.repeats => return Some(Command::Confirm),
            ("Escape", _) => return Some(Command::HideCard),
            ("ArrowUp", _) | (_, "Numpad8") => Some(Up),
            ("ArrowRight", _) | (_, "Numpad6") => Some(Right),
            ("ArrowDown", _) | (_, "Numpad2") => Some(Down),
            ("ArrowLeft", _) | (_, "Numpad4") => Some(Left),
            _ => None,
        };
        if arrow.is_some() {
            return arrow.map(if self.shift { Command::ReadSquare } else { slide });
        }
        // By what is typed, since some layouts need Shift for these.
        if let digit @ b'1'..=b'8' = self.letter() {
            return Some(Command::ReadRow(digit - b'1'));
        }
        if self.key == "0" {
            return Some(Command::ReadScore);
        }
        if !letter_keys {
            return None;
        }
        if self.key == "?" {
            return Some(Command::Hint);
        }
        if self.shift {
            return None;
        }
        // WASD is a shape, so it goes by place, and it wins a clash with a mnemonic.
        Some(match (self.code, self.letter()) {
            ("KeyW", _) => slide(Up),
            ("KeyD", _) => slide(Right),
            ("KeyS", _) => slide(Down),
            ("KeyA", _) => slide(Left),
            (_, b'k') => slide(Up),
            (_, b'l') => slide(Right),
            (_, b'j') => slide(Down),
            (_, b'h') => slide(Left),
            (_, b'z' | b'u') => undo,
            (_, b'y') => Command::Redo,
            (_, b'i') => Command::Hint,
            (_, b'n') if !self.repeats => Command::NewGame,
            _ => return None,
        })
    }

    /// Whether a key with no command stops autoplay. Those that reach and press its buttons,
    /// and the browser's shortcuts, do not.
    pub(crate) fn interrupts(self, is_on_button: bool) -> bool {
        let presses = is_on_button && matches!(self.key, "Enter" | " ");
        !(presses || self.control || self.alt || matches!(self.key, "Tab" | "Shift"))
    }

    /// The letter typed or, on a layout with no Latin letters, the one at that place. Else 0.
    fn letter(self) -> u8 {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            (&[letter], _) | (&[128..=255, ..], &[b'K', b'e', b'y', letter]) => {
                letter.to_ascii_lowercase()
            }
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNDO: Command = Command::UndoKey { repeats: false };

    fn press<'a>(key: &'a str, code: &'a str) -> Key<'a> {
        Key { key, code, ..Key::default() }
    }

    #[test]
    fn wasd_goes_by_place_and_hjkl_by_letter() {
        for (key, code, direction) in [
            ("z", "KeyW", Up),
            ("q", "KeyA", Left),
            ("ц", "KeyW", Up),
            ("h", "KeyJ", Left),
            ("L", "KeyL", Right),
            ("о", "KeyJ", Down),
            ("h", "KeyD", Right),
        ] {
            assert_eq!(press(key, code).command(true), Some(Command::Move(direction)), "{key}");
        }
        assert_eq!(press("a", "KeyQ").command(true), None);
    }

    #[test]
    fn shortcuts_and_other_keys_do_nothing() {
        assert_eq!(Key { control: true, ..press("s", "KeyS") }.command(true), None);
        assert_eq!(Key { alt: true, ..press("ArrowLeft", "ArrowLeft") }.command(true), None);
        for (key, code) in [(" ", "Space"), ("r", "KeyR"), ("", "")] {
            assert_eq!(press(key, code).command(true), None);
        }
    }

    #[test]
    fn undo_has_a_key_on_every_layout_and_a_move_wins_a_clash() {
        assert_eq!(press("z", "KeyY").command(true), Some(UNDO));
        assert_eq!(press("z", "KeyW").command(true), Some(Command::Move(Up)));
        assert_eq!(Key { control: true, ..press("z", "KeyW") }.command(false), Some(UNDO));
        assert_eq!(Key { repeats: true, ..press("n", "KeyN") }.command(true), None);
    }

    #[test]
    fn a_hint_has_two_keys_and_most_others_stop_autoplay() {
        let hint = Some(Command::Hint);
        assert_eq!(press("i", "KeyI").command(true), hint);
        assert_eq!(Key { shift: true, ..press("?", "Slash") }.command(true), hint);
        assert!(
            press("Escape", "Escape").interrupts(true) && press(" ", "Space").interrupts(false)
        );
        assert!(!press("Tab", "Tab").interrupts(false) && !press(" ", "Space").interrupts(true));
    }

    #[test]
    fn the_number_pad_moves_and_the_top_row_reads() {
        for (key, code, direction) in [
            ("8", "Numpad8", Up),
            ("4", "Numpad4", Left),
            ("2", "Numpad2", Down),
            ("6", "Numpad6", Right),
        ] {
            assert_eq!(press(key, code).command(false), Some(Command::Move(direction)));
        }
        assert_eq!(press("2", "Digit2").command(true), Some(Command::ReadRow(1)));
        assert_eq!(press("0", "Digit0").command(true), Some(Command::ReadScore));
    }

    #[test]
    fn letters_can_be_switched_off() {
        assert_eq!(press("w", "KeyW").command(false), None);
        assert_eq!(press("2", "Digit2").command(false), Some(Command::ReadRow(1)));
        assert_eq!(press("ArrowUp", "Numpad8").command(false), Some(Command::Move(Up)));
    }
}
