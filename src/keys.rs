//! Which key means what.

use game2048_engine::Direction::{self, Down, Left, Right, Up};

/// What a key asks of the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Undo,
    Redo,
    NewGame,
}

/// The parts of a key press that matter.
#[derive(Clone, Copy, Default)]
pub struct Key<'a> {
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
    /// Without `letter_keys`, only the arrows and the shortcuts with Control count.
    pub fn command(self, letter_keys: bool) -> Option<Command> {
        match (self.alt, self.control, self.shift) {
            (false, false, false) => match self.arrow() {
                Some(direction) => Some(Command::Move(direction)),
                None => self.letter_command().filter(|_| letter_keys),
            },
            (false, true, _) => match (self.letter(), self.shift) {
                (b'z', false) => Some(Command::Undo),
                (b'z', true) | (b'y', false) => Some(Command::Redo),
                _ => None,
            },
            _ => None,
        }
    }

    /// An arrow key, or one on the number pad.
    pub fn arrow(self) -> Option<Direction> {
        match (self.key, self.code) {
            ("ArrowUp", _) | (_, "Numpad8") => Some(Up),
            ("ArrowRight", _) | (_, "Numpad6") => Some(Right),
            ("ArrowDown", _) | (_, "Numpad2") => Some(Down),
            ("ArrowLeft", _) | (_, "Numpad4") => Some(Left),
            _ => None,
        }
    }

    /// WASD is a shape, so it goes by place, and it wins a clash with a mnemonic.
    fn letter_command(self) -> Option<Command> {
        Some(match (self.code, self.letter()) {
            ("KeyW", _) => Command::Move(Up),
            ("KeyD", _) => Command::Move(Right),
            ("KeyS", _) => Command::Move(Down),
            ("KeyA", _) => Command::Move(Left),
            (_, b'k') => Command::Move(Up),
            (_, b'l') => Command::Move(Right),
            (_, b'j') => Command::Move(Down),
            (_, b'h') => Command::Move(Left),
            (_, b'z' | b'u') => Command::Undo,
            (_, b'y') => Command::Redo,
            (_, b'n') if !self.repeats => Command::NewGame,
            _ => return None,
        })
    }

    /// The letter typed or, on a layout with no Latin letters, the one at that place. Else 0.
    pub fn letter(self) -> u8 {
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
        for (key, code) in [(" ", "Space"), ("r", "KeyR"), ("", "")] {
            assert_eq!(press(key, code).command(true), None);
        }
    }

    #[test]
    fn undo_has_a_key_on_every_layout_and_a_move_wins_a_clash() {
        assert_eq!(press("z", "KeyY").command(true), Some(Command::Undo));
        assert_eq!(press("z", "KeyW").command(true), Some(Command::Move(Up)));
        assert_eq!(Key { control: true, ..press("z", "KeyW") }.command(false), Some(Command::Undo));
        assert_eq!(Key { repeats: true, ..press("n", "KeyN") }.command(true), None);
    }

    #[test]
    fn the_number_pad_moves() {
        for (key, code, direction) in [
            ("8", "Numpad8", Up),
            ("4", "Numpad4", Left),
            ("2", "Numpad2", Down),
            ("6", "Numpad6", Right),
        ] {
            assert_eq!(press(key, code).command(false), Some(Command::Move(direction)));
        }
    }

    #[test]
    fn letters_can_be_switched_off() {
        assert_eq!(press("w", "KeyW").command(false), None);
        assert_eq!(press("ArrowUp", "Numpad8").command(false), Some(Command::Move(Up)));
    }
}
