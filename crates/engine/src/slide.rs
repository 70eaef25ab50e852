//! The rule of movement: tiles slide to an edge, and a tile merges once per move.

use crate::board::Board;
use crate::direction::Direction;
use crate::outcome::Motion;
use crate::size::{MOST_SQUARES, Size};
use crate::tile::{joined, value_of};

/// A board as parallel lanes, each read from the edge that its tiles slide to.
struct Lanes {
    count: usize,
    length: usize,
    /// The edge square of the first lane.
    corner: usize,
    next_lane: usize,
    next_square: isize,
}

impl Lanes {
    #[inline(always)]
    fn of(size: Size, direction: Direction) -> Self {
        let (rows, columns) = (size.rows(), size.columns());
        let (count, length, next_lane, stride) = match direction {
            Direction::Up | Direction::Down => (columns, rows, 1, columns),
            Direction::Left | Direction::Right => (rows, columns, columns, 1),
        };
        let (corner, next_square) = match direction {
            Direction::Up | Direction::Left => (0, stride as isize),
            Direction::Down | Direction::Right => ((length - 1) * stride, -(stride as isize)),
        };
        Self { count, length, corner, next_lane, next_square }
    }
}

impl Board {
    /// Slides every tile, with no spawn. Gives the score gained, or `None` if nothing moved.
    pub fn slide(&mut self, direction: Direction) -> Option<u64> {
        self.slide_with(direction, |_| {})
    }

    /// [`Self::slide`], telling `report` of every tile, moved or not.
    #[inline(always)]
    #[doc(hidden)]
    pub fn slide_with(
        &mut self,
        direction: Direction,
        mut report: impl FnMut(Motion),
    ) -> Option<u64> {
        let lanes = Lanes::of(self.size(), direction);
        let (mut gain, mut moved) = (0, false);
        for lane in 0..lanes.count {
            let edge = lanes.corner + lane * lanes.next_lane;
            let (mut from, mut free) = (edge, edge);
            // The rank of the last tile placed, or 0 once that tile has merged.
            let mut mergeable = 0;
            for _ in 0..lanes.length {
                // The remainder changes nothing, and spares a bounds check.
                let rank = std::mem::take(&mut self.ranks[from % MOST_SQUARES]);
                if rank != 0 {
                    let merged = joined(mergeable, rank).filter(|_| mergeable != 0);
                    let merges = merged.is_some();
                    let to =
                        if merges { free.wrapping_add_signed(-lanes.next_square) } else { free };
                    self.ranks[to % MOST_SQUARES] = merged.unwrap_or(rank);
                    gain += merged.map_or(0, value_of);
                    mergeable = if merges { 0 } else { rank };
                    free = to.wrapping_add_signed(lanes.next_square);
                    moved |= to != from;
                    report(Motion { from: from as u8, to: to as u8, rank, merges });
                }
                from = from.wrapping_add_signed(lanes.next_square);
            }
        }
        moved.then_some(gain)
    }

    /// Whether a move this way would move anything.
    pub fn can_slide(&self, direction: Direction) -> bool {
        self.clone().slide(direction).is_some()
    }

    /// Whether no direction moves anything.
    pub fn is_stuck(&self) -> bool {
        !Direction::ALL.into_iter().any(|direction| self.can_slide(direction))
    }
}
