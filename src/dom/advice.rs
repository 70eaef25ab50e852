//! What the coach shows on the board: an arrow, how the other moves compare, and a note.

use super::nodes::{ARROW, Label, child, div, icon, part, set};
use super::words::Words;
use crate::Direction;
use web_sys::Element;

pub(super) struct Advice {
    layer: Label,
    /// Clockwise from up: each direction's marker, and its text.
    ways: Vec<(Element, Label)>,
    note: Label,
    progress: Element,
}

impl Advice {
    pub(super) fn new(stage: &Element) -> Self {
        let layer = part(stage, "advice");
        // The voice says the same.
        set(&layer, "aria-hidden", "true");
        let mut ways = Vec::new();
        for _ in Direction::ALL {
            let way = div(&layer, "");
            icon(&way, ARROW);
            let text = Label::new(div(&way, ""));
            ways.push((way, text));
        }
        let note = Label::new(part(stage, "note"));
        let progress = child(&note.element, "progress", "");
        set(&progress, "max", "100");
        Self { layer: Label::new(layer), ways, note, progress }
    }

    /// `losses` are in tenths of a percent, and below 0 for an illegal move. Gives the words for it.
    pub(super) fn show(&mut self, words: &Words, best: Direction, losses: &[i32]) -> String {
        let mut said = format!("{}: {}.", words.get("hint"), words.get(best.name()));
        for (direction, (way, text)) in Direction::ALL.into_iter().zip(&mut self.ways) {
            let loss = losses.get(direction as usize).and_then(|&loss| u64::try_from(loss).ok());
            let kind = match loss {
                _ if direction == best => "chosen",
                Some(loss) => {
                    let label = if loss == 0 { "noLoss" } else { "loss" };
                    let loss = words.fill(label, &[loss / 10, loss % 10]);
                    said.push_str(&format!(" {}: {loss}.", words.get(direction.name())));
                    text.write(&loss);
                    "other"
                }
                None => "",
            };
            set(way, "class", &format!("way {} {kind}", direction.name()));
        }
        self.layer.dress("advice shown");
        said
    }

    pub(super) fn clear(&mut self) {
        self.layer.dress("advice");
    }

    /// No text hides the note. A percentage adds a progress bar.
    pub(super) fn note(&mut self, text: &str, percent: Option<u32>) {
        self.note.write(text);
        self.note.dress(match percent {
            Some(_) => "note shown busy",
            None if text.is_empty() => "note",
            None => "note shown",
        });
        if let Some(percent) = percent {
            set(&self.progress, "aria-label", text);
            set(&self.progress, "value", &format!("{}", u64::from(percent)));
        }
    }
}
