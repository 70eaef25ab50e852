//! When a drag is a swipe.

use game2048_engine::Direction;

/// A pointer at one moment, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// A tap slips less than this, and so does a palm during a swipe.
const FLICK: i32 = 10;
/// A mouse's click is still a click after this much wobble.
const WOBBLE: i32 = 20;
const PAGE_TRAVEL: i32 = 30;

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

#[derive(Clone, Copy)]
struct Press {
    /// Where it was when the latest finger landed, so that a palm's creep never adds up.
    start: Pointer,
    now: Pointer,
    /// The least travel of a drag.
    slip: i32,
    /// The least travel that moves, or `None` for a press outside the swipe area.
    least_travel: Option<i32>,
    has_moved: bool,
    /// Whether it came down while another was on its way, which no pinch does.
    is_late: bool,
}

impl Press {
    /// Along the longer axis, and along the other.
    fn travel(&self) -> (i32, i32) {
        let (across, down) = ((self.now.x - self.start.x).abs(), (self.now.y - self.start.y).abs());
        (across.max(down), across.min(down))
    }

    fn has_stirred(&self) -> bool {
        self.travel().0 >= self.slip
    }

    /// Its one move, if it has gone this far.
    fn take_move(&mut self, travel: i32) -> Option<Direction> {
        if self.has_moved || self.travel().0 < self.least_travel?.max(travel) {
            return None;
        }
        self.has_moved = true;
        let (across, down) = (self.now.x - self.start.x, self.now.y - self.start.y);
        Some(match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}

/// Follows each pointer from press to release, and gives it one move at most.
#[derive(Default)]
pub struct Drag {
    /// In CSS pixels.
    pub tile_width: i32,
    presses: Vec<Press>,
    has_travelled: bool,
}

impl Drag {
    /// `pointer_type` is the DOM's.
    pub fn press(&mut self, start: Pointer, pointer_type: &str, place: Place) {
        self.cancel(Some(start.id));
        let slip = if matches!(pointer_type, "touch" | "pen") { FLICK } else { WOBBLE };
        let least_travel = match (place, pointer_type) {
            (Place::Page, _) | (Place::Button, "touch") => Some(PAGE_TRAVEL),
            (Place::Board, _) => Some(slip),
            (Place::Button | Place::Elsewhere, _) => None,
        };
        let is_late = self.presses.iter().any(Press::has_stirred);
        self.presses.push(Press {
            start,
            now: start,
            slip,
            least_travel,
            has_moved: false,
            is_late,
        });
        self.has_travelled = false;
        // One of them may be a palm, which shifts as it lifts.
        if self.presses.len() > 1 {
            for press in &mut self.presses {
                press.start = press.now;
                press.least_travel = press.least_travel.and(Some(PAGE_TRAVEL));
            }
        }
    }

    /// Gives a move as soon as its direction is plain: after a third of a tile, and not aslant.
    pub fn follow(&mut self, pointer: Pointer) -> Option<Direction> {
        let (is_alone, enough) = (self.presses.len() == 1, self.tile_width / 3);
        let press = self.find(pointer.id)?;
        // A pinch's fingers are reported one by one, so the other must have had its turn.
        let is_no_pinch = is_alone || press.has_stirred();
        press.now = pointer;
        if self.is_pinch() {
            self.cancel(None);
        }
        let press = self.find(pointer.id)?;
        let (along, aside) = press.travel();
        (is_no_pinch && along >= 2 * aside).then(|| press.take_move(enough))?
    }

    /// Gives the move of a swipe that was too short or too slanted to have made it yet.
    pub fn release(&mut self, end: Pointer) -> Option<Direction> {
        let mut press = Press { now: end, ..*self.find(end.id)? };
        self.cancel(Some(end.id));
        self.has_travelled = press.has_moved || press.has_stirred();
        press.take_move(0)
    }

    /// The browser took the pointer, or with `None` has forgotten them all.
    pub fn cancel(&mut self, id: Option<i32>) {
        self.presses.retain(|press| id.is_some_and(|id| id != press.start.id));
    }

    /// Whether the browser would take a swipe for a pinch, and zoom: a palm is resting, or one
    /// thumb has followed another.
    pub fn is_mistaken_for_pinch(&self) -> bool {
        self.presses.len() > 1 && self.presses.iter().any(|press| press.least_travel.is_some())
    }

    /// Whether the click that follows the last release is only the end of a drag.
    pub fn has_travelled(&self) -> bool {
        self.has_travelled
    }

    fn find(&mut self, id: i32) -> Option<&mut Press> {
        self.presses.iter_mut().find(|press| press.start.id == id)
    }

    fn is_pinch(&self) -> bool {
        let pinches = |press: &&Press| press.has_stirred() && !press.is_late && !press.has_moved;
        self.presses.iter().filter(pinches).count() > 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    fn at(id: i32, x: i32, y: i32) -> Pointer {
        Pointer { id, x, y }
    }

    /// Pointer 1 is down, on a board with tiles of 90 pixels.
    fn pressed(pointer_type: &str, place: Place) -> Drag {
        let mut drag = Drag { tile_width: 90, ..Drag::default() };
        drag.press(at(1, 0, 0), pointer_type, place);
        drag
    }

    fn moves(drag: &mut Drag, path: &[Pointer]) -> Vec<Direction> {
        path.iter().filter_map(|&pointer| drag.follow(pointer)).collect()
    }

    #[test]
    fn a_plain_swipe_moves_at_a_third_of_a_tile_and_only_once() {
        let mut drag = pressed("touch", Place::Board);
        assert_eq!(drag.follow(at(1, -29, 5)), None);
        assert_eq!(drag.follow(at(1, -30, 5)), Some(Left));
        assert_eq!(moves(&mut drag, &[at(1, -90, 5), at(1, -90, 300)]), []);
        assert_eq!(drag.release(at(1, 0, 0)), None);
        assert!(drag.has_travelled());
    }

    #[test]
    fn a_slanted_swipe_waits_until_it_is_plain_or_lifts() {
        let mut drag = pressed("touch", Place::Board);
        assert_eq!(moves(&mut drag, &[at(1, 35, 30), at(1, 40, 80)]), [Down]);
        let mut drag = pressed("touch", Place::Board);
        assert_eq!(drag.follow(at(1, 60, -61)), None);
        assert_eq!(drag.release(at(1, 60, -61)), Some(Up));
    }

    #[test]
    fn a_flick_moves_as_it_lifts_if_it_is_more_than_a_slip() {
        for (pointer_type, place, least) in [
            ("touch", Place::Board, 10),
            ("pen", Place::Board, 10),
            ("mouse", Place::Board, 20),
            ("touch", Place::Page, 30),
            ("touch", Place::Button, 30),
        ] {
            assert_eq!(pressed(pointer_type, place).release(at(1, least - 1, 0)), None);
            assert_eq!(pressed(pointer_type, place).release(at(1, least, 0)), Some(Right));
        }
    }

    #[test]
    fn a_drag_across_a_button_is_neither_a_move_nor_a_click() {
        for (pointer_type, place, x) in
            [("mouse", Place::Button, 50), ("touch", Place::Elsewhere, 10)]
        {
            let mut drag = pressed(pointer_type, place);
            assert_eq!((drag.follow(at(1, x, 0)), drag.release(at(1, x, 0))), (None, None));
            assert!(drag.has_travelled());
        }
    }

    #[test]
    fn a_cancelled_press_makes_no_move() {
        let mut drag = pressed("touch", Place::Board);
        assert_eq!(drag.release(at(2, 50, 0)), None);
        drag.cancel(Some(1));
        assert_eq!(drag.release(at(1, 50, 0)), None);
    }

    #[test]
    fn a_creeping_palm_spoils_no_swipe_and_makes_none() {
        let mut drag = pressed("touch", Place::Board);
        for creep in (2..100).step_by(2) {
            drag.press(at(2, 200, 0), "touch", Place::Board);
            assert_eq!(moves(&mut drag, &[at(2, 180, 0), at(1, 0, creep), at(2, 160, 0)]), [Left]);
            assert!(drag.is_mistaken_for_pinch());
            assert_eq!(drag.release(at(2, 100, 0)), None);
        }
        assert_eq!(drag.release(at(1, 0, 110)), None);
    }

    #[test]
    fn two_thumbs_each_move_but_a_pinch_does_not_however_quick() {
        let spread = [at(1, -50, 0), at(2, 50, 0), at(1, -90, 0), at(2, 90, 0)];
        for (head_start, expected) in [(-15, vec![Left, Right]), (0, vec![])] {
            let mut drag = pressed("touch", Place::Board);
            drag.follow(at(1, head_start, 0));
            drag.press(at(2, 0, 0), "touch", Place::Board);
            assert_eq!(moves(&mut drag, &spread), expected);
            assert_eq!(drag.is_mistaken_for_pinch(), head_start != 0);
            assert_eq!((drag.release(spread[2]), drag.release(spread[3])), (None, None));
        }
    }
}
