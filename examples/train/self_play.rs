//! Learning from games that the network plays against chance, with no search.

use crate::table::Table;
use game2048::coach::bitboard::{Bitboard, RowTables};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// How much of a target comes from the later moves, and not from the next value alone.
const LAMBDA: f32 = 0.5;
/// A game is restarted from its middle until it ends this soon.
const SHORTEST_RESTART: usize = 10;

pub struct Player<'a> {
    rows: &'a RowTables,
    dice: Xoshiro256PlusPlus,
    /// Each move's board before its new tile, and its gain.
    path: Vec<(Bitboard, u32)>,
}

impl<'a> Player<'a> {
    pub fn new(rows: &'a RowTables, seed: u64) -> Self {
        Self { rows, dice: Xoshiro256PlusPlus::seed_from_u64(seed), path: Vec::new() }
    }

    fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let mut empty = board.empty_squares();
        for _ in 0..self.dice.next_u32() % empty.count_ones() {
            empty &= empty - 1;
        }
        let rank = if self.dice.next_u32().is_multiple_of(10) { 2 } else { 1 };
        Bitboard(board.0 | rank << empty.trailing_zeros())
    }

    /// Plays greedily to the end, from a board that awaits its new tile. Gives the score.
    fn play_out(&mut self, mut slid: Bitboard, value: impl Fn(Bitboard) -> f32) -> u32 {
        self.path.clear();
        loop {
            let board = self.spawn(slid);
            let legal = self.rows.slides(board).into_iter().filter(|&(after, _)| after != board);
            let valued = legal.map(|(after, gain)| (value(after) + gain as f32, (after, gain)));
            let Some((_, step)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return self.path.iter().map(|&(_, gain)| gain).sum();
            };
            self.path.push(step);
            slid = step.0;
        }
    }

    pub fn play_game(&mut self, value: impl Fn(Bitboard) -> f32) -> u32 {
        let first_tile = self.spawn(Bitboard::default());
        self.play_out(first_tile, value)
    }

    /// Learns from about this many moves. Gives the scores of the games played from the start.
    pub fn train(&mut self, table: &Table, moves: usize) -> Vec<u32> {
        let (mut scores, mut played) = (Vec::new(), 0);
        while played < moves {
            scores.push(self.play_game(|board| table.value(board)));
            loop {
                played += self.path.len();
                self.learn_backwards(table);
                if self.path.len() < SHORTEST_RESTART {
                    break;
                }
                // The late game decides the score, and a game from the start seldom gets there.
                self.play_out(self.path[self.path.len() / 2].0, |board| table.value(board));
            }
        }
        scores
    }

    fn learn_backwards(&self, table: &Table) {
        let mut target = 0.0;
        for &(board, gain) in self.path.iter().rev() {
            let value = table.learn(board, target);
            target = gain as f32 + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }
}
