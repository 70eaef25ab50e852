//! Solving an endgame. A new tile raises the sum of the tiles and a move keeps it, so the boards
//! fall into layers. They are listed from the first layer on, and then valued from the last.

use super::rules::{EndgameError, EndgameMove, EndgameRules};
use crate::bitboard::{Bitboard, RowTables};
use crate::chance::CHANCE_OF_FOUR;
use game2048_engine::error::Result;
use game2048_engine::{Board, Direction};
use rustc_hash::{FxHashMap, FxHashSet};

/// The boards of one sum that have slid and await their new tile. They are fewer than the boards
/// that have it.
struct Layer {
    boards: Vec<u64>,
    chances: Vec<f32>,
}

/// A 4×4 position and its `tile`, solved. The tiles of that value or more are *locked*, and the
/// aim is to double `tile` on its square while the others stand still.
pub struct Endgame {
    rules: EndgameRules,
    rows: RowTables,
    first_half_sum: usize,
    layers: Vec<Layer>,
}

impl Endgame {
    /// Solves it, which may take seconds. A position that is no endgame, or is too large, is
    /// refused at once.
    pub fn new(board: &Board, tile: u64) -> Result<Self> {
        Self::with_progress(board, tile, &mut |_| {})
    }

    /// The same. `report` hears how far it has come, from 0 to 1.
    pub fn with_progress(board: &Board, tile: u64, report: &mut dyn FnMut(f32)) -> Result<Self> {
        let rules = EndgameRules::new(board, tile)?;
        let start = rules.pack(board).ok_or(EndgameError::Bad)?;
        let first_half_sum = rules.half_sum(start);
        let mut endgame =
            Self { rules, rows: RowTables::default(), first_half_sum, layers: Vec::new() };
        // How many layers there will be is not known. Most boards come before this one.
        let expected = 1.5 * tile as f32;
        endgame.list(start, &mut |done| report(0.5 * (done as f32 / expected).min(1.0)));
        let all = endgame.board_count().max(1) as f32;
        endgame.value(&mut |done| report(0.5 + 0.5 * done as f32 / all));
        Ok(endgame)
    }

    /// What a move does to an endgame that began as `start`, without solving it. `None` if the
    /// move is not legal.
    pub fn outcome(
        start: &Board,
        tile: u64,
        board: &Board,
        direction: Direction,
    ) -> Result<Option<EndgameMove>> {
        let rules = EndgameRules::new(start, tile)?;
        let board = rules.pack(board).ok_or(EndgameError::NotReached)?;
        let ranks: [u8; 16] = std::array::from_fn(|square| board.rank(square));
        let mut slid = Board::from_ranks(start.size(), &ranks);
        Ok(slid.slide(direction).map(|_| rules.judge(Bitboard::from_ranks(slid.ranks()))))
    }

    /// Clockwise from up: each legal move's chance of winning under perfect play, from 0 to 1.
    /// The board must be the endgame's position, or one that it leads to.
    pub fn chances(&self, board: &Board) -> Result<[Option<f32>; 4]> {
        let board = self.rules.pack(board).ok_or(EndgameError::NotReached)?;
        let place = self.rules.half_sum(board).checked_sub(self.first_half_sum);
        let layer = place.and_then(|place| self.layers.get(place));
        let stored = |slid: Bitboard| {
            let found = layer?.boards.iter().position(|&known| known == slid.0)?;
            Some(layer?.chances[found])
        };
        let mut chances = [None; 4];
        for (chance, (slid, _)) in chances.iter_mut().zip(self.rows.slides(board)) {
            if slid != board {
                *chance = Some(match self.rules.judge(slid) {
                    EndgameMove::Wins => 1.0,
                    EndgameMove::Loses => 0.0,
                    EndgameMove::GoesOn => stored(slid).ok_or(EndgameError::NotReached)?.min(1.0),
                });
            }
        }
        Ok(chances)
    }

    /// How many boards it keeps, at 12 bytes each.
    pub fn board_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.boards.len()).sum()
    }

    fn list(&mut self, start: Bitboard, report: &mut dyn FnMut(usize)) {
        let [mut current, mut after_two, mut after_four]: [FxHashSet<u64>; 3] = Default::default();
        self.add_moves(start, &mut current);
        while !(current.is_empty() && after_two.is_empty()) {
            let boards: Vec<u64> = current.drain().collect();
            for &slid in &boards {
                for bit in empty_bits(slid) {
                    self.add_moves(Bitboard(slid | bit), &mut after_two);
                    self.add_moves(Bitboard(slid | bit << 1), &mut after_four);
                }
            }
            self.layers.push(Layer { boards, chances: Vec::new() });
            (current, after_two, after_four) = (after_two, after_four, current);
            report(self.layers.len());
        }
    }

    #[inline(always)]
    fn add_moves(&self, board: Bitboard, layer: &mut FxHashSet<u64>) {
        for (slid, _) in self.rows.slides(board) {
            if slid != board && self.rules.judge(slid) == EndgameMove::GoesOn {
                layer.insert(slid.0);
            }
        }
    }

    fn value(&mut self, report: &mut dyn FnMut(usize)) {
        let [mut after_two, mut after_four]: [FxHashMap<u64, f32>; 2] = Default::default();
        let mut done = 0;
        for place in (0..self.layers.len()).rev() {
            let average = |&slid: &u64| {
                let (mut twos, mut fours, mut count) = (0.0, 0.0, 0.0);
                for bit in empty_bits(slid) {
                    twos += self.best_chance(Bitboard(slid | bit), &after_two);
                    fours += self.best_chance(Bitboard(slid | bit << 1), &after_four);
                    count += 1.0;
                }
                (twos + CHANCE_OF_FOUR * (fours - twos)) / count
            };
            let chances = self.layers[place].boards.iter().map(average).collect();
            let layer = &mut self.layers[place];
            layer.chances = chances;
            std::mem::swap(&mut after_two, &mut after_four);
            after_two.clear();
            after_two.extend(layer.boards.iter().copied().zip(layer.chances.iter().copied()));
            done += layer.boards.len();
            report(done);
        }
    }

    #[inline(always)]
    fn best_chance(&self, board: Bitboard, layer: &FxHashMap<u64, f32>) -> f32 {
        let mut best = 0.0;
        for (slid, _) in self.rows.slides(board) {
            let chance = match self.rules.judge(slid) {
                EndgameMove::Wins => return 1.0,
                EndgameMove::GoesOn if slid != board => layer.get(&slid.0).copied().unwrap_or(0.0),
                _ => continue,
            };
            if chance > best {
                best = chance;
            }
        }
        best
    }
}

/// A 2 on each empty square in turn.
#[inline(always)]
fn empty_bits(slid: u64) -> impl Iterator<Item = u64> {
    let mut rest = Bitboard(slid).empty_squares();
    std::iter::from_fn(move || {
        let bit = rest & rest.wrapping_neg();
        rest ^= bit;
        (bit != 0).then_some(bit)
    })
}
