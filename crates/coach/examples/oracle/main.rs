//! Holds the judge against perfect play on 2×4 and 3×3. It prints a line of JSON for each size,
//! which `benches/oracle.js` reports.

mod packed;
mod players;
mod solver;

use game2048_coach::{Coach, Grade};
use game2048_engine::error::Result;
use game2048_engine::{Board, Direction, Size};
use players::PLAYERS;
use solver::Solver;
use std::time::Instant;

/// Tune the judge on lower seeds, so that these stay a fair test.
const FIRST_SEED: u64 = 1_000_000;
/// Each player plays whole games until it has made this many moves.
const MOVES_PER_PLAYER: usize = 4000;

/// A move that gives up less than this share of the points to come is harmless.
const HARMLESS: f64 = 0.01;
/// One that gives up this share or more is costly.
const COSTLY: f64 = 0.15;

struct JudgedMove {
    grade: Grade,
    exact_loss: f64,
    milliseconds: f64,
}

fn sample(size: Size, solver: &mut Solver) -> Result<Vec<(Board, Direction)>> {
    let mut all = Vec::new();
    for player in PLAYERS {
        let (mut moves, mut seed) = (Vec::new(), FIRST_SEED);
        while moves.len() < MOVES_PER_PLAYER {
            moves.extend(player.play(size, seed, solver)?);
            seed += 1;
        }
        all.extend(moves);
    }
    Ok(all)
}

fn exact_loss(board: &Board, played: Direction, solver: &mut Solver) -> f64 {
    let values = solver.move_values(board).map(|value| value.unwrap_or(0.0));
    let best = values.into_iter().fold(0.0, f64::max);
    if best > 0.0 { 1.0 - values[played as usize] / best } else { 0.0 }
}

fn report(size: Size, perfect_score: f64, mut moves: Vec<JudgedMove>) {
    moves.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
    let count =
        |holds: fn(&JudgedMove) -> bool| moves.iter().filter(|&each| holds(each)).count() as f64;
    let figures = [
        ("perfectScore", perfect_score),
        ("moves", count(|_| true)),
        ("mistakes", count(|each| each.grade.is_mistake())),
        ("harmlessMistakes", count(|each| each.grade.is_mistake() && each.exact_loss < HARMLESS)),
        ("costly", count(|each| each.exact_loss >= COSTLY)),
        ("costlyMistakes", count(|each| each.exact_loss >= COSTLY && each.grade.is_mistake())),
        ("costlyBelowGood", count(|each| each.exact_loss >= COSTLY && each.grade > Grade::Good)),
        ("medianMs", moves[moves.len() / 2].milliseconds),
        ("slowMs", moves[moves.len() * 99 / 100].milliseconds),
    ];
    let fields = figures.map(|(name, figure)| format!(r#""{name}": {figure}"#)).join(", ");
    println!(r#"{{"size": "{size}", {fields}}}"#);
}

fn main() -> Result<()> {
    let mut coach = Coach::load()?;
    for size in [Size::new(2, 4)?, Size::new(3, 3)?] {
        let mut solver = Solver::new(size);
        let perfect_score = solver.perfect_score();
        let mut moves = Vec::new();
        for (board, played) in sample(size, &mut solver)? {
            let start = Instant::now();
            let grade = coach.judge(&board, played)?.grade;
            let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
            let exact_loss = exact_loss(&board, played, &mut solver);
            moves.push(JudgedMove { grade, exact_loss, milliseconds });
        }
        report(size, perfect_score, moves);
    }
    Ok(())
}
