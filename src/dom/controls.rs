//! The buttons, and the command that each gives.

use super::nodes::{ARROW, Label, child, flag, icon, set};
use super::settings::Settings;
use super::words::Words;
use crate::Direction;
use crate::input::Command;
use web_sys::Element;

struct Button {
    element: Element,
    text: Label,
    /// Its label's name, its class and its part.
    name: &'static str,
    command: Command,
}

#[derive(Default)]
pub(super) struct Controls(Vec<Button>);

impl Controls {
    #[inline(never)]
    pub(super) fn add(&mut self, parent: &Element, name: &'static str, command: Command) {
        let element = child(parent, "button", name);
        set(&element, "type", "button");
        set(&element, "part", "button");
        if let Some(outline) = outline(name) {
            icon(&element, outline);
        }
        let text = Label::new(child(&element, "span", ""));
        self.0.push(Button { element, text, name, command });
    }

    pub(super) fn add_direction_pad(&mut self, parent: &Element) {
        for direction in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
            self.add(parent, direction.name(), Command::Move(direction));
        }
    }

    pub(super) fn relabel(&mut self, words: &Words, settings: Settings) {
        for button in &mut self.0 {
            let name = match button.name {
                "speed" => settings.speed_label,
                "autoplay" if settings.autoplays => "stopAutoplay",
                name => name,
            };
            let text = words.get(name);
            button.text.write(&text);
            set(&button.element, "title", &text);
        }
    }

    /// Not `disabled`, which would drop the keyboard's focus.
    pub(super) fn enable(&self, command: Command, is_enabled: bool) {
        for button in self.0.iter().filter(|button| button.command == command) {
            flag(&button.element, "aria-disabled", !is_enabled);
        }
    }

    pub(super) fn command_of(&self, target: &Element) -> Option<Command> {
        self.0.iter().find(|button| button.element == *target).map(|button| button.command)
    }
}

fn outline(name: &str) -> Option<&'static str> {
    Some(match name {
        "up" | "right" | "down" | "left" => ARROW,
        "hint" => "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
        "autoplay" => "M8 5v14l11-7z",
        "undo" | "takeBack" | "redo" => "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11",
        "newGame" => "M12 5v14M5 12h14",
        "dismiss" => "M6 6l12 12M18 6L6 18",
        _ => return None,
    })
}
