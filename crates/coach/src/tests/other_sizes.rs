use super::super::small_network::SmallNetwork;
use super::*;

#[test]
fn the_move_that_perfect_play_makes_is_no_mistake() {
    // Exactly, up is worth 227 points, left 130 and down 60.
    let graded = coach().judge(&board("4 64 32 / 256 128 2 / 0 0 2"), Up).unwrap();
    assert!(graded.grade <= Grade::Good, "{graded:?}");
}

#[test]
fn a_small_boards_loss_is_a_mistake_with_or_without_a_fault() {
    // Exactly, left gives up 82% of the points to come.
    let start = board("16 2 2 / 2 64 32 / 4 8 2");
    let graded = coach().judge(&start, Left).unwrap();
    assert!(graded.grade.is_mistake() && graded.loss > 50.0, "{graded:?}");
    assert_eq!(coach().slow_mistakes(&start), [Left]);
}

#[test]
fn a_small_network_values_a_board_and_its_reflections_alike() {
    let value = |text: &str| {
        let slid = board(text);
        SmallNetwork::of(slid.size()).unwrap().value(&slid)
    };
    for [text, mirrored, transposed] in [
        ["64 32 8 2 / 2 4 0 0", "2 8 32 64 / 0 0 4 2", "64 2 / 32 4 / 8 0 / 2 0"],
        ["64 32 8 / 2 4 0 / 2 0 0", "8 32 64 / 0 4 2 / 0 0 2", "64 2 2 / 32 4 0 / 8 0 0"],
    ] {
        assert!(value(text) > 500.0, "{text}");
        assert_eq!([value(mirrored), value(transposed)], [value(text); 2], "{text}");
    }
}

#[test]
fn a_small_board_past_its_goal_is_left_to_the_heuristic() {
    for (text, is_trained) in [
        ("512 512 512 / 512 512 512 / 512 512 0", true),
        ("1024 2 0 / 0 0 0 / 0 0 0", false),
        ("549755813888 2 0 0 / 0 0 0 0", false),
    ] {
        let hint = coach().advise(&board(text));
        assert_eq!((hint.best().is_some(), hint.is_trained), (true, is_trained), "{text}");
    }
}

#[test]
fn hints_on_5x5_keep_the_largest_tile_in_a_corner() {
    let (mut coach, mut held) = (coach(), Vec::new());
    for seed in 0..4 {
        let mut game = Game::with_seed("5".parse().unwrap(), Seed::new(seed).unwrap());
        for _ in 0..2000 {
            game.play(coach.advise(game.board()).best().unwrap()).unwrap();
            held.extend((game.board().top_rank() >= 7).then(|| game.board().is_cornered()));
        }
    }
    let share = held.iter().filter(|&&is_held| is_held).count() as f64 / held.len() as f64;
    assert!(share > 0.95, "{share} of {}", held.len());
}
