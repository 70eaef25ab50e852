//! Shared by the integration tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use game2048::{Board, Direction, Game, Seed, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{io::Write, path::Path};

/// Seeded dice, so that a failure repeats.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
    }

    pub fn size(&mut self) -> Size {
        loop {
            if let Ok(size) = Size::new(2 + self.below(7), 2 + self.below(7)) {
                return size;
            }
        }
    }

    pub fn board(&mut self) -> Board {
        let (size, ranks) = (self.size(), 2 + self.below(6));
        let mut cells: Vec<u64> =
            (0..size.squares()).map(|_| (1 << self.below(ranks)) & !1).collect();
        cells[self.below(size.squares())] = 2;
        Board::new(size, &cells).unwrap()
    }

    /// A game of any size, from a seed or a position, after some random moves.
    pub fn game(&mut self, tries: usize) -> Game {
        let seed = Seed::new(self.0.next_u64() >> 11).unwrap();
        let mut game = match self.below(2) {
            0 => Game::with_seed(self.size(), seed),
            _ => Game::from_position(self.board(), Some(seed)).unwrap(),
        };
        for _ in 0..tries {
            game.play(self.direction());
        }
        game
    }
}

pub fn cells(game: &Game) -> Vec<u64> {
    game.board().cells().collect()
}

/// Plays left, down, right and up in turn, skipping what does not move.
pub fn circle(game: &mut Game, moves: u64) {
    const WAYS: [Direction; 4] =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    while game.moves() < moves && !game.is_over() {
        let first = game.moves() as usize;
        (first..first + 4).find_map(|turn| game.play(WAYS[turn % 4]));
    }
}

/// A file of reference data that lives beside the checkout, if it is there.
pub fn reference(name: &str) -> Option<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    let bytes = std::fs::read(path).ok();
    if bytes.is_none() {
        // Not `eprintln!`, which the test runner would hide.
        let _ = writeln!(std::io::stderr(), "skipped: the reference file {name} is not here");
    }
    bytes
}
