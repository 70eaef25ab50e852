//! Trains the coach's network, and writes its weights. `docs/coach.md` gives the method.
//!
//!     cargo run --profile fast --example train -- [--rounds N] [--threads N] [--seed N]
//!         [--checkpoint FILE] [--out FILE] [--bytes N] [--first-value N]
//!
//! Stop it at any time: it resumes from its checkpoint.

mod checkpoint;
mod extensions;
mod packing;
mod self_play;
mod table;

use game2048_coach::bitboard::RowTables;
use self_play::Player;
use std::{env, error::Error, fs, path::PathBuf, thread, time::Instant};
use table::Table;

const MOVES_PER_ROUND: usize = 100_000_000;
/// The share of its errors and visits that a weight keeps from one round to the next.
const KEPT: f32 = 0.8;
const TRIAL_GAMES: u32 = 1000;

struct Options {
    rounds: u32,
    threads: usize,
    seed: u64,
    checkpoint: PathBuf,
    out: PathBuf,
    bytes: usize,
    first_value: f32,
}

impl Options {
    fn from_arguments() -> Result<Self, Box<dyn Error>> {
        let mut options = Self {
            rounds: 14,
            threads: thread::available_parallelism()?.get(),
            seed: 1,
            checkpoint: "target/coach.checkpoint".into(),
            out: "crates/coach/weights.bin".into(),
            bytes: 2_360_000,
            first_value: 0.0,
        };
        let mut arguments = env::args().skip(1);
        while let Some(name) = arguments.next() {
            let value = arguments.next().ok_or(format!("{name} needs a value"))?;
            match name.as_str() {
                "--rounds" => options.rounds = value.parse()?,
                "--threads" => options.threads = value.parse::<usize>()?.clamp(1, 255),
                "--seed" => options.seed = value.parse()?,
                "--checkpoint" => options.checkpoint = value.into(),
                "--out" => options.out = value.into(),
                "--bytes" => options.bytes = value.parse()?,
                "--first-value" => options.first_value = value.parse()?,
                _ => return Err(format!("there is no option {name}").into()),
            }
        }
        Ok(options)
    }
}

/// Gives the scores of the round's whole games.
fn train_round(table: &Table, rows: &RowTables, round: u32, options: &Options) -> Vec<u32> {
    thread::scope(|scope| {
        let start = |thread: usize| {
            let seed = options.seed << 32 | u64::from(round) << 8 | thread as u64;
            scope.spawn(move || {
                Player::new(rows, seed).train(table, MOVES_PER_ROUND / options.threads)
            })
        };
        let threads: Vec<_> = (0..options.threads).map(start).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("training does not panic"))
            .collect()
    })
}

fn mean(scores: &[u32]) -> u64 {
    scores.iter().copied().map(u64::from).sum::<u64>() / scores.len().max(1) as u64
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::from_arguments()?;
    let (rows, mut table) = (RowTables::default(), Table::new(options.first_value));
    let done = if options.checkpoint.exists() {
        checkpoint::load(&mut table, &options.checkpoint)?
    } else {
        0
    };
    for round in done..options.rounds {
        let start = Instant::now();
        if round > 0 {
            extensions::reassign(&mut table);
        }
        let scores = train_round(&table, &rows, round, &options);
        table.decay(KEPT);
        checkpoint::save(&table, &options.checkpoint, round + 1)?;
        let (games, seconds) = (scores.len(), start.elapsed().as_secs());
        println!(
            "Round {} of {}: {games} games, mean {}, {seconds} s",
            round + 1,
            options.rounds,
            mean(&scores)
        );
    }

    println!("Packing the weights into {} bytes", options.bytes);
    let (file, network) = packing::pack_into(&table, options.bytes);
    fs::write(&options.out, &file)?;
    let mut player = Player::new(&rows, 0);
    let scores: Vec<u32> =
        (0..TRIAL_GAMES).map(|_| player.play_game(|board| network.value(board))).collect();
    println!(
        "Wrote {} bytes to {}. With no search they score {}.",
        file.len(),
        options.out.display(),
        mean(&scores)
    );
    Ok(())
}
