//! Which stems have a fan. There are too few for all, so they follow the visits.

use crate::table::{Slot, Table, fan_index};
use game2048::coach::network::{FANS_PER_TUPLE, RANKS, STEMS_PER_TUPLE, stems_by_tuple};
use std::cmp::Reverse;
use std::mem;

pub fn deal_again(table: &mut Table) {
    for stems in stems_by_tuple() {
        let mut stems: Vec<usize> = stems.collect();
        // A stem that has a fan counts for half as much again, or the last fans would change
        // hands every round and never learn.
        stems.select_nth_unstable_by_key(FANS_PER_TUPLE - 1, |&stem| {
            Reverse(u64::from(table.visits(stem)) * if table.fans[stem] == 0 { 2 } else { 3 })
        });
        let (chosen, passed_over) = stems.split_at(FANS_PER_TUPLE - 1);
        passed_over.iter().for_each(|&stem| fold(table, stem));

        let mut is_taken = vec![false; FANS_PER_TUPLE];
        chosen.iter().for_each(|&stem| is_taken[usize::from(table.fans[stem])] = true);
        let mut free = (1..=u16::MAX).filter(|&fan| !is_taken[usize::from(fan)]);
        for &stem in chosen {
            if table.fans[stem] == 0 {
                table.fans[stem] = free.next().unwrap_or(0);
            }
        }
    }
}

/// Where the weights of a stem's fan are, if it has one.
pub fn fan_of(table: &Table, stem: usize) -> Option<std::ops::Range<usize>> {
    let start = fan_index(stem / STEMS_PER_TUPLE, table.fans[stem]);
    (table.fans[stem] != 0).then_some(start..start + RANKS)
}

/// Takes a stem's fan away, and leaves the stem with its mean.
fn fold(table: &mut Table, stem: usize) {
    let Some(fan) = fan_of(table, stem) else { return };
    let (mut sum, mut all_visits) = (0.0, 0.0);
    for index in fan {
        let visits = mem::take::<Slot>(&mut table.slots[index]).visits.into_inner() as f32;
        sum += visits * mem::take(&mut table.weights[index]).get();
        all_visits += visits;
    }
    table.weights[stem].set(table.weights[stem].get() + sum / all_visits.max(1.0));
    table.fans[stem] = 0;
}
