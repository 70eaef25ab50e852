//! What a screen reader hears: each move in brief, and the board on request.

use super::nodes::{Label, div, set};
use super::words::Words;
use crate::engine::board::value_of;
use crate::{Direction, Game, Outcome};
use web_sys::Element;

pub(super) struct Voice {
    region: Label,
    /// The row and column that were read last.
    place: (usize, usize),
    is_odd: bool,
}

impl Voice {
    pub(super) fn new(parent: &Element) -> Self {
        let region = div(parent, "voice");
        set(&region, "role", "status");
        Self { region: Label::new(region), place: (0, 0), is_odd: false }
    }

    #[inline(never)]
    pub(super) fn say(&mut self, mut text: String) {
        // The same words twice would be no change, and go unspoken.
        self.is_odd = !self.is_odd;
        text.push_str(if self.is_odd { "\u{a0}" } else { "" });
        self.region.write(&text);
    }

    pub(super) fn tell_move(&mut self, words: &Words, game: &Game, outcome: &Outcome) {
        let mut text = String::new();
        let mut add = |name, numbers: &[u64]| words.add_sentence(&mut text, name, numbers);
        outcome.merges().for_each(|(_, value)| add("saidMerge", &[value]));
        let (square, columns) = (outcome.spawn.square() as u64, game.size().columns() as u64);
        add("saidSpawn", &[outcome.spawn.value(), square / columns + 1, square % columns + 1]);
        if outcome.wins {
            add("overAndWon", &[game.size().goal()]);
        }
        if outcome.ends {
            add("saidOver", &[game.score()]);
        }
        self.say(text);
    }

    pub(super) fn read_row(&mut self, words: &Words, game: &Game, row: usize) {
        if let Some(ranks) = game.board().ranks().chunks(game.size().columns()).nth(row) {
            self.place = (row, 0);
            self.read(words, words.fill("saidRow", &[row as u64 + 1]), ranks);
        }
    }

    /// Steps the reading place one square, and stops at the edge.
    pub(super) fn read_square(&mut self, words: &Words, game: &Game, direction: Direction) {
        let ((row, column), size) = (self.place, game.size());
        let (down, across) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        let row = row.saturating_add_signed(down).min(size.rows() - 1);
        let column = column.saturating_add_signed(across).min(size.columns() - 1);
        self.place = (row, column);
        let rank = game.board().ranks()[row * size.columns() + column];
        self.read(words, words.fill("saidSquare", &[row as u64 + 1, column as u64 + 1]), &[rank]);
    }

    fn read(&mut self, words: &Words, mut text: String, ranks: &[u8]) {
        for &rank in ranks {
            words.add_sentence(
                &mut text,
                if rank == 0 { "saidEmpty" } else { "saidTile" },
                &[value_of(rank)],
            );
        }
        self.say(text);
    }
}
