//! Trains the networks of 2×4 and 3×3 by self-play, and writes `small-weights.bin`.
//! `docs/coach.md` explains the method.

use game2048_coach::chance::random_tile;
use game2048_coach::small_network::{SmallNetwork, WEIGHTS};
use game2048_engine::{Board, Direction, Size, Spawn};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::error::Error;

const ROUNDS: i32 = 10;
const MOVES_PER_ROUND: usize = 3_000_000;
/// Each round learns at this share of the rate before it.
const SLOWING: f32 = 0.8;
/// One move in this many is random, since the judge has to value careless players' boards too.
const MOVES_PER_SLIP: u32 = 30;
/// How much of a surprise is passed back to the move before.
const LAMBDA: f32 = 0.5;
/// A hopeful start makes play try boards that it does not know.
const FIRST_WEIGHT: f32 = 100.0;

/// It learns fast while its errors agree, and slowly once they cancel out.
#[derive(Clone, Copy, Default)]
struct Weight {
    points: f32,
    errors: f32,
    error_sizes: f32,
}

impl Weight {
    fn correct(&mut self, error: f32, rate: f32) {
        self.errors += error;
        self.error_sizes += error.abs();
        if self.error_sizes > 0.0 {
            self.points += rate * error * self.errors.abs() / self.error_sizes;
        }
    }
}

struct Step {
    slid: Board,
    /// The same with its new tile.
    board: Board,
    /// Whether the move from there was random.
    is_slip: bool,
}

struct Learner {
    network: SmallNetwork,
    weights: Vec<Weight>,
    rng: Xoshiro256PlusPlus,
}

impl Learner {
    fn value(&self, slid: &Board) -> f32 {
        self.network.places(slid).map(|place| self.weights[place].points).sum()
    }

    /// Each legal move's slid board, and its points to come.
    fn moves(&self, board: Board) -> impl Iterator<Item = (Board, f32)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let mut slid = board;
            let gain = slid.slide(direction)?;
            Some((slid, gain as f32 + self.value(&slid)))
        })
    }

    fn with_new_tile(&mut self, mut board: Board) -> Board {
        let (square, rank) = random_tile(board.empty_squares(), &mut self.rng);
        board.place(Spawn::new(square as usize, rank == 2));
        board
    }

    /// Plays to the end, from a board that awaits its new tile.
    fn play(&mut self, start: Board) -> Vec<Step> {
        let (mut steps, mut next) = (Vec::new(), Some(start));
        while let Some(slid) = next {
            let board = self.with_new_tile(slid);
            let is_slip = self.rng.next_u32().is_multiple_of(MOVES_PER_SLIP);
            steps.push(Step { slid, board, is_slip });
            let chosen = if is_slip {
                let moves: Vec<_> = self.moves(board).collect();
                moves.into_iter().max_by_key(|_| self.rng.next_u32())
            } else {
                self.moves(board).max_by(|a, b| a.1.total_cmp(&b.1))
            };
            next = chosen.map(|(slid, _)| slid);
        }
        steps
    }

    /// From the last move back, each value moves towards that of the best move that followed.
    fn learn(&mut self, steps: &[Step], rate: f32) {
        // How much better the rest of the game went than the network now expects.
        let mut surprise = 0.0;
        for Step { slid, board, is_slip } in steps.iter().rev() {
            let best = self.moves(*board).map(|(_, value)| value).fold(0.0, f32::max);
            let target = if *is_slip { best } else { (best + LAMBDA * surprise).max(0.0) };
            let error = target - self.value(slid);
            let share = rate / self.network.places(slid).count() as f32;
            self.network.places(slid).for_each(|place| self.weights[place].correct(error, share));
            surprise = target - self.value(slid);
        }
    }

    /// Each game is played again from its middle, so that late boards get their share.
    fn train(&mut self, size: Size, rate: f32) {
        // Old errors would hold a weight still, however much play has changed since.
        for weight in &mut self.weights {
            *weight = Weight { points: weight.points, ..Weight::default() };
        }
        let empty = Board::from_ranks(size, &[]);
        let (mut start, mut moves) = (empty, 0);
        while moves < MOVES_PER_ROUND {
            let steps = self.play(start);
            self.learn(&steps, rate);
            start = if steps.len() > 10 { steps[steps.len() / 2].slid } else { empty };
            moves += steps.len();
        }
        println!("{size}: expects {:.0} points", self.value(&empty));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut file = Vec::new();
    for size in [Size::new(2, 4)?, Size::new(3, 3)?] {
        let network = SmallNetwork::of(size).ok_or("This size has no network.")?;
        let rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let weights = vec![Weight { points: FIRST_WEIGHT, ..Weight::default() }; WEIGHTS];
        let mut learner = Learner { network, weights, rng };
        for round in 0..ROUNDS {
            learner.train(size, SLOWING.powi(round));
        }
        let points = learner.weights.iter().map(|weight| weight.points.round() as i16);
        file.extend(points.flat_map(i16::to_le_bytes));
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/small-weights.bin"), file)?)
}
