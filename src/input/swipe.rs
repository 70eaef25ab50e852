//! When a drag is a swipe.

use crate::Direction;

/// A pointer at one moment, in CSS pixels.
#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// A click is still a click after this much wobble.
const WOBBLE: i32 = 20;
const PAGE_TRAVEL: i32 = 30;

/// Where a press began.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Board,
    /// Around the board, where a slip of the finger is more likely than a short swipe.
    Page,
    /// Where no swipe starts.
    Elsewhere,
}

/// Follows one pointer from press to release. Only the two ends count, so the whole drag decides.
#[derive(Default)]
pub(crate) struct Drag {
    start: Option<Pointer>,
    /// The least travel that moves, or `None` for a press outside the swipe area.
    least_travel: Option<i32>,
    has_travelled: bool,
}

impl Drag {
    /// `pointer_type` is the DOM's.
    pub(crate) fn press(&mut self, pointer: Pointer, pointer_type: &str, place: Place) {
        let least_travel = match pointer_type {
            _ if place == Place::Page => PAGE_TRAVEL,
            "touch" => 5,
            "pen" => 10,
            _ => WOBBLE,
        };
        *self = Self {
            start: Some(pointer),
            least_travel: (place != Place::Elsewhere).then_some(least_travel),
            has_travelled: false,
        };
    }

    /// The browser took the pointer, or a second finger came down.
    pub(crate) fn cancel(&mut self) {
        self.start = None;
    }

    pub(crate) fn release(&mut self, pointer: Pointer) -> Option<Direction> {
        let start = self.start.take_if(|start| start.id == pointer.id)?;
        let (across, down) = (pointer.x - start.x, pointer.y - start.y);
        let travel = across.abs().max(down.abs());
        let is_swipe = self.least_travel.is_some_and(|least_travel| travel >= least_travel);
        self.has_travelled = is_swipe || travel >= WOBBLE;
        is_swipe.then_some(match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// Whether the click that follows the last release is only the end of a drag.
    pub(crate) fn has_travelled(&self) -> bool {
        self.has_travelled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: Pointer = Pointer { id: 1, x: 0, y: 0 };

    fn swipe(pointer_type: &str, x: i32, y: i32) -> Option<Direction> {
        let mut drag = Drag::default();
        drag.press(ORIGIN, pointer_type, Place::Board);
        drag.release(Pointer { id: 1, x, y })
    }

    #[test]
    fn the_longer_axis_decides() {
        assert_eq!(swipe("touch", -80, -6), Some(Direction::Left));
        assert_eq!(swipe("touch", 30, 31), Some(Direction::Down));
        assert_eq!(swipe("pen", 3, -40), Some(Direction::Up));
    }

    #[test]
    fn a_mouse_must_go_further_than_a_finger() {
        assert_eq!(swipe("touch", 4, 0), None);
        assert_eq!(swipe("touch", 5, 0), Some(Direction::Right));
        assert_eq!(swipe("mouse", 19, 0), None);
        assert_eq!(swipe("mouse", 20, 0), Some(Direction::Right));
    }

    #[test]
    fn a_slip_outside_the_board_is_no_swipe() {
        for (x, swipe) in [(29, None), (30, Some(Direction::Right))] {
            let mut drag = Drag::default();
            drag.press(ORIGIN, "touch", Place::Page);
            assert_eq!(drag.release(Pointer { x, ..ORIGIN }), swipe);
        }
    }

    #[test]
    fn one_drag_is_one_move_and_a_cancelled_one_is_none() {
        let end = Pointer { x: 50, ..ORIGIN };
        let mut drag = Drag::default();
        drag.press(ORIGIN, "touch", Place::Board);
        assert_eq!(drag.release(Pointer { id: 2, ..end }), None);
        assert!(drag.release(end).is_some());
        assert_eq!(drag.release(end), None);
        drag.press(ORIGIN, "touch", Place::Board);
        drag.cancel();
        assert_eq!(drag.release(end), None);
    }

    #[test]
    fn a_drag_across_a_button_is_neither_a_move_nor_a_click() {
        let mut drag = Drag::default();
        drag.press(ORIGIN, "mouse", Place::Elsewhere);
        assert_eq!(drag.release(Pointer { x: 50, ..ORIGIN }), None);
        assert!(drag.has_travelled());
    }
}
