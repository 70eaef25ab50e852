//! The weights' file. `docs/coach.md` describes it.

use super::guessing::{Guesser, Wanted};
use super::network::{
    FAN_WEIGHTS, Network, RANKS, STEM_SQUARES, STEMS, STEMS_PER_TUPLE, fan_start, stems_by_tuple,
};
use super::range_coder::{Coder, Decoder, Encoder, Odds};
use crate::engine::error::{Error, ErrorKind, Result};
use crate::format::envelope::crc32;
use std::array::from_fn;

const MAGIC: &[u8; 7] = b"2048net";
const VERSION: u8 = 1;

/// A stem to write. One that is left out has no fan.
#[derive(Default)]
pub struct WantedStem {
    pub weight: Wanted,
    pub fan: Option<[Wanted; RANKS]>,
}

/// The file, and the network that reading it gives.
pub fn write(wanted: impl Fn(usize) -> WantedStem) -> (Vec<u8>, Network) {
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
        Some([VERSION, coded @ ..]) => {
            return Ok(code(&mut Decoder::new(coded), |_| WantedStem::default()));
        }
        Some(_) => (ErrorKind::Newer, "The coach's weights are of another version."),
        None => (ErrorKind::Damaged, "The coach's download is damaged or was cut short."),
    };
    Err(Error::new(kind, "weights", format_args!("{message}"), &[]))
}

fn code(coder: &mut impl Coder, wanted: impl Fn(usize) -> WantedStem) -> Network {
    let mut progress = Progress {
        network: Network::default(),
        stem_precisions: vec![0; STEMS],
        fan_precisions: vec![0; FAN_WEIGHTS],
        stem_guesser: Guesser::new(8 * 8 * 32),
        fan_guesser: Guesser::new(8 * 8 * 8 * 16),
        has_fan: [[Odds::EVEN; 1 << NEAR]; 8],
    };
    for stems in stems_by_tuple() {
        let mut fans = 1..=u16::MAX;
        for stem in stems {
            let (place, WantedStem { weight, fan }) = (Place::of(stem), wanted(stem));
            if progress.code_stem(coder, &place, weight, fan.is_some()) {
                let Some(number) = fans.next() else { continue };
                progress.network.stems[stem].fan = number;
                // The fan makes up for the rounding of its stem.
                let rounding = weight.value - f32::from(progress.network.stems[stem].weight);
                let fan = fan
                    .unwrap_or_default()
                    .map(|each| Wanted { value: each.value + rounding, ..each });
                progress.code_fan(coder, &place, fan);
            }
        }
    }
    progress.network
}

/// A stem's neighbours: one for each square with its tile halved, and a last with every tile halved.
const NEAR: usize = STEM_SQUARES + 1;

struct Place {
    stem: usize,
    ranks: [usize; NEAR],
    /// Where there is no such neighbour it is the stem itself, which still reads as left out.
    near: [usize; NEAR],
}

impl Place {
    #[inline(always)]
    fn of(stem: usize) -> Self {
        let ranks = from_fn(|square| (stem % STEMS_PER_TUPLE) >> (4 * square) & 15);
        let mut back: [usize; NEAR] =
            from_fn(|square| usize::from(ranks[square] > 0) << (4 * square));
        back[STEM_SQUARES] = back.iter().sum();
        Self { stem, ranks, near: back.map(|back| stem - back) }
    }
}

/// The network so far, and all that its next weight is guessed from.
struct Progress {
    network: Network,
    stem_precisions: Vec<u8>,
    fan_precisions: Vec<u8>,
    stem_guesser: Guesser<NEAR>,
    fan_guesser: Guesser<{ 2 * NEAR + 1 }>,
    has_fan: [[Odds; 1 << NEAR]; 8],
}

/// The mean in quarters, and the largest.
#[inline(always)]
fn mean_and_most(precisions: [u8; NEAR], count: usize) -> (usize, usize) {
    let precisions = precisions.map(usize::from);
    (
        precisions.iter().sum::<usize>() * 4 / count.max(1),
        precisions.into_iter().fold(0, usize::max),
    )
}

impl Progress {
    /// Gives whether the stem has a fan.
    #[inline(always)]
    fn code_stem(
        &mut self,
        coder: &mut impl Coder,
        place: &Place,
        wanted: Wanted,
        has_fan: bool,
    ) -> bool {
        let precisions = place.near.map(|stem| self.stem_precisions[stem]);
        let count = place.near.iter().filter(|&&stem| stem != place.stem).count();
        let (mean, most) = mean_and_most(precisions, count);
        let context = (most * 8 + usize::from(precisions[NEAR - 1])) * 32 + mean;
        let precision = self.stem_guesser.code_precision(coder, context, wanted);
        if precision == 0 {
            return false;
        }
        let near = place.near.map(|stem| self.network.stems[stem]);
        let known = from_fn(|at| (precisions[at] > 0).then_some(near[at].weight.into()));
        self.network.stems[place.stem].weight =
            self.stem_guesser.code_value(coder, known, place.ranks, Wanted { precision, ..wanted });
        self.stem_precisions[place.stem] = precision;
        let with_fans = near.iter().fold(0, |bits, stem| bits << 1 | usize::from(stem.fan != 0));
        coder.code(&mut self.has_fan[usize::from(precision)][with_fans], has_fan)
    }

    fn code_fan(&mut self, coder: &mut impl Coder, place: &Place, wanted: [Wanted; RANKS]) {
        let start_of =
            |stem: usize| fan_start(stem / STEMS_PER_TUPLE, self.network.stems[stem].fan);
        let (start, none) = (start_of(place.stem), fan_start(place.stem / STEMS_PER_TUPLE, 0));
        let starts = place.near.map(|stem| if stem == place.stem { none } else { start_of(stem) });
        let count = starts.iter().filter(|&&start| start != none).count();
        let of_stem = usize::from(self.stem_precisions[place.stem]);
        // The neighbours' weights, for a sixth square of this rank.
        let near_for = |sixth: usize| -> [usize; NEAR] {
            from_fn(|at| starts[at] + sixth.saturating_sub(usize::from(at == NEAR - 1)))
        };
        for (sixth, wanted) in wanted.into_iter().enumerate() {
            let (near, near_before) = (near_for(sixth), near_for(sixth.saturating_sub(1)));
            let before = start + sixth.saturating_sub(1);
            let (mean, _) = mean_and_most(near.map(|index| self.fan_precisions[index]), count);
            let (mean_before, _) =
                mean_and_most(near_before.map(|index| self.fan_precisions[index]), count);
            let trend =
                if count == 0 { 0 } else { (mean + 4).saturating_sub(mean_before).clamp(1, 7) };
            let context = ((of_stem * 8 + usize::from(self.fan_precisions[before])) * 8 + trend)
                * 16
                + if count == 0 { sixth } else { mean.div_ceil(2) };
            let precision = self.fan_guesser.code_precision(coder, context, wanted);
            if precision == 0 {
                continue;
            }
            let weight = |index: usize| {
                (self.fan_precisions[index] > 0).then(|| f32::from(self.network.fans[index]))
            };
            // Each neighbour's weight, then the weight before plus each neighbour's rise from there.
            let known = from_fn(|at| match at.checked_sub(NEAR) {
                None => weight(near[at]),
                Some(NEAR) => weight(before),
                Some(at) => Some(weight(before)? + weight(near[at])? - weight(near_before[at])?),
            });
            let ranks = from_fn(|at| {
                if at < 2 * NEAR && at % NEAR < STEM_SQUARES {
                    place.ranks[at % NEAR].abs_diff(sixth)
                } else {
                    sixth
                }
            });
            self.network.fans[start + sixth] =
                self.fan_guesser.code_value(coder, known, ranks, Wanted { precision, ..wanted });
            self.fan_precisions[start + sixth] = precision;
        }
    }
}
