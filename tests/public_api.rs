//! Every released item of `cargo doc`, with its signature and traits. If one changes, this stops
//! compiling, as a user's program would.
#![cfg(not(target_arch = "wasm32"))]

use game2048::{
    Aid, Aids, Board, Direction, Error, ErrorKind, Game, Motion, Outcome, Seed, Size, Spawn,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

type Result<T> = std::result::Result<T, Error>;

/// Each type has these traits, and the automatic ones.
macro_rules! implements {
    ($($kind:ty),+: $($bounds:tt)+) => {{
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

#[test]
fn the_types_keep_their_traits() {
    implements!(Game, Outcome: Clone + Debug);
    implements!(Board, Spawn, ErrorKind: Copy + Debug + Eq);
    implements!(Aids, Motion: Copy + Debug + Eq + Default);
    implements!(Aid, Direction, Seed, Size: Copy + Debug + Eq + Hash);
    implements!(Direction, Seed, Size: FromStr<Err = Error>);
    implements!(Size: Display);
    implements!(Error: Clone + Eq + std::error::Error);
}

#[test]
fn the_functions_keep_their_signatures() {
    let _: fn(Aid) -> &'static str = Aid::name;
    let _: fn(Aids, Aid) -> bool = Aids::has;
    let _: fn(Aids) -> bool = Aids::is_empty;

    let _: fn(Size, &[u64]) -> Result<Board> = Board::new;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&mut Board, Direction) -> Option<u64> = Board::slide;
    let _: fn(&Board, Direction) -> bool = Board::can_slide;
    let _: fn(&Board) -> bool = Board::is_stuck;
    let _: fn(&Board) -> Option<String> = Board::to_hex;
    let _: fn(&Board) -> String = Board::to_rows;

    let _: fn(Direction) -> &'static str = Direction::name;
    let _: fn(&Error) -> ErrorKind = Error::kind;

    let _: fn(Size) -> Result<Game> = Game::new;
    let _: fn(Size, Seed) -> Game = Game::with_seed;
    let _: fn(Board, Option<Seed>) -> Result<Game> = Game::from_position;
    let _: fn(&str) -> Result<Game> = Game::parse;
    let _: fn(&mut Game, Direction) -> Option<Outcome> = Game::play;
    let _: fn(&mut Game) -> bool = Game::undo;
    let _: fn(&mut Game) -> Option<Outcome> = Game::redo;
    let _: fn(&mut Game, u64) -> Result<()> = Game::seek;
    let _: fn(&mut Game, Aid) = Game::mark;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> Size = Game::size;
    let _: fn(&Game) -> Seed = Game::seed;
    let _: fn(&Game) -> Aids = Game::aids;
    let _: fn(&Game) -> String = Game::record;
    let _: [fn(&Game) -> u64; 4] = [Game::score, Game::first_move, Game::moves, Game::length];
    let _: [fn(&Game) -> bool; 5] =
        [Game::is_won, Game::is_over, Game::is_from_seed, Game::can_undo, Game::can_redo];

    let _: [fn(Motion) -> usize; 2] = [Motion::from, Motion::to];
    let _: fn(Motion) -> u64 = Motion::value;
    let _: fn(Motion) -> bool = Motion::merges;
    let _: fn(&Outcome) -> &[Motion] = Outcome::motions;

    let _: fn(u64) -> Result<Seed> = Seed::new;
    let _: fn() -> Result<Seed> = Seed::fresh;
    let _: fn(u64) -> Seed = Seed::daily;
    let _: fn(Seed) -> u64 = Seed::get;

    let _: fn(usize, usize) -> Result<Size> = Size::new;
    let _: [fn(Size) -> usize; 3] = [Size::rows, Size::columns, Size::squares];
    let _: fn(Size) -> u64 = Size::goal;

    let _: fn(Spawn) -> usize = Spawn::square;
    let _: fn(Spawn) -> u64 = Spawn::value;
}

#[test]
fn the_iterators_and_fields_keep_their_types() {
    fn aids(aids: Aids) -> impl Iterator<Item = Aid> + 'static {
        aids.iter()
    }
    fn cells(board: &Board) -> impl ExactSizeIterator<Item = u64> {
        board.cells()
    }
    fn merges(outcome: &Outcome) -> impl Iterator<Item = (usize, u64)> {
        outcome.merges()
    }

    let mut game = Game::parse("2 2 0 0 / 0 0 0 0").unwrap();
    let outcome = game.play(Direction::Left).unwrap();
    let Outcome { direction, gain, spawn, wins, ends, .. } = outcome;
    let _: Spawn = spawn;
    let fields: (Direction, u64, bool, bool) = (direction, gain, wins, ends);
    assert_eq!(fields, (Direction::Left, 4, false, false));
    assert_eq!(merges(&outcome).collect::<Vec<_>>(), [(0, 4)]);
    assert_eq!(aids(game.aids()).collect::<Vec<_>>(), [Aid::Loaded]);
    assert_eq!(cells(game.board()).len(), 8);
}

#[test]
fn the_variants_and_constants_keep_their_values() {
    const DIRECTIONS: [Direction; 4] = Direction::ALL;
    const CLASSIC: Size = Size::CLASSIC;
    assert_eq!(CLASSIC.to_string(), "4x4");

    // With no wildcard, since a user may match so.
    let name = |direction| match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    };
    assert_eq!(DIRECTIONS.map(name), ["up", "right", "down", "left"]);
    assert_eq!(DIRECTIONS.map(Direction::name), DIRECTIONS.map(name));
    assert_eq!(DIRECTIONS.map(|direction| direction as u8), [0, 1, 2, 3]);

    let aids = [Aid::Undo, Aid::Hint, Aid::Autoplay, Aid::Loaded, Aid::Seed];
    assert_eq!(aids.map(Aid::name), ["undo", "hint", "autoplay", "loaded", "seed"]);
    assert_eq!(aids.map(|aid| aid as u8), [0, 1, 2, 3, 4]);

    let kinds = [ErrorKind::Invalid, ErrorKind::Damaged, ErrorKind::Newer, ErrorKind::Unavailable];
    assert_eq!(kinds.map(|kind| kind as u8), [0, 1, 2, 3]);
}

#[test]
fn a_board_lists_every_tile_that_may_appear() {
    let board = game2048::Board::new("2x4".parse().unwrap(), &[2, 0, 4, 8, 2, 4, 8, 2]).unwrap();
    let all = board.spawns().map(|(spawn, chance)| (spawn.square(), spawn.value(), chance));
    assert_eq!(all.collect::<Vec<_>>(), [(1, 2, 0.9), (1, 4, 0.1)]);
}

#[cfg(feature = "coach")]
#[test]
fn a_reviews_findings_keep_their_types() {
    use game2048::{Reason, Review, Squares, Stake, TurningPoint};

    implements!(Stake, TurningPoint: Copy + Debug + PartialEq);
    let _: fn(Review) -> (Vec<usize>, Vec<Stake>) = |it| (it.moments, it.stakes);
    let _: fn(Review) -> (Option<TurningPoint>, Option<u64>) = |it| (it.turning_point, it.endgame);
    let _: fn(Stake) -> (u64, u8, u8) = |it| (it.tile, it.played, it.best);
    let _: fn(Stake) -> (Option<Reason>, Squares) = |it| (it.reason, it.squares);
    let _: fn(TurningPoint) -> (usize, bool) = |it| (it.index, it.is_forced);
    let _: fn(TurningPoint) -> (u8, u8) = |it| (it.before, it.after);
}
