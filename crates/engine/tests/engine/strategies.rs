//! Generators of boards and games, for `proptest`.

use game2048_engine::{Board, Direction, Game, Seed, Size};
use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files of past failures.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

pub fn seed() -> impl Strategy<Value = Seed> {
    (0..1u64 << 53).prop_map(|number| Seed::new(number).unwrap())
}

pub fn size() -> impl Strategy<Value = Size> {
    (2..=8usize, 2..=8usize)
        .prop_filter_map("too few squares", |(rows, columns)| Size::new(rows, columns).ok())
}

/// Boards with at least one tile. Those with few kinds of tile have many merges.
pub fn board() -> impl Strategy<Value = Board> {
    (size(), 2..8u32)
        .prop_flat_map(|(size, ranks)| {
            (Just(size), vec(0..ranks, size.squares()), 0..size.squares())
        })
        .prop_map(|(size, ranks, filled)| {
            let mut cells: Vec<u64> = ranks.iter().map(|rank| (1 << rank) & !1).collect();
            cells[filled] = 2;
            Board::new(size, &cells).unwrap()
        })
}

/// Games of any size, from a seed or a position, after trying this many random moves.
pub fn game(tries: impl Into<SizeRange>) -> impl Strategy<Value = Game> {
    let start = prop_oneof![
        (size(), seed()).prop_map(|(size, seed)| Game::with_seed(size, seed)),
        (board(), seed()).prop_map(|(board, seed)| Game::from_position(board, Some(seed)).unwrap()),
    ];
    (start, vec(direction(), tries)).prop_map(|(mut game, directions)| {
        for direction in directions {
            game.play(direction);
        }
        game
    })
}
