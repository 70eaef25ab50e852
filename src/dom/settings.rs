//! The host's attributes that change behaviour. Those that change looks are read by CSS.

use crate::input::Command;
use web_sys::Element;

#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    pub takes_page_input: bool,
    pub is_readonly: bool,
    pub is_strict: bool,
    pub shows_timer: bool,
    pub letter_keys: bool,
    pub animates: bool,
    pub autoplays: bool,
    pub speed_label: &'static str,
}

impl Settings {
    pub(super) fn allows(self, command: Command) -> bool {
        !self.is_readonly || command.only_looks()
    }

    pub(super) fn of(host: &Element) -> Self {
        let is = |name: &str, value: &str| host.get_attribute(name).as_deref() == Some(value);
        let speeds = [("slow", "speedSlow"), ("fast", "speedFast"), ("max", "speedMax")];
        let speed = speeds.iter().find(|(value, _)| is("autoplay-speed", value));
        Self {
            autoplays: host.has_attribute("autoplay") && !host.has_attribute("strict"),
            speed_label: speed.map_or("speedNormal", |(_, label)| label),
            takes_page_input: is("input", "page"),
            is_readonly: host.has_attribute("readonly"),
            is_strict: host.has_attribute("strict"),
            shows_timer: host.has_attribute("timer"),
            letter_keys: !is("letter-keys", "off"),
            animates: !is("animation", "none"),
        }
    }
}
