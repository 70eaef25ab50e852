//! Fitting the trained weights into a small file.

use crate::extensions::extension_of;
use crate::table::Table;
use game2048_coach::network::{Network, UNIT};
use game2048_coach::weight_predictor::{FINEST, TargetWeight, step_of};
use game2048_coach::weights::{self, TargetPrefix};

/// An error in a weight costs in proportion to its visits, which would make this 0.5. It is
/// lower because a search also reads weights that play seldom visits.
const VISITS_POWER: f32 = 0.4;
const SEARCH_STEPS: usize = 10;

/// Often-visited weights get fine steps, rare ones coarse steps, and the rarest are left out.
fn pack(table: &Table, coarseness: f32) -> (Vec<u8>, Network) {
    let wanted = |index: usize| {
        let value = (table.weights[index].get() / UNIT).clamp(-32_000.0, 32_000.0);
        let step = coarseness / (table.visits(index) as f32).powf(VISITS_POWER);
        let precision = (1..=FINEST).rfind(|&precision| step_of(precision) as f32 >= step);
        // Past the coarsest step, only a weight that is far from zero earns its bits.
        TargetWeight { precision: precision.unwrap_or((value.abs() > step).into()), value }
    };
    weights::write(|prefix| TargetPrefix {
        weight: wanted(prefix),
        extension: extension_of(table, prefix)
            .map(|extension| std::array::from_fn(|sixth| wanted(extension.start + sixth))),
    })
}

/// The finest packing that takes no more than `bytes`.
pub fn pack_into(table: &Table, bytes: usize) -> (Vec<u8>, Network) {
    let (mut too_fine, mut fits) = (64.0f32, 65_536.0);
    for _ in 0..SEARCH_STEPS {
        let middle = (too_fine * fits).sqrt();
        *(if pack(table, middle).0.len() > bytes { &mut too_fine } else { &mut fits }) = middle;
    }
    pack(table, fits)
}
