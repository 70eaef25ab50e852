//! When a drag is a swipe.

use game2048_engine::Direction;

/// A pointer at one moment, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// A click is still a click after this much wobble.
const WOBBLE: i32 = 20;
const PAGE_TRAVEL: i32 = 30;

/// Less than this is a finger at rest.
const STIR: i32 = 4;

/// Where a press began.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Board,
    /// Around the board, where a slip of the finger is more likely than a short swipe.
    Page,
    /// One of the game's buttons. A browser gives a button the touches that land beside it, too.
    Button,
    /// Where no swipe starts.
    Elsewhere,
}

struct Press {
    start: Pointer,
    /// The least travel that moves, or `None` for a press outside the swipe area.
    least_travel: Option<i32>,
    has_stirred: bool,
    /// Whether it came down while another was on its way, which no pinch does.
    is_late: bool,
}

/// Follows each pointer from press to release. Only the two ends count, so the whole drag decides.
#[derive(Default)]
pub struct Drag {
    presses: Vec<Press>,
    has_travelled: bool,
}

fn travel(start: Pointer, end: Pointer) -> i32 {
    (end.x - start.x).abs().max((end.y - start.y).abs())
}

impl Drag {
    /// `pointer_type` is the DOM's.
    pub fn press(&mut self, start: Pointer, pointer_type: &str, place: Place) {
        self.presses.retain(|press| press.start.id != start.id);
        let least_travel = match (place, pointer_type) {
            (Place::Page, _) | (Place::Button, "touch") => Some(PAGE_TRAVEL),
            (Place::Board, "touch") => Some(5),
            (Place::Board, "pen") => Some(10),
            (Place::Board, _) => Some(WOBBLE),
            (Place::Button | Place::Elsewhere, _) => None,
        };
        let is_late = self.presses.iter().any(|press| press.has_stirred);
        self.presses.push(Press { start, least_travel, has_stirred: false, is_late });
        self.has_travelled = false;
        // One of them may be a palm, which shifts as it lifts.
        if self.presses.len() > 1 {
            for least in self.presses.iter_mut().flat_map(|press| &mut press.least_travel) {
                *least = PAGE_TRAVEL;
            }
        }
    }

    pub fn follow(&mut self, pointer: Pointer) {
        for press in self.presses.iter_mut().filter(|press| press.start.id == pointer.id) {
            press.has_stirred |= travel(press.start, pointer) >= STIR;
        }
    }

    fn is_pinch(&self) -> bool {
        self.presses.iter().filter(|press| press.has_stirred && !press.is_late).count() > 1
    }

    /// Whether the browser would take a swipe for a pinch, and zoom: a palm is resting, or one
    /// thumb has followed another.
    pub fn is_mistaken_for_pinch(&self) -> bool {
        let may_swipe = self.presses.iter().any(|press| press.least_travel.is_some());
        self.presses.len() > 1 && may_swipe && !self.is_pinch()
    }

    /// The browser took the pointer, or with `None` has forgotten them all.
    pub fn cancel(&mut self, id: Option<i32>) {
        self.presses.retain(|press| id.is_some_and(|id| id != press.start.id));
    }

    pub fn release(&mut self, end: Pointer) -> Option<Direction> {
        if self.is_pinch() {
            self.cancel(None);
        }
        let at = self.presses.iter().position(|press| press.start.id == end.id)?;
        let Press { start, least_travel, .. } = self.presses.swap_remove(at);
        let (across, down) = (end.x - start.x, end.y - start.y);
        let is_swipe = least_travel.is_some_and(|least| travel(start, end) >= least);
        self.has_travelled = is_swipe || travel(start, end) >= WOBBLE;
        is_swipe.then_some(match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// Whether the click that follows the last release is only the end of a drag.
    pub fn has_travelled(&self) -> bool {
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
        drag.cancel(Some(1));
        assert_eq!(drag.release(end), None);
    }

    #[test]
    fn a_drag_across_a_button_is_neither_a_move_nor_a_click() {
        let mut drag = Drag::default();
        drag.press(ORIGIN, "mouse", Place::Button);
        assert_eq!(drag.release(Pointer { x: 50, ..ORIGIN }), None);
        assert!(drag.has_travelled());
    }

    #[test]
    fn a_finger_may_start_on_one_of_the_games_buttons_but_not_on_the_pages() {
        for (place, swipe) in [(Place::Button, Some(Direction::Up)), (Place::Elsewhere, None)] {
            let mut drag = Drag::default();
            drag.press(ORIGIN, "touch", place);
            assert_eq!(drag.release(Pointer { y: -50, ..ORIGIN }), swipe);
        }
    }

    #[test]
    fn a_palm_and_a_second_thumb_spoil_no_swipe_but_a_pinch_is_none() {
        let at = |id, x| Pointer { id, x, y: 0 };
        // How far the first finger has gone when the second lands, and how far each goes in all.
        let moves = |head_start, first, second| {
            let mut drag = Drag::default();
            drag.press(at(1, 0), "touch", Place::Board);
            drag.follow(at(1, head_start));
            drag.press(at(2, 0), "touch", Place::Board);
            [at(1, first), at(2, second)].into_iter().for_each(|end| drag.follow(end));
            (drag.is_mistaken_for_pinch(), drag.release(at(1, first)), drag.release(at(2, second)))
        };
        assert_eq!(moves(0, 2, 60), (true, None, Some(Direction::Right)));
        assert_eq!(moves(20, -60, 60), (true, Some(Direction::Left), Some(Direction::Right)));
        assert_eq!(moves(0, -60, 60), (false, None, None));
    }
}
