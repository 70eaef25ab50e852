//! The weights' file. `docs/coach.md` describes it.
//!
//! Each weight has a precision, from 0 (left out, and read as zero) up. Its value is coded as
//! a number of steps from a guess, which is made from the neighbours that came before it.

use super::network::{Network, TUPLES, Tuple, first_weight};
use super::range_coder::{Coder, Decoder, Encoder, Odds};
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::sealed::crc32;

const MAGIC: &[u8; 7] = b"2048net";
const VERSION: u8 = 1;
pub const FINEST: u8 = 7;

/// The step of a precision, in stored units.
pub fn step_of(precision: u8) -> i32 {
    2 << (FINEST - precision)
}

/// The file, and the network that reading it gives. `wanted` gives each weight's precision
/// and its value in stored units.
pub fn write(wanted: impl Fn(usize) -> (u8, f32)) -> (Vec<u8>, Network) {
    let mut encoder = Encoder::default();
    let network = code(&mut encoder, wanted);
    let mut bytes = [MAGIC.as_slice(), &[VERSION], &encoder.finish()].concat();
    bytes.extend(crc32(&bytes).to_le_bytes());
    (bytes, network)
}

pub fn read(bytes: &[u8]) -> Result<Network> {
    let checked =
        bytes.split_last_chunk().filter(|&(body, &sum)| crc32(body) == u32::from_le_bytes(sum));
    let (kind, message) = match checked.and_then(|(body, _)| body.strip_prefix(MAGIC)) {
        Some([VERSION, coded @ ..]) => return Ok(code(&mut Decoder::new(coded), |_| (0, 0.0))),
        Some(_) => (ErrorKind::Newer, "The coach's weights are of another version."),
        None => (ErrorKind::Damaged, "The coach's download is damaged or was cut short."),
    };
    Err(Error::new(kind, format_args!("{message}")))
}

fn code(coder: &mut impl Coder, wanted: impl Fn(usize) -> (u8, f32)) -> Network {
    let mut network = Network::default();
    for (number, tuple) in TUPLES.iter().enumerate() {
        let first = first_weight(number);
        code_table(coder, tuple, &mut network.0[first..first + tuple.weights()], |index| {
            wanted(first + index)
        });
    }
    network
}

/// One for each square with its tile halved, and a last with every tile halved.
const NEIGHBOURS: usize = 7;

fn code_table(
    coder: &mut impl Coder,
    tuple: &Tuple,
    weights: &mut [i16],
    wanted: impl Fn(usize) -> (u8, f32),
) {
    let mut precisions = vec![0u8; weights.len()];
    let mut precision_odds = vec![[Odds::EVEN; FINEST as usize]; 8 * 8 * 32];
    let mut steps_odds = vec![StepsOdds::EVEN; 8 * 16];
    let mut guesser = Guesser::default();
    let mut place = Place::new(tuple);
    for index in 0..weights.len() {
        let near = place.distances.map(|back| precisions[index - back]);
        let (sum, most) = near
            .iter()
            .fold((0, 0), |(sum, most), &each| (sum + usize::from(each), most.max(each)));
        let mean = sum * 4 / place.neighbours.max(1);
        let odds = &mut precision_odds
            [(usize::from(most) * 8 + usize::from(near[NEIGHBOURS - 1])) * 32 + mean];
        let (wanted_precision, value) = wanted(index);
        let precision = code_count(coder, odds, wanted_precision.into()) as u8;
        if precision > 0 {
            let known = std::array::from_fn(|at| {
                (near[at] > 0).then(|| f32::from(weights[index - place.distances[at]]))
            });
            let guess = guesser.guess(known, place.digits);
            let step = step_of(precision);
            let scale =
                ((guess.spread * 2.0) as u32 / step as u32 + 1).pow(2).ilog2().min(14) as usize;
            let odds =
                &mut steps_odds[usize::from(precision) * 16 + if sum == 0 { 15 } else { scale }];
            let steps = odds.code(coder, ((value - guess.value) / step as f32).round() as i32);
            weights[index] =
                (guess.value as i32 + steps * step).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            precisions[index] = precision;
            guesser.learn(&guess, weights[index].into());
        }
        place.advance();
    }
}

/// A weight's index as one digit for each square, the last square first.
struct Place {
    symbols: usize,
    digits: [usize; NEIGHBOURS],
    /// How far back each neighbour is. 0 is none: that precision is not set yet, so it reads as 0.
    distances: [usize; NEIGHBOURS],
    neighbours: usize,
}

impl Place {
    fn new(tuple: &Tuple) -> Self {
        Self {
            symbols: tuple.symbols,
            digits: [0; NEIGHBOURS],
            distances: [0; NEIGHBOURS],
            neighbours: 0,
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        const ALL: usize = NEIGHBOURS - 1;
        let mut stride = 1;
        for square in 0..ALL {
            self.digits[square] += 1;
            if self.digits[square] == 1 {
                self.distances[square] = stride;
                self.distances[ALL] += stride;
                self.neighbours += 1 + usize::from(self.neighbours == 0);
            }
            if self.digits[square] < self.symbols {
                return;
            }
            (self.digits[square], self.distances[square]) = (0, 0);
            self.distances[ALL] -= stride;
            self.neighbours -= 1;
            stride *= self.symbols;
        }
    }
}

/// Guesses a weight as a blend of its neighbours, and learns the blend as it goes. It uses
/// only the float operations that give the same bits on every platform.
#[derive(Default)]
struct Guesser {
    /// For each neighbour, by the digit that it lowers.
    shares: [[f32; 16]; NEIGHBOURS],
}

struct Guess {
    value: f32,
    /// How much the neighbours differ, which tells how far off the guess may be.
    spread: f32,
    offsets: [f32; NEIGHBOURS],
    digits: [usize; NEIGHBOURS],
}

impl Guesser {
    fn guess(&self, known: [Option<f32>; NEIGHBOURS], digits: [usize; NEIGHBOURS]) -> Guess {
        let count = known.iter().flatten().count().max(1) as f32;
        let mean = known.iter().flatten().sum::<f32>() / count;
        let offsets = known.map(|weight| weight.map_or(0.0, |weight| weight - mean));
        let blend: f32 = (0..NEIGHBOURS).map(|at| self.shares[at][digits[at]] * offsets[at]).sum();
        let spread = offsets.iter().map(|offset| offset.abs()).sum::<f32>() / count;
        Guess {
            value: (mean + blend).clamp(-32768.0, 32767.0).round(),
            spread: spread.min(4096.0),
            offsets,
            digits,
        }
    }

    fn learn(&mut self, guess: &Guess, weight: f32) {
        let energy: f32 = guess.offsets.iter().map(|offset| offset * offset).sum();
        let nudge = 0.004 * (weight - guess.value) / (energy + 4000.0);
        for at in 0..NEIGHBOURS {
            self.shares[at][guess.digits[at]] += nudge * guess.offsets[at];
        }
    }
}

/// A small number, as that many 1s and then a 0.
#[inline(always)]
fn code_count(coder: &mut impl Coder, odds: &mut [Odds], count: usize) -> usize {
    (0..odds.len()).find(|&at| !coder.code(&mut odds[at], count > at)).unwrap_or(odds.len())
}

/// A signed number: how many bits it has, its sign, then its bits after the first.
#[derive(Clone)]
struct StepsOdds {
    length: [Odds; 16],
    sign: Odds,
    second_bit: [Odds; 17],
}

impl StepsOdds {
    const EVEN: Self =
        Self { length: [Odds::EVEN; 16], sign: Odds::EVEN, second_bit: [Odds::EVEN; 17] };

    fn code(&mut self, coder: &mut impl Coder, steps: i32) -> i32 {
        let wanted = steps.unsigned_abs();
        let length =
            code_count(coder, &mut self.length, (u32::BITS - wanted.leading_zeros()) as usize);
        if length == 0 {
            return 0;
        }
        let is_negative = coder.code(&mut self.sign, steps < 0);
        let mut size = 1;
        for place in (0..length - 1).rev() {
            let mut even = Odds::EVEN;
            let odds = if size == 1 { &mut self.second_bit[length] } else { &mut even };
            size = size * 2 + i32::from(coder.code(odds, wanted >> place & 1 == 1));
        }
        if is_negative { -size } else { size }
    }
}
