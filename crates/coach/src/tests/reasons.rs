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
        ("0 0 0 0 / 0 0 0 0 / 16 0 32 0 / 256 2 64 128", Left, Right, Trapped, vec![]),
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
fn joining_a_chains_end_does_not_break_it() {
    let text = "8 4 2 2 / 2 32 8 0 / 32 64 32 16 / 512 256 64 16";
    for best in [Right, Left] {
        assert_ne!(fault(text, Down, best).map(|(reason, _)| reason), Some(Reason::Order));
    }
    assert_ne!(coach().judge(&board(text), Down).unwrap().reason, Some(Reason::Order));
}

#[test]
fn a_risk_marks_no_square() {
    let start = board("2 8 2 2 / 8 2 8 4 / 4 8 16 8 / 512 128 32 16");
    let graded = coach().judge(&start, Left).unwrap();
    assert_eq!((graded.reason, graded.squares), (Some(Reason::Risk), Squares::default()));
}

#[test]
fn a_loss_is_the_share_of_the_points_to_come_whatever_sets_the_grade() {
    for (text, played) in [
        // The grade comes from a risk that rises by far less than the loss.
        ("4 0 2 2 / 2 8 16 8 / 8 256 128 32 / 4 16 8 4", Left),
        ("2 8 2 2 / 8 2 8 4 / 4 8 16 8 / 512 128 32 16", Left),
        // Few points are to come, and the move gives up all of them.
        ("1024 512 256 128 / 8 16 32 64 / 128 64 16 4 / 32 64 8 0", Right),
    ] {
        let graded = coach().judge(&board(text), played).unwrap();
        let values = coach().advise(&board(text)).values;
        let [played, best] = [played, graded.best].map(|way| values[way as usize].unwrap());
        assert!((graded.loss - 100.0 * (1.0 - played / best)).abs() < 0.01, "{text}: {graded:?}");
    }
}

fn purpose(text: &str, best: Direction, next: Direction) -> (Purpose, Vec<usize>) {
    let trial = |direction| Trial::of(&board(text), direction).unwrap();
    let (purpose, squares) = find_purpose(&trial(best), Some(&trial(next)));
    (purpose, squares.iter().collect())
}

#[test]
fn each_purpose_is_found_with_its_squares() {
    use Purpose::*;
    for (text, best, next, found, squares) in [
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 64 16 2", Left, Up, TakeCorner, vec![13]),
        ("0 0 0 0 / 0 0 0 0 / 4 0 2 0 / 64 8 0 0", Right, Left, LeaveCorner, vec![12]),
        ("0 0 0 0 / 0 0 0 0 / 2 2 0 0 / 16 8 0 0", Right, Up, Join, vec![8, 9]),
        ("0 0 0 0 / 0 0 2 2 / 0 16 0 0 / 64 16 0 0", Down, Left, Join, vec![9, 13]),
        ("0 0 0 0 / 0 0 0 2 / 0 0 0 0 / 64 32 8 0", Down, Left, FillEdge, vec![12, 13, 14, 15]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 2 16 / 64 16 8 4", Left, Up, LineUp, vec![11, 13]),
        ("0 0 0 0 / 0 0 0 0 / 0 0 2 0 / 64 16 8 4", Left, Up, KeepCorner, vec![12]),
        ("0 0 0 0 / 0 64 0 0 / 0 0 0 0 / 0 0 0 0", Left, Up, Outlook, vec![]),
    ] {
        assert_eq!(purpose(text, best, next), (found, squares), "{text}");
    }
    let forced = coach().advise(&board("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 64 32 16 8"));
    assert_eq!((forced.reason, forced.squares), (Some(OnlyMove), Squares::default()));
}

#[test]
fn a_purpose_that_the_next_best_move_shares_is_no_reason() {
    for (text, best, next) in [
        // Both join the 8s, and both keep the corner.
        ("0 0 0 0 / 0 0 0 0 / 8 8 0 0 / 128 64 32 4", Left, Right),
        // Each takes a corner.
        ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 64 0 0", Left, Right),
        // Each leaves it.
        ("0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 64 8 0 0", Right, Up),
    ] {
        assert_eq!(purpose(text, best, next), (Purpose::Outlook, vec![]), "{text}");
    }
    let hint = coach().advise(&board("0 0 0 2 / 0 0 0 0 / 4 0 32 2 / 512 256 32 2"));
    assert_eq!((hint.best(), hint.reason), (Some(Left), Some(Purpose::Outlook)));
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
    let text = "4 2 64 8 / 16 16 4 16 / 2 4 2 2 / 128 0 0 0";
    assert_eq!(purpose(text, Right, Left).0, Purpose::LeaveCorner);
}
