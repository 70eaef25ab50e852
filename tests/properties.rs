//! What holds for every game, checked on seeded random ones.

mod common;

use common::{Dice, cells, circle};
use game2048::{Aid, Board, Direction, ErrorKind, Game, Seed, Size};

fn turned_clockwise(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let cells: Vec<u64> = board.cells().collect();
    let turned: Vec<u64> =
        (0..cells.len()).map(|at| cells[(rows - 1 - at % rows) * columns + at / rows]).collect();
    Board::new(Size::new(columns, rows).unwrap(), &turned).unwrap()
}

#[test]
fn a_game_starts_with_two_small_tiles() {
    let mut dice = Dice::new(1);
    for seed in 0..500 {
        let game = Game::with_seed(dice.size(), Seed::new(seed).unwrap());
        let tiles: Vec<u64> = game.board().cells().filter(|&value| value > 0).collect();
        assert!(matches!(tiles[..], [2 | 4, 2 | 4]));
    }
}

#[test]
fn an_outcome_accounts_for_every_tile_and_point() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let mut game = dice.game(0);
        for _ in 0..200 {
            let (before, score) = (cells(&game), game.score());
            let Some(outcome) = game.play(dice.direction()) else { continue };
            let mut rebuilt = vec![0; before.len()];
            for motion in outcome.motions() {
                assert_eq!(before[motion.from()], motion.value());
                rebuilt[motion.to()] += motion.value();
            }
            assert_eq!(rebuilt.iter().sum::<u64>(), before.iter().sum());
            rebuilt[outcome.spawn.square()] += outcome.spawn.value();
            assert_eq!(rebuilt, cells(&game));
            assert_eq!(outcome.gain, outcome.merges().map(|(_, value)| value).sum());
            assert_eq!((game.score(), game.is_over()), (score + outcome.gain, outcome.ends));
        }
    }
}

#[test]
fn the_rules_are_the_same_from_every_side() {
    let mut dice = Dice::new(3);
    for _ in 0..5000 {
        let (mut board, way) = (dice.board(), dice.below(4));
        let mut turned = turned_clockwise(&board);
        assert_eq!(board.slide(Direction::ALL[way]), turned.slide(Direction::ALL[(way + 1) % 4]));
        assert_eq!(turned_clockwise(&board), turned);
    }
}

#[test]
fn a_record_gives_its_game_back_and_the_same_future() {
    let mut dice = Dice::new(4);
    for tries in 0..300 {
        let mut game = dice.game(tries);
        let mut copy = Game::parse(&game.record()).unwrap();
        assert_eq!((copy.record(), copy.aids()), (game.record(), game.aids()));
        circle(&mut game, 400);
        circle(&mut copy, 400);
        assert_eq!((cells(&copy), copy.score()), (cells(&game), game.score()));
    }
}

#[test]
fn a_record_that_is_cut_or_altered_is_refused() {
    let record = Dice::new(5).game(300).record();
    for at in 1..record.len() {
        assert!(Game::parse(&record[..at]).is_err(), "cut at {at}");
        let other = if &record[at..=at] == "x" { "y" } else { "x" };
        assert!(Game::parse(&format!("{}{other}{}", &record[..at], &record[at + 1..])).is_err());
    }
    assert_eq!(Game::parse(&record[..record.len() - 1]).unwrap_err().kind(), ErrorKind::Damaged);
}

#[test]
fn undo_redo_and_seek_visit_the_boards_that_were_played() {
    let mut dice = Dice::new(6);
    let mut game = Game::with_seed(Size::new(8, 8).unwrap(), Seed::new(6).unwrap());
    let mut history = vec![(cells(&game), 0)];
    for _ in 0..600 {
        match dice.below(8) {
            0 => assert_eq!(game.can_undo(), game.undo()),
            1 => assert_eq!(game.can_redo(), game.redo().is_some()),
            2 => game.seek(game.length().saturating_sub(dice.below(200) as u64)).unwrap(),
            3 => {
                let (back, anywhere) = (game.moves(), dice.below(history.len()));
                game.seek(anywhere as u64).unwrap();
                assert_eq!((cells(&game), game.score()), history[anywhere]);
                game.seek(back).unwrap();
            }
            _ => (0..60).for_each(|_| {
                if game.play(dice.direction()).is_some() {
                    history.truncate(game.moves() as usize);
                    history.push((cells(&game), game.score()));
                }
            }),
        }
        assert_eq!(game.length() as usize, history.len() - 1);
        assert_eq!((cells(&game), game.score()), history[game.moves() as usize]);
    }
    assert!(game.length() > 4096 && game.seek(game.length() + 1).is_err());
}

#[test]
fn undo_then_the_same_move_gives_the_same_tile() {
    let mut dice = Dice::new(7);
    for _ in 0..300 {
        let (mut game, direction) = (dice.game(20), dice.direction());
        let Some(first) = game.play(direction) else { continue };
        game.undo();
        assert_eq!(game.play(direction).unwrap().spawn, first.spawn);
    }
}

#[test]
fn seeking_is_an_aid_only_when_play_goes_on_from_there() {
    let mut game = Game::new(Size::CLASSIC).unwrap();
    circle(&mut game, 10);
    game.seek(3).unwrap();
    assert!(game.aids().is_empty());
    circle(&mut game, 4);
    assert!(game.aids().has(Aid::Undo));
}

#[test]
fn a_game_outlives_its_records_limit() {
    let mut game = Game::with_seed(Size::new(8, 8).unwrap(), Seed::new(8).unwrap());
    circle(&mut game, 10_000_000);
    // About two bits a move, in characters of six.
    assert!(game.record().len() < 10_000_000 / 3 + 30);
    circle(&mut game, 10_000_005);
    let copy = Game::parse(&game.record()).unwrap();
    assert_eq!((copy.first_move(), copy.moves()), (10_000_000, 10_000_005));
    assert_eq!((cells(&copy), copy.score()), (cells(&game), game.score()));
}
