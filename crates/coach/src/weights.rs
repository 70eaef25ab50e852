//! The weights' file. `docs/coach.md` describes it.

use super::network::{
    EXTENSION_WEIGHTS, Network, PREFIX_SQUARES, PREFIXES, PREFIXES_PER_TUPLE, RANKS,
    extension_start, prefixes_by_tuple,
};
use super::range_coder::{Coder, Decoder, Encoder, Probability};
use super::weight_predictor::{TargetWeight, WeightPredictor};
use game2048_engine::envelope::crc32;
use game2048_engine::error::Result;
use game2048_engine::error_enum;
use std::array::from_fn;

const MAGIC: &[u8; 7] = b"2048net";
const VERSION: u8 = 1;

error_enum! {
    /// Why the weights' file cannot be read.
    WeightsError {
        OtherVersion => Newer, "weights-version", "The coach's download is for another version of 2048. Please reload the page.";
        Damaged => Damaged, "weights-damaged", "The coach's download is damaged or was cut short.";
    }
}

/// A prefix to write. One that is left out has no extension.
#[derive(Default)]
pub struct TargetPrefix {
    pub weight: TargetWeight,
    pub extension: Option<[TargetWeight; RANKS]>,
}

/// The file, and the network that reading it gives.
pub fn write(wanted: impl Fn(usize) -> TargetPrefix) -> (Vec<u8>, Network) {
    let mut encoder = Encoder::default();
    let network = code(&mut encoder, wanted);
    let mut bytes = [MAGIC.as_slice(), &[VERSION], &encoder.finish()].concat();
    bytes.extend(crc32(&bytes).to_le_bytes());
    (bytes, network)
}

pub fn read(bytes: &[u8]) -> Result<Network> {
    let checked =
        bytes.split_last_chunk().filter(|&(body, &sum)| crc32(body) == u32::from_le_bytes(sum));
    match checked.and_then(|(body, _)| body.strip_prefix(MAGIC)) {
        Some([VERSION, coded @ ..]) => {
            Ok(code(&mut Decoder::new(coded), |_| TargetPrefix::default()))
        }
        Some(_) => Err(WeightsError::OtherVersion.into()),
        None => Err(WeightsError::Damaged.into()),
    }
}

fn code(coder: &mut impl Coder, wanted: impl Fn(usize) -> TargetPrefix) -> Network {
    let mut state = CodingState {
        network: Network::default(),
        prefix_precisions: vec![0; PREFIXES],
        extension_precisions: vec![0; EXTENSION_WEIGHTS],
        prefix_predictor: WeightPredictor::new(8 * 8 * 32),
        extension_predictor: WeightPredictor::new(8 * 8 * 8 * 16),
        has_extension: [[Probability::EVEN; 1 << NEIGHBOURS]; 8],
    };
    for prefixes in prefixes_by_tuple() {
        let mut extensions = 1..=u16::MAX;
        for prefix in prefixes {
            let (neighbourhood, TargetPrefix { weight, extension }) =
                (Neighbourhood::of(prefix), wanted(prefix));
            if state.code_prefix(coder, &neighbourhood, weight, extension.is_some()) {
                let Some(number) = extensions.next() else { continue };
                state.network.prefixes[prefix].extension = number;
                // The extension makes up for the rounding of its prefix.
                let rounding = weight.value - f32::from(state.network.prefixes[prefix].weight);
                let extension = extension
                    .unwrap_or_default()
                    .map(|each| TargetWeight { value: each.value + rounding, ..each });
                state.code_extension(coder, &neighbourhood, extension);
            }
        }
    }
    state.network
}

/// A prefix's neighbours: one for each square with its tile halved, and a last with every tile
/// halved.
const NEIGHBOURS: usize = PREFIX_SQUARES + 1;

struct Neighbourhood {
    prefix: usize,
    ranks: [usize; NEIGHBOURS],
    /// Where there is no such neighbour it is the prefix itself, which still reads as left out.
    near: [usize; NEIGHBOURS],
}

impl Neighbourhood {
    #[inline(always)]
    fn of(prefix: usize) -> Self {
        let ranks = from_fn(|square| (prefix % PREFIXES_PER_TUPLE) >> (4 * square) & 15);
        let mut back: [usize; NEIGHBOURS] =
            from_fn(|square| usize::from(ranks[square] > 0) << (4 * square));
        back[PREFIX_SQUARES] = back.iter().sum();
        Self { prefix, ranks, near: back.map(|back| prefix - back) }
    }
}

/// The network so far, and all that its next weight is predicted from.
struct CodingState {
    network: Network,
    prefix_precisions: Vec<u8>,
    extension_precisions: Vec<u8>,
    prefix_predictor: WeightPredictor<NEIGHBOURS>,
    extension_predictor: WeightPredictor<{ 2 * NEIGHBOURS + 1 }>,
    has_extension: [[Probability; 1 << NEIGHBOURS]; 8],
}

/// The mean in quarters, and the largest.
#[inline(always)]
fn mean_and_most(precisions: [u8; NEIGHBOURS], count: usize) -> (usize, usize) {
    let precisions = precisions.map(usize::from);
    (
        precisions.iter().sum::<usize>() * 4 / count.max(1),
        precisions.into_iter().fold(0, usize::max),
    )
}

impl CodingState {
    /// Gives whether the prefix has an extension.
    #[inline(always)]
    fn code_prefix(
        &mut self,
        coder: &mut impl Coder,
        neighbourhood: &Neighbourhood,
        wanted: TargetWeight,
        has_extension: bool,
    ) -> bool {
        let precisions = neighbourhood.near.map(|prefix| self.prefix_precisions[prefix]);
        let count =
            neighbourhood.near.iter().filter(|&&prefix| prefix != neighbourhood.prefix).count();
        let (mean, most) = mean_and_most(precisions, count);
        let context = (most * 8 + usize::from(precisions[NEIGHBOURS - 1])) * 32 + mean;
        let precision = self.prefix_predictor.code_precision(coder, context, wanted);
        if precision == 0 {
            return false;
        }
        let near = neighbourhood.near.map(|prefix| self.network.prefixes[prefix]);
        let known = from_fn(|at| (precisions[at] > 0).then_some(near[at].weight.into()));
        self.network.prefixes[neighbourhood.prefix].weight = self.prefix_predictor.code_value(
            coder,
            known,
            neighbourhood.ranks,
            TargetWeight { precision, ..wanted },
        );
        self.prefix_precisions[neighbourhood.prefix] = precision;
        let with_extensions =
            near.iter().fold(0, |bits, prefix| bits << 1 | usize::from(prefix.extension != 0));
        coder.code(&mut self.has_extension[usize::from(precision)][with_extensions], has_extension)
    }

    fn code_extension(
        &mut self,
        coder: &mut impl Coder,
        neighbourhood: &Neighbourhood,
        wanted: [TargetWeight; RANKS],
    ) {
        let start_of = |prefix: usize| {
            extension_start(prefix / PREFIXES_PER_TUPLE, self.network.prefixes[prefix].extension)
        };
        let (start, none) = (
            start_of(neighbourhood.prefix),
            extension_start(neighbourhood.prefix / PREFIXES_PER_TUPLE, 0),
        );
        let starts = neighbourhood
            .near
            .map(|prefix| if prefix == neighbourhood.prefix { none } else { start_of(prefix) });
        let count = starts.iter().filter(|&&start| start != none).count();
        let of_prefix = usize::from(self.prefix_precisions[neighbourhood.prefix]);
        // The neighbours' weights, for a sixth square of this rank.
        let near_for = |sixth: usize| -> [usize; NEIGHBOURS] {
            from_fn(|at| starts[at] + sixth.saturating_sub(usize::from(at == NEIGHBOURS - 1)))
        };
        for (sixth, wanted) in wanted.into_iter().enumerate() {
            let (near, near_before) = (near_for(sixth), near_for(sixth.saturating_sub(1)));
            let before = start + sixth.saturating_sub(1);
            let (mean, _) =
                mean_and_most(near.map(|index| self.extension_precisions[index]), count);
            let (mean_before, _) =
                mean_and_most(near_before.map(|index| self.extension_precisions[index]), count);
            let trend =
                if count == 0 { 0 } else { (mean + 4).saturating_sub(mean_before).clamp(1, 7) };
            let context =
                ((of_prefix * 8 + usize::from(self.extension_precisions[before])) * 8 + trend) * 16
                    + if count == 0 { sixth } else { mean.div_ceil(2) };
            let precision = self.extension_predictor.code_precision(coder, context, wanted);
            if precision == 0 {
                continue;
            }
            let weight = |index: usize| {
                (self.extension_precisions[index] > 0)
                    .then(|| f32::from(self.network.extensions[index]))
            };
            // Each neighbour's weight, then the weight before plus each neighbour's rise from
            // there.
            let known = from_fn(|at| match at.checked_sub(NEIGHBOURS) {
                None => weight(near[at]),
                Some(NEIGHBOURS) => weight(before),
                Some(at) => Some(weight(before)? + weight(near[at])? - weight(near_before[at])?),
            });
            let ranks = from_fn(|at| {
                if at < 2 * NEIGHBOURS && at % NEIGHBOURS < PREFIX_SQUARES {
                    neighbourhood.ranks[at % NEIGHBOURS].abs_diff(sixth)
                } else {
                    sixth
                }
            });
            self.network.extensions[start + sixth] = self.extension_predictor.code_value(
                coder,
                known,
                ranks,
                TargetWeight { precision, ..wanted },
            );
            self.extension_precisions[start + sixth] = precision;
        }
    }
}
