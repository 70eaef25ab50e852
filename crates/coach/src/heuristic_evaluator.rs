//! Any board, with the engine's own rule and a heuristic: tidy lines and few tiles.

use super::search::Evaluator;
use game2048_engine::{Board, Direction, Spawn};

/// On an open board, trying every square would cost the depth that matters more.
const MOST_SPAWN_SQUARES: u32 = 6;
/// What any tile costs, in the same measure as its rank cubed.
const TILE_PENALTY: u32 = 120;
/// A pair that can merge takes about half a square less.
const PAIR_BONUS: u32 = 40;
const DISORDER_PENALTY: u32 = 3;

/// With less room than this, tidy lines alone keep the largest tile in a corner.
const ROOMY_SQUARES: usize = 25;
/// What a tile pays for each step from the corner, in the same measure.
const STEP_PENALTY: u32 = 2;
/// The largest tile pays this too.
const LARGEST_STEP_PENALTY: u32 = 6;
/// From 4096 up, a heap in the corner would jam, so the other tiles only keep to its edge.
const LONG_CHAIN_RANK: u8 = 12;

pub(super) struct HeuristicEvaluator;

fn tile_weight(rank: u8) -> u32 {
    u32::from(rank).pow(3)
}

/// How far a line is from rising or falling all the way, and how many pairs it holds. The search's
/// hot path, so it has no branch on a tile.
#[inline(always)]
fn disorder_and_pairs(board: &Board, first: usize, step: usize, length: usize) -> (u32, u32) {
    // The remainder changes nothing, and spares a bounds check.
    let rank_at = |place: usize| board.ranks()[first + place * step];
    let mut last_tile = rank_at(0);
    let start = tile_weight(last_tile);
    let (mut before, mut changes, mut pairs) = (start, 0, 0);
    for rank in (1..length).map(rank_at) {
        changes += tile_weight(rank).abs_diff(before);
        pairs += u32::from((rank != 0) & (rank == last_tile));
        before = tile_weight(rank);
        last_tile = if rank == 0 { last_tile } else { rank };
    }
    // The lesser of its rises and its falls.
    ((changes - before.abs_diff(start)) / 2, pairs)
}

/// What draws the tiles to a corner. A flat cost for a lost corner would not show the way back.
fn distance_penalty(board: &Board) -> u32 {
    let (top, size) = (board.top_rank(), board.size());
    let (mut to_edges, mut largest_steps) = ([0; 4], u32::MAX);
    for (row, ranks) in board.ranks().chunks(size.columns()).enumerate() {
        for (column, &rank) in ranks.iter().enumerate() {
            let steps = [row, size.columns() - 1 - column, size.rows() - 1 - row, column];
            let steps @ [up, right, down, left] = steps.map(|steps| steps as u32);
            for (sum, steps) in to_edges.iter_mut().zip(steps) {
                *sum += tile_weight(rank) * steps;
            }
            if rank == top {
                largest_steps = largest_steps.min(up.min(down) + left.min(right));
            }
        }
    }
    let [up, right, down, left] = to_edges;
    let (upright, across) = (up.min(down), left.min(right));
    let of_all =
        if top < LONG_CHAIN_RANK { STEP_PENALTY * (upright + across) } else { upright.min(across) };
    of_all + LARGEST_STEP_PENALTY * tile_weight(top) * largest_steps
}

impl Evaluator for HeuristicEvaluator {
    type Board = Board;

    fn slides(&self, board: Board) -> [(Board, f32); 4] {
        Direction::ALL.map(|direction| {
            let mut slid = board;
            slid.slide(direction);
            (slid, 0.0)
        })
    }

    /// Falls from 1,000 towards 0 as the board's penalty grows.
    fn value(&self, slid: Board) -> f32 {
        let (ranks, rows, columns) = (slid.ranks(), slid.size().rows(), slid.size().columns());
        let (mut disorder, mut pairs) = (0, 0);
        for (lines, gap, step, length) in [(rows, columns, 1, columns), (columns, 1, columns, rows)]
        {
            for line in 0..lines {
                let found = disorder_and_pairs(&slid, line * gap, step, length);
                (disorder, pairs) = (disorder + found.0, pairs + found.1);
            }
        }
        let cost = |&rank: &u8| u32::from(rank != 0) * TILE_PENALTY + tile_weight(rank);
        let tiles: u32 = ranks.iter().map(cost).sum();
        let distance = if ranks.len() >= ROOMY_SQUARES { distance_penalty(&slid) } else { 0 };
        let penalty = tiles + DISORDER_PENALTY * disorder + distance - PAIR_BONUS * pairs;
        let scale = (ranks.len() as u32 * TILE_PENALTY * 4) as f32;
        1000.0 * scale / (scale + penalty as f32)
    }

    fn empty_squares(&self, slid: Board) -> u64 {
        slid.empty_squares()
    }

    fn spawn_squares(&self, slid: Board) -> u64 {
        let mut empty = slid.empty_squares();
        let (gap, mut chosen) = (empty.count_ones().div_ceil(MOST_SPAWN_SQUARES), 0);
        while empty != 0 {
            chosen |= 1 << empty.trailing_zeros();
            (0..gap).for_each(|_| empty &= empty.wrapping_sub(1));
        }
        chosen
    }

    fn place(&self, mut slid: Board, bit: u32, rank: u8) -> Board {
        slid.place(Spawn::new(bit as usize, rank == 2));
        slid
    }

    /// FNV-1a. Two boards sharing 64 bits of it is too rare to guard against.
    fn key(&self, slid: Board) -> u64 {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        slid.ranks().iter().chain(&[slid.size().code()]).fold(0xcbf2_9ce4_8422_2325, mix) | 1
    }

    fn margin(&self) -> f32 {
        0.1
    }
}
