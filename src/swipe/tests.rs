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
    for (pointer_type, place, x) in [("mouse", Place::Button, 50), ("touch", Place::Elsewhere, 10)]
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
