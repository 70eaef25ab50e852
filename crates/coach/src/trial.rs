//! A move that is tried out: the board after it, and where each tile went.

use super::shape::Shape;
use super::squares::Squares;
use game2048_engine::size::MOST_SQUARES;
use game2048_engine::{Board, Direction, Spawn};

pub(super) struct Trial {
    pub before: Board,
    /// With no new tile yet.
    pub after: Board,
    /// The square that each tile ends on.
    ends: [u8; MOST_SQUARES],
    /// The squares of `after` that a merge made.
    pub merged: Squares,
}

impl Trial {
    /// `None` if nothing moves.
    pub(super) fn of(board: &Board, direction: Direction) -> Option<Self> {
        let (mut after, mut ends, mut merged) = (*board, [0; MOST_SQUARES], Squares::default());
        after.slide_with(direction, |motion| {
            ends[motion.from()] = motion.to() as u8;
            if motion.merges() {
                merged = merged | Squares::one(motion.to());
            }
        })?;
        Some(Self { before: *board, after, ends, merged })
    }

    pub(super) fn all(board: &Board) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| Self::of(board, direction))
    }

    /// Where the tiles that end on these squares came from.
    pub(super) fn origins(&self, squares: Squares) -> Squares {
        let tiles = self.before.squares_where(|rank| rank > 0);
        tiles.filter(|from| squares.has(self.ends[from].into()))
    }

    /// Those of these tiles that end on another square.
    pub(super) fn moved(&self, tiles: Squares) -> Squares {
        (tiles - self.before.empty_set()).filter(|from| usize::from(self.ends[from]) != from)
    }

    /// The tiles that merge.
    pub(super) fn merging(&self) -> Squares {
        self.origins(self.merged)
    }

    /// The largest tiles that merge, with their rank.
    pub(super) fn largest_merge(&self) -> Option<(Squares, u8)> {
        let merging = self.merging();
        let rank = merging.iter().map(|square| self.before.ranks()[square]).max()?;
        Some((merging.filter(|square| self.before.ranks()[square] == rank), rank))
    }

    /// The corner that the largest tile leaves.
    pub(super) fn left_corner(&self) -> Option<Squares> {
        let held = self.before.held_corners();
        self.moved(held).some().filter(|_| (held & self.after.held_corners()).is_empty())
    }

    /// The same, unless the tile ends in another corner.
    pub(super) fn opened_corner(&self) -> Option<Squares> {
        self.left_corner().filter(|_| !self.after.is_cornered())
    }

    /// Whether a new tile could leave no move but those that open the corner.
    pub(super) fn exposes_corner(&self) -> bool {
        let spawns = self
            .after
            .empty_set()
            .iter()
            .flat_map(|square| [false, true].map(|is_four| Spawn::new(square, is_four)));
        spawns.into_iter().any(|spawn| {
            let mut next = self.after;
            next.place(spawn);
            !next.is_stuck() && Self::all(&next).all(|trial| trial.opened_corner().is_some())
        })
    }
}
