use super::super::{faults::find_fault, purpose::find_purpose, trial::Trial};
use super::*;

fn fault(text: &str, played: Direction, best: Direction) -> Option<(Reason, Vec<usize>)> {
    let trial = |direction| Trial::of(&board(text), direction).unwrap();
    let (reason, squares) = find_fault(&trial(played), &trial(best))?;
    Some((reason, squares.iter().collect()))
}

#[test]
fn each_fault_is_found_with_its_squares() {
    use Reason::*;
    for (text, played, best, reason, squares) in [
        ("0 0 0 0 / 0 0 0 0 / 8 0 0 0 / 64 16 0 2", Up, Left, Corner, vec![12]),
        ("0 0 2 / 8 0 0 / 64 16 0", Right, Down, Corner, vec![6]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 2 / 64 0 0 0", Right, Down, Corner, vec![12]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 64 16 0", Right, Left, Stray, vec![13]),
        ("0 0 0 0 / 0 0 0 0 / 2 2 2 4 / 64 32 16 8", Left, Right, Exposed, vec![12]),
        (
            "0 0 0 0 / 0 0 0 0 / 0 2 0 16 / 256 128 64 32",
            Left,
            Right,
            Order,
            vec![11, 12, 13, 14, 15],
        ),
        ("0 0 0 0 / 0 0 2 0 / 0 0 0 2 / 64 32 16 0", Left, Down, Gap, vec![12, 13, 14, 15]),
        ("0 0 0 0 / 0 0 0 0 / 16 0 32 0 / 256 2 64 128", Left, Right, Trapped, vec![13]),
        ("0 0 0 0 / 0 0 0 0 / 0 4 0 0 / 64 4 16 2", Left, Down, Merge, vec![9, 13]),
    ] {
        assert_eq!(fault(text, played, best), Some((reason, squares)), "{text}");
    }
}

#[test]
fn a_fault_that_the_better_move_shares_is_no_reason() {
    // Either move opens the corner.
    assert_eq!(fault("0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 64 8 0 0", Up, Right), None);
}

#[test]
fn a_merge_may_be_put_off_in_a_corner_and_a_merge_in_the_edge_may_leave_a_gap() {
    assert_eq!(fault("0 0 0 0 / 0 0 0 2 / 8 8 0 0 / 64 32 16 4", Down, Left), None);
    let loose = fault("0 0 0 0 / 0 0 0 2 / 8 8 0 0 / 32 64 16 4", Down, Left);
    assert_eq!(loose, Some((Reason::Merge, vec![8, 9])));
    assert_eq!(fault("0 0 0 0 / 0 0 0 2 / 0 0 0 2 / 64 16 16 4", Left, Down), None);
}

#[test]
fn each_purpose_is_found_with_its_squares() {
    use Purpose::*;
    for (text, direction, purpose, squares) in [
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 64 32 16 8", Up, OnlyMove, vec![]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 64 16 2", Left, TakeCorner, vec![13]),
        ("0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 64 8 0 0", Right, LeaveCorner, vec![12]),
        ("0 0 0 0 / 0 0 0 0 / 2 2 0 0 / 16 8 0 0", Right, Join, vec![8, 9]),
        ("0 0 0 0 / 0 0 0 0 / 0 16 0 0 / 64 16 0 0", Down, Join, vec![9, 13]),
        ("0 0 0 0 / 0 0 0 2 / 0 0 0 0 / 64 32 8 0", Down, FillEdge, vec![12, 13, 14, 15]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 2 16 / 64 16 8 4", Left, LineUp, vec![11, 13]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 2 0 / 64 16 8 4", Left, KeepCorner, vec![12]),
        ("0 0 0 0 / 0 64 0 0 / 0 0 0 0 / 0 0 0 0", Left, Outlook, vec![]),
    ] {
        let found = find_purpose(&board(text), direction).unwrap();
        assert_eq!((found.0, found.1.iter().collect()), (purpose, squares), "{text}");
    }
}

#[test]
fn a_needless_move_out_of_the_corner_is_a_named_mistake_that_no_hint_advises() {
    let start = board("0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128");
    let graded = coach().judge(&start, Up).unwrap();
    assert!(graded.grade.is_mistake());
    assert_eq!((graded.reason, graded.squares.iter().collect()), (Some(Reason::Corner), vec![12]));
    assert_eq!(coach().advise(&start).best(), Some(graded.best));
    assert_eq!(coach().slow_mistakes(&start), [Up]);
}

#[test]
fn a_move_that_moves_nothing_is_refused() {
    let refusal = coach().judge(&board("2 0 0 0 / 0 0 0 0"), Left).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Invalid);
}

#[test]
fn a_move_to_another_corner_is_said_to_leave_the_corner() {
    let start = board("4 2 64 8 / 16 16 4 16 / 2 4 2 2 / 128 0 0 0");
    assert_eq!(find_purpose(&start, Right).unwrap().0, Purpose::LeaveCorner);
}
