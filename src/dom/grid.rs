//! The board's cells. They are made once per size; a move only sets their text and classes.

use super::nodes::{CachedCell, add_div, window};
use game2048_engine::tile::value_of;
use game2048_engine::{Board, Direction, Motion, Outcome, Size};
use web_sys::{Element, MediaQueryList};

/// Moves take turns with these, because only a change of name restarts an animation.
const PARITIES: [&str; 2] = ["even", "odd"];

/// A new largest tile is marked only past this rank, a 16: the first come too fast.
const UNMARKED_RANK: u8 = 4;

/// What a host shows and says in place of a tile's number. An empty text leaves the number.
pub struct Face {
    pub text: String,
    pub name: String,
}

pub struct Grid {
    element: Element,
    /// Whether tiles slide, for a player who has not asked for reduced motion.
    pub animates: bool,
    reduced_motion: Option<MediaQueryList>,
    cells: Vec<CachedCell>,
    /// Stand-ins for the two halves of each merge, while they slide.
    halves: Vec<CachedCell>,
    /// The last board that was painted.
    board: Option<Board>,
    is_odd: bool,
    /// By rank.
    faces: Vec<Face>,
}

/// `to_string` would link a second routine for numbers.
fn digits(rank: u8) -> String {
    format!("{}", value_of(rank))
}

/// The rank picks a tile's colour, and the number of digits its type.
fn look(rank: u8) -> String {
    format!("rank-{} digits-{}", u64::from(rank), digits(rank).len())
}

/// `tile-N` is for hosts.
fn cell_class(rank: u8) -> String {
    match rank {
        0 => "grid-cell".into(),
        _ => format!("grid-cell tile-{} {}", value_of(rank), look(rank)),
    }
}

/// Such as 128K. A small number has none.
fn short_form(mut value: u64) -> String {
    let mut short = String::new();
    for unit in ["K", "M", "G", "T"] {
        value /= 1024;
        if value > 0 {
            short = format!("{value}{unit}");
        }
    }
    short
}

fn show_tile(cell: &mut CachedCell, rank: u8, faces: &[Face]) {
    let face = faces.get(usize::from(rank));
    cell.set_name(face.map_or("", |face| &face.name));
    cell.set_short(&short_form(value_of(rank)));
    cell.set_text(match face {
        Some(face) if !face.text.is_empty() => face.text.clone(),
        _ if rank == 0 => String::new(),
        _ => digits(rank),
    });
}

/// The class that plays a motion backwards from where it ends, such as `left-2`.
fn slide_class(motion: Motion, direction: Direction, columns: usize) -> String {
    let (from, to) = (motion.from(), motion.to());
    let squares = (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns);
    format!("slide {}-{squares}", direction.name())
}

impl Grid {
    pub fn new(element: Element) -> Self {
        Self {
            element,
            animates: true,
            reduced_motion: window().match_media("(prefers-reduced-motion)").ok().flatten(),
            cells: Vec::new(),
            halves: Vec::new(),
            board: None,
            is_odd: false,
            faces: Vec::new(),
        }
    }

    fn build(&mut self, size: Size) {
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
    pub fn paint(&mut self, board: &Board, outcome: Option<&Outcome>) {
        // A change that leaves the tiles alone must not cut their animation short.
        let before = self.board.replace(*board);
        if before == Some(*board) {
            return;
        }
        if before.map(|board| board.size()) != Some(board.size()) {
            self.build(board.size());
        }
        self.is_odd = !self.is_odd;
        let is_still = self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        let sliding = outcome.filter(|_| self.animates && !is_still);
        self.paint_halves(sliding, board.size().columns());

        let top_before = before.map_or(0, |board| board.top_rank()).max(UNMARKED_RANK);
        let motions = outcome.map_or(&[][..], Outcome::motions);
        let (wins, parity) = (outcome.is_some_and(|outcome| outcome.wins), self.parity());
        for (square, (cell, &rank)) in self.cells.iter_mut().zip(board.ranks()).enumerate() {
            let is_spawn = outcome.is_some_and(|outcome| outcome.spawn.square() == square);
            let arrival = motions.iter().rfind(|motion| motion.to() == square);
            let change = match (arrival, sliding) {
                _ if is_spawn => "tile-updated spawned".into(),
                (Some(_), _) if rank > top_before && wins => "tile-updated merged wins".into(),
                (Some(_), _) if rank > top_before => "tile-updated merged largest".into(),
                (Some(motion), _) if motion.merges() => "tile-updated merged".into(),
                (Some(&motion), Some(outcome)) if motion.from() != square => {
                    slide_class(motion, outcome.direction, board.size().columns())
                }
                _ => String::new(),
            };
            show_tile(cell, rank, &self.faces);
            if change.is_empty() {
                cell.set_class(&cell_class(rank));
            } else {
                cell.set_class(&format!("{} {change} {parity}", cell_class(rank)));
            }
        }
    }

    /// Slides both halves of each merge to its square, and hides the spare ones.
    fn paint_halves(&mut self, outcome: Option<&Outcome>, columns: usize) {
        let parity = self.parity();
        let mut halves = self.halves.iter_mut();
        if let Some(outcome) = outcome {
            let merges = outcome.motions().windows(2).filter(|pair| pair[1].merges());
            for (&tile, half) in merges.flatten().zip(&mut halves) {
                let (row, column) = (tile.to() / columns, tile.to() % columns);
                let (look, slide) =
                    (look(tile.rank()), slide_class(tile, outcome.direction, columns));
                show_tile(half, tile.rank(), &self.faces);
                half.set_class(&format!("half y-{row} x-{column} {look} {slide} {parity}"));
            }
        }
        for half in halves {
            half.set_class("half");
        }
    }

    pub fn set_faces(&mut self, faces: Vec<Face>) {
        let ranks = self.board.as_ref().map_or(&[][..], Board::ranks);
        for (cell, &rank) in self.cells.iter_mut().zip(ranks) {
            show_tile(cell, rank, &faces);
        }
        self.faces = faces;
    }

    pub(super) fn tile_width(&self) -> i32 {
        self.cells.first().map_or(0, |cell| cell.element.client_width())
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
            cell.set_class(&cell_class(rank));
        }
    }
}
