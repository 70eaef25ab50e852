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
}

impl Key<'_> {
    pub(crate) fn command(self, letter_keys: bool) -> Option<Command> {
        if self.alt || self.control || self.shift {
            return None;
        }
        let arrow = match self.key {
            "ArrowUp" => Some(Up),
            "ArrowRight" => Some(Right),
            "ArrowDown" => Some(Down),
            "ArrowLeft" => Some(Left),
            _ => None,
        };
        if arrow.is_some() || !letter_keys {
            return arrow.map(Command::Move);
        }
        // WASD is a shape, so it goes by place, and it wins a clash with a mnemonic.
        Some(match (self.code, self.letter()) {
            ("KeyW", _) => Command::Move(Up),
            ("KeyD", _) => Command::Move(Right),
            ("KeyS", _) => Command::Move(Down),
            ("KeyA", _) => Command::Move(Left),
            (_, b'k') => Command::Move(Up),
            (_, b'l') => Command::Move(Right),
            (_, b'j') => Command::Move(Down),
            (_, b'h') => Command::Move(Left),
            _ => return None,
        })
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
        for (key, code) in [(" ", "Space"), ("r", "KeyR"), ("Enter", "Enter"), ("", "")] {
            assert_eq!(press(key, code).command(true), None);
        }
    }

    #[test]
    fn letters_can_be_switched_off() {
        assert_eq!(press("w", "KeyW").command(false), None);
        assert_eq!(press("ArrowUp", "Numpad8").command(false), Some(Command::Move(Up)));
    }
}
