//! The board's cells. They are made once per size; a move only sets their text and classes.

use super::nodes::{CachedCell, add_div};
use crate::engine::size::MOST_SQUARES;
use crate::{Board, Motion, Outcome, Size};
use web_sys::Element;

/// Moves take turns with these, because only a change of name restarts an animation.
const PARITIES: [&str; 2] = ["even", "odd"];

/// A new largest tile is marked only past this rank, a 16: the first come too fast.
const UNMARKED_RANK: u8 = 4;

/// What a host shows and says in place of a tile's number. An empty text leaves the number.
pub(crate) struct Face {
    pub text: String,
    pub name: String,
}

pub(super) struct Grid {
    element: Element,
    size: Option<Size>,
    cells: Vec<CachedCell>,
    /// Stand-ins for the two halves of each merge, while they slide.
    halves: Vec<CachedCell>,
    /// The last board that was painted.
    board: Option<Board>,
    is_odd: bool,
    /// By rank.
    faces: Vec<Face>,
}

/// `tile-N` is for hosts. The rank picks the colour, since CSS cannot do sums on N.
fn cell_class(rank: u8) -> String {
    match u64::from(rank) {
        0 => "grid-cell".into(),
        rank => format!("grid-cell tile-{} rank-{rank}", 1u64 << rank),
    }
}

fn show_tile(cell: &mut CachedCell, rank: u8, faces: &[Face]) {
    let face = faces.get(usize::from(rank));
    cell.set_name(face.map_or("", |face| &face.name));
    cell.set_text(match face {
        Some(face) if !face.text.is_empty() => face.text.clone(),
        _ if rank == 0 => String::new(),
        _ => format!("{}", 1u64 << rank),
    });
}

impl Grid {
    pub(super) fn new(element: Element) -> Self {
        Self {
            element,
            size: None,
            cells: Vec::new(),
            halves: Vec::new(),
            board: None,
            is_odd: false,
            faces: Vec::new(),
        }
    }

    fn build(&mut self, size: Size) {
        self.size = Some(size);
        self.element.set_text_content(None);
        self.cells.clear();
        self.halves.clear();
        let backdrop = add_div(&self.element, &[("class", "backdrop"), ("aria-hidden", "true")]);
        for _ in 0..size.squares() {
            add_div(&backdrop, &[("class", "square"), ("part", "square")]);
        }
        for _ in 0..size.rows() {
            let row = add_div(&self.element, &[("class", "row"), ("role", "row")]);
            for _ in 0..size.columns() {
                self.cells.push(CachedCell::new(add_div(
                    &row,
                    &[("part", "tile"), ("role", "gridcell")],
                )));
                self.halves.push(CachedCell::new(add_div(&backdrop, &[("part", "tile")])));
            }
        }
    }

    /// Shows the board as it is now. With an outcome, CSS then animates how it came about.
    /// Each class is written whole, which also clears the last move's `tile-updated`.
    pub(super) fn paint(&mut self, board: &Board, outcome: Option<&Outcome>, animates: bool) {
        // A change that leaves the tiles alone must not cut their animation short.
        let before = self.board.replace(*board);
        if before == Some(*board) {
            return;
        }
        let top_before = before.map_or(0, |board| board.top_rank()).max(UNMARKED_RANK);
        if self.size != Some(board.size()) {
            self.build(board.size());
        }
        self.is_odd = !self.is_odd;
        let (parity, columns) = (self.parity(), board.size().columns());
        let slide = |motion: Motion| {
            let (from, to) = (motion.from(), motion.to());
            let squares =
                (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns);
            let direction = outcome.map_or("", |outcome| outcome.direction.name());
            format!(" slide {direction}-{squares} {parity}")
        };

        let mut arrivals: [Option<Motion>; MOST_SQUARES] = [None; MOST_SQUARES];
        let mut halves = self.halves.iter_mut();
        for &motion in outcome.map_or(&[][..], Outcome::motions) {
            let first = arrivals[motion.to() % MOST_SQUARES].replace(motion);
            if let Some(first) = first.filter(|_| animates) {
                for (tile, half) in [first, motion].into_iter().zip(&mut halves) {
                    let (row, column, rank) =
                        (tile.to() / columns, tile.to() % columns, usize::from(tile.rank));
                    show_tile(half, tile.rank, &self.faces);
                    half.set_class(format!("half y-{row} x-{column} rank-{rank}{}", slide(tile)));
                }
            }
        }
        halves.for_each(|half| half.set_class("half".into()));

        for (square, (cell, &rank)) in self.cells.iter_mut().zip(board.ranks()).enumerate() {
            let is_spawn = outcome.is_some_and(|outcome| outcome.spawn.square() == square);
            let change = match arrivals[square % MOST_SQUARES] {
                _ if is_spawn => format!(" tile-updated spawned {parity}"),
                Some(_) if rank > top_before => format!(" tile-updated merged largest {parity}"),
                Some(motion) if motion.merges() => format!(" tile-updated merged {parity}"),
                Some(motion) if animates && motion.from() != square => slide(motion),
                _ => String::new(),
            };
            show_tile(cell, rank, &self.faces);
            cell.set_class(cell_class(rank) + &change);
        }
    }

    pub(super) fn set_faces(&mut self, faces: Vec<Face>) {
        let ranks = self.board.as_ref().map_or(&[][..], Board::ranks);
        self.cells.iter_mut().zip(ranks).for_each(|(cell, &rank)| show_tile(cell, rank, &faces));
        self.faces = faces;
    }

    fn parity(&self) -> &'static str {
        PARITIES[usize::from(self.is_odd)]
    }

    /// Takes `tile-updated` off a cell, unless the animation that ended was the move before's.
    pub(super) fn end_animation(&mut self, target: &Element, name: &str) {
        let is_stale = name.ends_with(PARITIES[usize::from(!self.is_odd)]);
        let ranks = self.board.as_ref().map_or(&[][..], Board::ranks);
        if !is_stale
            && !name.starts_with("slide")
            && let Some((cell, &rank)) =
                self.cells.iter_mut().zip(ranks).find(|(cell, _)| cell.element == *target)
        {
            cell.set_class(cell_class(rank));
        }
    }
}
