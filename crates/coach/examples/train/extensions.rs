//! Which prefixes have an extension. There are too few for all, so they follow the visits.

use crate::table::{Statistics, Table, extension_index};
use game2048_coach::network::{EXTENSIONS_PER_TUPLE, PREFIXES_PER_TUPLE, RANKS, prefixes_by_tuple};
use std::cmp::Reverse;
use std::mem;

pub fn reassign(table: &mut Table) {
    for prefixes in prefixes_by_tuple() {
        let mut prefixes: Vec<usize> = prefixes.collect();
        // A prefix that has an extension counts for half as much again, or the last extensions
        // would be reassigned every round and never learn.
        prefixes.select_nth_unstable_by_key(EXTENSIONS_PER_TUPLE - 1, |&prefix| {
            Reverse(
                u64::from(table.visits(prefix)) * if table.extensions[prefix] == 0 { 2 } else { 3 },
            )
        });
        let (chosen, others) = prefixes.split_at(EXTENSIONS_PER_TUPLE - 1);
        others.iter().for_each(|&prefix| remove_extension(table, prefix));

        let mut is_taken = vec![false; EXTENSIONS_PER_TUPLE];
        chosen.iter().for_each(|&prefix| is_taken[usize::from(table.extensions[prefix])] = true);
        let mut free = (1..=u16::MAX).filter(|&extension| !is_taken[usize::from(extension)]);
        for &prefix in chosen {
            if table.extensions[prefix] == 0 {
                table.extensions[prefix] = free.next().unwrap_or(0);
            }
        }
    }
}

/// Where the weights of a prefix's extension are, if it has one.
pub fn extension_of(table: &Table, prefix: usize) -> Option<std::ops::Range<usize>> {
    let start = extension_index(prefix / PREFIXES_PER_TUPLE, table.extensions[prefix]);
    (table.extensions[prefix] != 0).then_some(start..start + RANKS)
}

/// Takes a prefix's extension away, and leaves the prefix with its mean.
fn remove_extension(table: &mut Table, prefix: usize) {
    let Some(extension) = extension_of(table, prefix) else { return };
    let (mut sum, mut all_visits) = (0.0, 0.0);
    for index in extension {
        let visits =
            mem::take::<Statistics>(&mut table.statistics[index]).visits.into_inner() as f32;
        sum += visits * mem::take(&mut table.weights[index]).get();
        all_visits += visits;
    }
    table.weights[prefix].set(table.weights[prefix].get() + sum / all_visits.max(1.0));
    table.extensions[prefix] = 0;
}
