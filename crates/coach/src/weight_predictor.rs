//! Coding one weight in few bits, as a number of steps from a prediction made from its neighbours.

use super::network::RANKS;
use super::range_coder::{Coder, Probability};

/// Precisions run from 0 (left out, and read as zero) up to this.
pub const FINEST: u8 = 7;

/// The step of a precision, in stored units.
pub fn step_of(precision: u8) -> i32 {
    2 << (FINEST - precision)
}

/// A weight to write, in stored units.
#[derive(Clone, Copy, Default)]
pub struct TargetWeight {
    pub precision: u8,
    pub value: f32,
}

/// Adapts to the weights coded so far. It uses only the float operations that give the same
/// bits on every platform.
pub(super) struct WeightPredictor<const NEIGHBOURS: usize> {
    precision_models: Vec<[Probability; FINEST as usize]>,
    steps_models: Vec<StepsModel>,
    /// Each neighbour's coefficient in a prediction, by the rank that sets it apart.
    coefficients: [[f32; RANKS]; NEIGHBOURS],
}

impl<const NEIGHBOURS: usize> WeightPredictor<NEIGHBOURS> {
    pub(super) fn new(contexts: usize) -> Self {
        Self {
            precision_models: vec![[Probability::EVEN; FINEST as usize]; contexts],
            steps_models: vec![StepsModel::EVEN; (FINEST as usize + 1) * 16],
            coefficients: [[0.0; RANKS]; NEIGHBOURS],
        }
    }

    #[inline(always)]
    pub(super) fn code_precision(
        &mut self,
        coder: &mut impl Coder,
        context: usize,
        wanted: TargetWeight,
    ) -> u8 {
        code_count(coder, &mut self.precision_models[context], wanted.precision.into()) as u8
    }

    pub(super) fn code_value(
        &mut self,
        coder: &mut impl Coder,
        neighbours: [Option<f32>; NEIGHBOURS],
        ranks: [usize; NEIGHBOURS],
        TargetWeight { precision, value }: TargetWeight,
    ) -> i16 {
        let count = neighbours.iter().flatten().count();
        let mean = neighbours.iter().flatten().sum::<f32>() / count.max(1) as f32;
        let offsets = neighbours.map(|weight| weight.map_or(0.0, |weight| weight - mean));
        let blend: f32 =
            (0..NEIGHBOURS).map(|at| self.coefficients[at][ranks[at]] * offsets[at]).sum();
        let prediction = (mean + blend) as i16;
        // How much the neighbours differ tells how far off the prediction may be.
        let spread = offsets.iter().map(|offset| offset.abs()).sum::<f32>() / count.max(1) as f32;
        let step = step_of(precision);
        let scale =
            (u32::from((spread * 2.0) as u16) / step as u32 + 1).pow(2).ilog2().min(13) as usize;
        let probability = &mut self.steps_models
            [usize::from(precision) * 16 + if count < 2 { 14 + count } else { scale }];
        let steps =
            probability.code(coder, ((value - f32::from(prediction)) / step as f32).round() as i32);
        let weight =
            (i32::from(prediction) + steps * step).clamp(i16::MIN.into(), i16::MAX.into()) as i16;

        let squared_offsets: f32 = offsets.iter().map(|offset| offset * offset).sum();
        let correction =
            0.004 * (f32::from(weight) - f32::from(prediction)) / (squared_offsets + 4000.0);
        for at in 0..NEIGHBOURS {
            self.coefficients[at][ranks[at]] += correction * offsets[at];
        }
        weight
    }
}

/// A small number, as that many 1s and then a 0.
#[inline(always)]
fn code_count(coder: &mut impl Coder, probability: &mut [Probability], count: usize) -> usize {
    (0..probability.len())
        .find(|&at| !coder.code(&mut probability[at], count > at))
        .unwrap_or(probability.len())
}

/// A signed number: how many bits it has, its sign, then its bits after the first.
#[derive(Clone)]
struct StepsModel {
    length: [Probability; 16],
    sign: Probability,
    second_bit: [Probability; 17],
}

impl StepsModel {
    const EVEN: Self = Self {
        length: [Probability::EVEN; 16],
        sign: Probability::EVEN,
        second_bit: [Probability::EVEN; 17],
    };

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
            let mut even = Probability::EVEN;
            let probability = if size == 1 { &mut self.second_bit[length] } else { &mut even };
            size = size * 2 + i32::from(coder.code(probability, wanted >> place & 1 == 1));
        }
        if is_negative { -size } else { size }
    }
}
