//! What holds for every game, checked on seeded random ones.

use crate::common::{cells, play_in_rotation};
use crate::strategies::{board, direction, game, seed, seeded, size};
use game2048_engine::{Aid, Board, Direction, ErrorKind, Game, Seed, Size};
use proptest::{collection::vec, prelude::*, sample::Index};

fn turned_clockwise(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let cells: Vec<u64> = board.cells().collect();
    let turned: Vec<u64> =
        (0..cells.len()).map(|at| cells[(rows - 1 - at % rows) * columns + at / rows]).collect();
    Board::new(Size::new(columns, rows).unwrap(), &turned).unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]
    #[test]
    fn a_game_starts_with_two_small_tiles(size in size(), seed in seed()) {
        let game = Game::with_seed(size, seed);
        let tiles: Vec<u64> = game.board().cells().filter(|&value| value > 0).collect();
        assert!(matches!(tiles[..], [2 | 4, 2 | 4]));
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn an_outcome_accounts_for_every_tile_and_point(
        mut game in game(0),
        directions in vec(direction(), 200),
    ) {
        for direction in directions {
            let (before, score) = (cells(&game), game.score());
            let Some(outcome) = game.play(direction) else { continue };
            let mut rebuilt = vec![0; before.len()];
            for motion in outcome.motions() {
                assert_eq!(before[motion.from()], motion.value());
                rebuilt[motion.to()] += motion.value();
            }
            assert_eq!(rebuilt.iter().sum::<u64>(), before.iter().sum::<u64>());
            rebuilt[outcome.spawn.square()] += outcome.spawn.value();
            assert_eq!(rebuilt, cells(&game));
            assert_eq!(outcome.gain, outcome.merges().map(|(_, value)| value).sum::<u64>());
            assert_eq!((game.score(), game.is_over()), (score + outcome.gain, outcome.ends));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]
    #[test]
    fn the_rules_are_the_same_from_every_side(mut board in board(), side in 0..4usize) {
        let mut turned = turned_clockwise(&board);
        assert_eq!(board.slide(Direction::ALL[side]), turned.slide(Direction::ALL[(side + 1) % 4]));
        assert_eq!(turned_clockwise(&board), turned);
    }
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn a_record_gives_its_game_back_and_the_same_future(
        mut game in prop_oneof![1 => game(0..5), 9 => game(5..300)],
    ) {
        let mut copy = Game::parse(&game.record()).unwrap();
        assert_eq!((copy.record(), copy.aids()), (game.record(), game.aids()));
        play_in_rotation(&mut game, 400);
        play_in_rotation(&mut copy, 400);
        assert_eq!((cells(&copy), copy.score()), (cells(&game), game.score()));
    }
}

proptest! {
    #![proptest_config(seeded(4))]
    #[test]
    fn a_record_that_is_cut_or_altered_is_refused(game in game(300)) {
        let record = game.record();
        for at in 1..record.len() {
            assert!(Game::parse(&record[..at]).is_err(), "cut at {at}");
            let other = if &record[at..=at] == "x" { "y" } else { "x" };
            let altered = format!("{}{other}{}", &record[..at], &record[at + 1..]);
            assert!(Game::parse(&altered).is_err(), "altered at {at}");
        }
        let error = Game::parse(&record[..record.len() - 1]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Damaged);
    }
}

#[derive(Clone, Debug)]
enum Step {
    Undo,
    Redo,
    SeekFromEnd(u64),
    SeekAndReturn(Index),
    Play(Vec<Direction>),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => Just(Step::Undo),
        1 => Just(Step::Redo),
        1 => (0..200u64).prop_map(Step::SeekFromEnd),
        1 => any::<Index>().prop_map(Step::SeekAndReturn),
        4 => vec(direction(), 60).prop_map(Step::Play),
    ]
}

proptest! {
    // Shrinking would stop at a game too short for the last line, and hide the real failure.
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(1) })]
    #[test]
    fn undo_redo_and_seek_visit_the_boards_that_were_played(steps in vec(step(), 600)) {
        let mut game = Game::with_seed(Size::new(8, 8).unwrap(), Seed::new(6).unwrap());
        let mut history = vec![(cells(&game), 0)];
        for step in steps {
            match step {
                Step::Undo => assert_eq!(game.can_undo(), game.undo()),
                Step::Redo => assert_eq!(game.can_redo(), game.redo().is_some()),
                Step::SeekFromEnd(moves) => game.seek(game.length().saturating_sub(moves)).unwrap(),
                Step::SeekAndReturn(index) => {
                    let (back, anywhere) = (game.moves(), index.index(history.len()));
                    game.seek(anywhere as u64).unwrap();
                    assert_eq!((cells(&game), game.score()), history[anywhere]);
                    game.seek(back).unwrap();
                }
                Step::Play(directions) => {
                    for direction in directions {
                        if game.play(direction).is_some() {
                            history.truncate(game.moves() as usize);
                            history.push((cells(&game), game.score()));
                        }
                    }
                }
            }
            assert_eq!(game.length() as usize, history.len() - 1);
            assert_eq!((cells(&game), game.score()), history[game.moves() as usize]);
        }
        assert!(game.length() > 4096 && game.seek(game.length() + 1).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn undo_then_the_same_move_gives_the_same_tile(mut game in game(20), direction in direction()) {
        if let Some(first) = game.play(direction) {
            game.undo();
            assert_eq!(game.play(direction).unwrap().spawn, first.spawn);
        }
    }
}

#[test]
fn seeking_is_an_aid_only_when_play_goes_on_from_there() {
    let mut game = Game::new(Size::CLASSIC).unwrap();
    play_in_rotation(&mut game, 10);
    game.seek(3).unwrap();
    assert!(game.aids().is_empty());
    play_in_rotation(&mut game, 4);
    assert!(game.aids().has(Aid::Undo));
}

#[test]
fn a_game_outlives_its_records_limit() {
    let mut game = Game::with_seed(Size::new(8, 8).unwrap(), Seed::new(8).unwrap());
    play_in_rotation(&mut game, 10_000_000);
    // About two bits a move, in characters of six.
    assert!(game.record().len() < 10_000_000 / 3 + 30);
    play_in_rotation(&mut game, 10_000_005);
    let copy = Game::parse(&game.record()).unwrap();
    assert_eq!((copy.first_move(), copy.moves()), (10_000_000, 10_000_005));
    assert_eq!((cells(&copy), copy.score()), (cells(&game), game.score()));
}
