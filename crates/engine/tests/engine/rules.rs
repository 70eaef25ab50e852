//! The rules, by example.

use crate::common::cells;
use game2048_engine::{Aid, Board, Direction::*, Game, Seed, Size};

fn slide_row(row: [u64; 4], direction: game2048_engine::Direction) -> (Vec<u64>, Option<u64>) {
    let mut board = Board::new(Size::new(2, 4).unwrap(), &[row, [0; 4]].concat()).unwrap();
    let gain = board.slide(direction);
    (board.cells().take(4).collect(), gain)
}

#[test]
fn a_tile_merges_once_per_move() {
    assert_eq!(slide_row([2, 2, 4, 0], Left), (vec![4, 4, 0, 0], Some(4)));
    assert_eq!(slide_row([2, 2, 2, 2], Left), (vec![4, 4, 0, 0], Some(8)));
    assert_eq!(slide_row([2, 2, 2, 0], Left), (vec![4, 2, 0, 0], Some(4)));
    assert_eq!(slide_row([2, 2, 2, 0], Right), (vec![0, 0, 2, 4], Some(4)));
    assert_eq!(slide_row([2, 4, 0, 0], Left), (vec![2, 4, 0, 0], None));
}

#[test]
fn a_move_that_moves_nothing_changes_nothing() {
    let mut game = Game::parse("2 4 0 0 / 0 0 0 0").unwrap();
    let record = game.record();
    assert!(game.play(Left).is_none());
    assert_eq!((game.record(), cells(&game)), (record, vec![2, 4, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn a_full_board_with_a_merge_is_not_over() {
    assert!(!Game::parse("2 4 2 4 / 4 2 8 4").unwrap().is_over());
    assert!(Game::parse("2 4 2 4 / 4 2 4 2").unwrap().is_over());
}

#[test]
fn one_move_can_win_and_end_the_game_and_undo_takes_back_both() {
    let mut game =
        Game::parse("1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256").unwrap();
    let outcome = game.play(Left).unwrap();
    assert!(outcome.wins && outcome.ends && game.is_won() && game.is_over());
    assert_eq!(outcome.merges().collect::<Vec<_>>(), [(0, 2048)]);
    assert!(game.undo() && !game.is_won() && !game.is_over());
    assert!(!game.undo() && game.aids().has(Aid::Undo));
}

#[test]
fn the_goal_fits_the_size() {
    let goals = ["2x4", "3", "2x5", "3x4", "8"].map(|size| size.parse::<Size>().unwrap().goal());
    assert_eq!(goals, [256, 512, 1024, 2048, 2048]);
    assert!(Game::parse("256 256 0 / 0 0 0 / 0 0 0").unwrap().play(Left).unwrap().wins);
}

#[test]
fn limits_are_refused_by_name() {
    for size in ["2", "9", "2x3", "1x8", "4x", "-4", "4.5", "4294967300"] {
        assert!(size.parse::<Size>().unwrap_err().to_string().contains("2 to 8"), "{size}");
    }
    assert!(Seed::new((1 << 53) - 1).is_ok() && Seed::new(1 << 53).is_err());
    let board =
        |first, second| Board::new(Size::new(2, 4).unwrap(), &[first, second, 0, 0, 0, 0, 0, 0]);
    assert!(board(1 << 40, 0).is_ok());
    assert!(board(1 << 40, 2).unwrap_err().to_string().contains("2^40"));
    assert!(board(1 << 63, 1 << 63).is_err() && board(1, 0).is_err() && board(6, 0).is_err());
}

#[test]
fn one_spawn_in_ten_is_a_four_and_every_empty_square_is_as_likely() {
    const GAMES: u64 = 60_000;
    let board = *Game::parse("0 8 0 0 / 0 0 0 0 / 16 0 0 0 / 0 0 0 0").unwrap().board();
    let (mut fours, mut counts) = (0.0, [0.0f64; 16]);
    for seed in 0..GAMES {
        let spawn =
            Game::from_position(board, Seed::new(seed).ok()).unwrap().play(Left).unwrap().spawn;
        fours += f64::from(spawn.value() == 4);
        counts[spawn.square()] += 1.0;
    }
    // Four standard errors, and the 0.1% point of chi-squared with 13 degrees of freedom.
    assert!((fours / GAMES as f64 - 0.1).abs() < 0.005, "{fours}");
    assert_eq!((counts[0], counts[8]), (0.0, 0.0));
    let expected = GAMES as f64 / 14.0;
    let empty = counts.iter().enumerate().filter(|(square, _)| square % 8 != 0);
    let chi_squared: f64 = empty.map(|(_, count)| (count - expected).powi(2) / expected).sum();
    assert!(chi_squared < 34.5, "{chi_squared}");
}

#[test]
fn a_goal_wins_and_a_move_limit_ends_the_game_and_its_record_says_so() {
    let rules: game2048_engine::Rules = "3x3+goal8+moves12".parse().unwrap();
    let mut game = Game::with_rules(rules, Seed::new(5).ok()).unwrap();
    let mut outcomes = Vec::new();
    while let Some(direction) = { game.legal_moves().last() } {
        outcomes.push(game.play(direction).unwrap());
    }
    assert_eq!(outcomes.iter().filter(|outcome| outcome.wins).count(), 1);
    assert_eq!(outcomes.iter().position(|outcome| outcome.ends), Some(11));
    assert!(game.is_over() && !game.board().is_stuck());
    let copy = Game::parse(&game.record()).unwrap();
    assert_eq!((copy.rules(), copy.is_over(), copy.is_won()), (rules, true, true));
    assert!(game.undo() && !game.is_over());
}

#[test]
fn a_bad_rule_is_refused_by_name() {
    for (text, code) in [
        ("4x4+goal100", "bad-goal"),
        ("4x4+goal2", "bad-goal"),
        ("3x3+goal2048", "bad-goal"),
        ("4x4+moves0", "bad-move-limit"),
        ("4x4+moves1.5", "bad-move-limit"),
        ("4x4+seconds-1", "bad-time-limit"),
        ("4x4+seconds10000001", "bad-time-limit"),
        ("4x4+lives3", "bad-size"),
    ] {
        assert_eq!(text.parse::<game2048_engine::Rules>().unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn a_bot_can_place_tiles_and_look_ahead_without_seeing_the_real_ones() {
    let mut board = *Game::parse("2 0 0 0 / 0 0 0 0").unwrap().board();
    board.place_tile(1, 2).unwrap();
    for (square, value) in [(1, 2), (8, 2), (2, 3), (2, 0), (2, 1 << 40)] {
        assert!(board.place_tile(square, value).is_err(), "{square} {value}");
    }
    assert_eq!(board.slide(game2048_engine::Direction::Left), Some(4));

    let game = Game::with_seed(Size::CLASSIC, Seed::new(1).unwrap());
    let after_a_move = |seed| {
        let mut copy = game.clone_with_seed(Seed::new(seed).ok()).unwrap();
        assert_eq!(copy.board(), game.board());
        copy.play(game.legal_moves().next().unwrap());
        *copy.board()
    };
    assert_eq!(after_a_move(2), after_a_move(2));
    assert!((3..9).any(|seed| after_a_move(seed) != after_a_move(2)));
}
