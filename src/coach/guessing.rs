//! Coding one weight in few bits, as a number of steps from a guess made from its neighbours.

use super::network::RANKS;
use super::range_coder::{Coder, Odds};

/// Precisions run from 0 (left out, and read as zero) up to this.
pub const FINEST: u8 = 7;

/// The step of a precision, in stored units.
pub fn step_of(precision: u8) -> i32 {
    2 << (FINEST - precision)
}

/// A weight to write, in stored units.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub precision: u8,
    pub value: f32,
}

/// What the weights so far have taught. It uses only the float operations that give the same
/// bits on every platform.
pub(super) struct Guesser<const NEIGHBOURS: usize> {
    precision_odds: Vec<[Odds; FINEST as usize]>,
    steps_odds: Vec<StepsOdds>,
    /// Each neighbour's share in a guess, by the rank that sets it apart.
    shares: [[f32; RANKS]; NEIGHBOURS],
}

impl<const NEIGHBOURS: usize> Guesser<NEIGHBOURS> {
    pub(super) fn new(contexts: usize) -> Self {
        Self {
            precision_odds: vec![[Odds::EVEN; FINEST as usize]; contexts],
            steps_odds: vec![StepsOdds::EVEN; (FINEST as usize + 1) * 16],
            shares: [[0.0; RANKS]; NEIGHBOURS],
        }
    }

    #[inline(always)]
    pub(super) fn code_precision(
        &mut self,
        coder: &mut impl Coder,
        context: usize,
        wanted: Wanted,
    ) -> u8 {
        code_count(coder, &mut self.precision_odds[context], wanted.precision.into()) as u8
    }

    pub(super) fn code_value(
        &mut self,
        coder: &mut impl Coder,
        known: [Option<f32>; NEIGHBOURS],
        ranks: [usize; NEIGHBOURS],
        Wanted { precision, value }: Wanted,
    ) -> i16 {
        let count = known.iter().flatten().count();
        let mean = known.iter().flatten().sum::<f32>() / count.max(1) as f32;
        let offsets = known.map(|weight| weight.map_or(0.0, |weight| weight - mean));
        let blend: f32 = (0..NEIGHBOURS).map(|at| self.shares[at][ranks[at]] * offsets[at]).sum();
        let guess = (mean + blend) as i16;
        // How much the neighbours differ tells how far off the guess may be.
        let spread = offsets.iter().map(|offset| offset.abs()).sum::<f32>() / count.max(1) as f32;
        let step = step_of(precision);
        let scale =
            (u32::from((spread * 2.0) as u16) / step as u32 + 1).pow(2).ilog2().min(13) as usize;
        let odds = &mut self.steps_odds
            [usize::from(precision) * 16 + if count < 2 { 14 + count } else { scale }];
        let steps = odds.code(coder, ((value - f32::from(guess)) / step as f32).round() as i32);
        let weight =
            (i32::from(guess) + steps * step).clamp(i16::MIN.into(), i16::MAX.into()) as i16;

        let energy: f32 = offsets.iter().map(|offset| offset * offset).sum();
        let nudge = 0.004 * (f32::from(weight) - f32::from(guess)) / (energy + 4000.0);
        for at in 0..NEIGHBOURS {
            self.shares[at][ranks[at]] += nudge * offsets[at];
        }
        weight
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
