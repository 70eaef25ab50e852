//! The board's cells. They are made once per size; a move only sets their text and classes.

use super::names::class;
use super::nodes::{Label, div, set};
use crate::engine::board::value_of;
use crate::engine::size::MOST_SQUARES;
use crate::{Board, Motion, Outcome, Size};
use web_sys::Element;

pub(super) struct Grid {
    pub element: Element,
    size: Option<Size>,
    cells: Vec<Label>,
    /// Stand-ins for the two halves of each merge, while they slide.
    ghosts: Vec<Label>,
    beat: usize,
}

impl Grid {
    pub(super) fn new(parent: &Element) -> Self {
        let element = div(parent, class::BOARD);
        for (name, value) in
            [("part", "board"), ("role", "grid"), ("aria-readonly", "true"), ("tabindex", "0")]
        {
            set(&element, name, value);
        }
        Self { element, size: None, cells: Vec::new(), ghosts: Vec::new(), beat: 0 }
    }

    fn build(&mut self, size: Size) {
        self.size = Some(size);
        self.element.set_text_content(None);
        self.cells.clear();
        self.ghosts.clear();
        let under = div(&self.element, "under");
        set(&under, "aria-hidden", "true");
        let tile = |parent: &Element| {
            let element = div(parent, "");
            set(&element, "part", "tile");
            Label::new(element)
        };
        for _ in 0..size.squares() {
            set(&div(&under, "square"), "part", "square");
        }
        for _ in 0..size.rows() {
            let row = div(&self.element, "row");
            set(&row, "role", "row");
            for _ in 0..size.columns() {
                let cell = tile(&row);
                set(&cell.element, "role", "gridcell");
                self.cells.push(cell);
                self.ghosts.push(tile(&under));
            }
        }
    }

    /// Shows the board as it is now. With an outcome, CSS then animates how it came about.
    /// Each class is written whole, which also clears the last move's `tile-updated`.
    pub(super) fn paint(&mut self, board: &Board, outcome: Option<&Outcome>, animates: bool) {
        if self.size != Some(board.size()) {
            self.build(board.size());
        }
        self.beat ^= 1;
        let beat = class::BEATS[self.beat & 1];
        let columns = board.size().columns();
        let slide = |motion: Motion| {
            let (from, to) = (motion.from(), motion.to());
            let squares =
                (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns);
            let way = outcome.map_or("", |outcome| outcome.direction.name());
            format!(" slide {way} by-{squares} {beat}")
        };

        let mut arrivals: [Option<Motion>; MOST_SQUARES] = [None; MOST_SQUARES];
        let mut ghosts = self.ghosts.iter_mut();
        for &motion in outcome.map_or(&[][..], Outcome::motions) {
            let first = arrivals[motion.to() % MOST_SQUARES].replace(motion);
            if let Some(first) = first.filter(|_| animates) {
                for (half, ghost) in [first, motion].into_iter().zip(&mut ghosts) {
                    let (row, column) = (half.to() / columns, half.to() % columns);
                    let (rank, slide) = (usize::from(half.rank), slide(half));
                    ghost.write(&format!("{}", half.value()));
                    ghost.dress(&format!("ghost y-{row} x-{column}{}{rank}{slide}", class::RANK));
                }
            }
        }
        ghosts.for_each(|ghost| ghost.dress("ghost"));

        for (square, (cell, &rank)) in self.cells.iter_mut().zip(board.ranks()).enumerate() {
            if rank == 0 {
                cell.write("");
                cell.dress(class::CELL);
                continue;
            }
            let is_spawn = outcome.is_some_and(|outcome| outcome.spawn.square() == square);
            let change = match arrivals[square % MOST_SQUARES] {
                _ if is_spawn => format!(" {} spawned {beat}", class::UPDATED),
                Some(motion) if motion.merges() => format!(" {} merged {beat}", class::UPDATED),
                Some(motion) if animates && motion.from() != square => slide(motion),
                _ => String::new(),
            };
            let (value, rank) = (value_of(rank), usize::from(rank));
            cell.write(&format!("{value}"));
            cell.dress(&format!(
                "{}{}{value}{}{rank}{change}",
                class::CELL,
                class::TILE,
                class::RANK
            ));
        }
    }

    /// Takes `tile-updated` off a cell, unless the animation that ended was the move before's.
    pub(super) fn settle(&mut self, target: &Element, animation: &str) {
        if animation.ends_with(class::BEATS[self.beat & 1])
            && !animation.starts_with("slide")
            && let Some(cell) = self.cells.iter_mut().find(|cell| cell.element == *target)
        {
            cell.undress_from(class::UPDATED);
        }
    }
}
