//! Learning from games that the network plays against chance, with no search.

use crate::table::Table;
use game2048_coach::bitboard::{Bitboard, RowTables};
use game2048_coach::chance::random_tile;
use game2048_coach::corner_cost::corner_factor;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// How much of a target comes from the later moves, and not from the next value alone.
const LAMBDA: f32 = 0.5;
/// A game is restarted from its middle until it ends this soon.
const SHORTEST_RESTART: usize = 10;
/// A training game ends with this merge: the coach downgrades every later board.
const LAST_MERGE: u32 = 32_768;
/// About what play with no search scores after it.
const AFTER_LAST_MERGE: f32 = 100_000.0;
/// Each 16384 is played again from this many moves before it, with every tile doubled.
const DOUBLED_START_MOVES: [usize; 6] = [8, 16, 32, 64, 128, 256];

pub struct Player<'a> {
    rows: &'a RowTables,
    rng: Xoshiro256PlusPlus,
    /// Each move's board before its new tile, and its gain.
    path: Vec<(Bitboard, u32)>,
}

impl<'a> Player<'a> {
    pub fn new(rows: &'a RowTables, seed: u64) -> Self {
        Self { rows, rng: Xoshiro256PlusPlus::seed_from_u64(seed), path: Vec::new() }
    }

    fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let (bit, rank) = random_tile(board.empty_squares(), &mut self.rng);
        Bitboard(board.0 | u64::from(rank) << bit)
    }

    fn has_won(&self) -> bool {
        self.path.last().is_some_and(|&(_, gain)| gain >= LAST_MERGE)
    }

    /// Plays greedily to the end, from a board that awaits its new tile. Gives the score.
    fn play_out(&mut self, mut slid: Bitboard, value: impl Fn(Bitboard) -> f32) -> u32 {
        self.path.clear();
        while !self.has_won() {
            let board = self.spawn(slid);
            let legal = self.rows.slides(board).into_iter().filter(|&(after, _)| after != board);
            let valued = legal.map(|(after, gain)| {
                (value(after) * corner_factor(after) + gain as f32, (after, gain))
            });
            let Some((_, step)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            self.path.push(step);
            slid = step.0;
        }
        self.path.iter().map(|&(_, gain)| gain).sum()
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
            let doubled_starts = self.doubled_starts();
            played += self.learn_with_restarts(table);
            for start in doubled_starts {
                self.play_out(start, |board| table.value(board));
                played += self.learn_with_restarts(table);
            }
        }
        scores
    }

    /// Boards that are close to 32768. Play seldom gets there, and a network that has never
    /// seen it done gives up on it.
    fn doubled_starts(&self) -> Vec<Bitboard> {
        let merge = self.path.iter().position(|&(_, gain)| gain >= LAST_MERGE / 2);
        let starts = DOUBLED_START_MOVES.iter().filter_map(|&before| merge?.checked_sub(before));
        starts.map(|at| doubled(self.path[at].0)).collect()
    }

    /// Learns from the game just played, and then from its ever shorter ends. Gives their moves.
    fn learn_with_restarts(&mut self, table: &Table) -> usize {
        let mut played = 0;
        loop {
            played += self.path.len();
            self.learn_backwards(table);
            if self.path.len() < SHORTEST_RESTART {
                return played;
            }
            // The late game decides the score, and a game from the start seldom gets there.
            self.play_out(self.path[self.path.len() / 2].0, |board| table.value(board));
        }
    }

    fn learn_backwards(&self, table: &Table) {
        let mut target = if self.has_won() { AFTER_LAST_MERGE } else { 0.0 };
        for &(board, gain) in self.path.iter().rev() {
            let value = table.learn(board, target);
            target =
                gain as f32 + corner_factor(board) * (LAMBDA * target + (1.0 - LAMBDA) * value);
        }
    }
}

fn doubled(board: Bitboard) -> Bitboard {
    let double = |square| board.rank(square) + u8::from(board.rank(square) > 0);
    Bitboard::from_ranks(&std::array::from_fn::<_, 16, _>(double))
}
