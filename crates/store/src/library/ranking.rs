//! The top scores under one set of rules.

use super::game_row::Listed;
use crate::save::summary::Summary;
use game2048_engine::Rules;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const PLACES: usize = 20;

/// What a list is sorted by: one number falling, then three rising. The last is the game's id.
pub(super) type Order = (Reverse<u64>, u64, u64, u64);

/// The best games, either all assisted or all not. A tie goes to fewer moves, then the earlier game.
pub(super) fn ranking<'a>(
    games: impl Iterator<Item = &'a Listed>,
    rules: Rules,
    assisted: bool,
) -> Vec<&'a Listed> {
    let belongs = |game: &&Listed| {
        game.summary.standing.rules == rules && game.summary.standing.aids.is_empty() != assisted
    };
    let order = |Listed { summary: Summary { standing, log }, .. }: &Listed| {
        (Reverse(standing.score), standing.moves, log.updated, log.id)
    };
    first_by(games.filter(belongs).collect(), PLACES, &order)
}

/// The first few in order, without sorting all the rest. Equals keep the order that they have.
pub(super) fn first_by<'a, T>(
    items: Vec<&'a T>,
    count: usize,
    order: &dyn Fn(&T) -> Order,
) -> Vec<&'a T> {
    let keyed = items.iter().enumerate().map(|(at, item)| Reverse((order(item), at)));
    let mut heap: BinaryHeap<_> = keyed.collect();
    std::iter::from_fn(|| heap.pop()).take(count).map(|Reverse((_, at))| items[at]).collect()
}
