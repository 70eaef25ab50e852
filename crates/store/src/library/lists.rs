//! The library's lists and rankings.

use super::lines::{Library, Line};
use crate::entry::{Entry, Summary};
use crate::kind::Slot;
use game2048_engine::Rules;
use game2048_engine::challenge::Challenge;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const PLACES: usize = 20;

/// Which games to list.
#[derive(Debug, Default)]
pub struct GameFilter {
    pub over: Option<bool>,
    pub daily: Option<bool>,
    pub limit: Option<usize>,
}

/// The first few items by a rising order. A heap takes less code than a sort, and stops early.
pub(crate) fn first_by<T>(items: Vec<T>, count: usize, order: impl Fn(&T) -> [u64; 3]) -> Vec<T> {
    let mut places: BinaryHeap<_> = items.iter().map(order).zip(0..).map(Reverse).collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let first = std::iter::from_fn(|| places.pop()).take(count);
    first.filter_map(|Reverse((_, at)): Reverse<(_, usize)>| items[at].take()).collect()
}

/// A finished game and those that were played on from it have the same.
pub(crate) fn family_of(Summary { log, .. }: &Summary) -> u64 {
    if log.origin == 0 { log.id } else { log.origin }
}

fn ranking_order(line: &Line) -> [u64; 3] {
    let Summary { log, standing } = &line.summary;
    [!standing.score, standing.moves, log.updated]
}

impl Library {
    pub fn is_current(&self, line: &Line) -> bool {
        line.key == self.current
    }

    /// The record of the game that a line answers.
    pub fn rival_record(&self, line: &Line) -> Option<String> {
        Some(self.rows.challenge_record(line.summary.log.rival?.checksum))
    }

    /// The most recently played first.
    pub fn list(&self, filter: &GameFilter) -> Vec<Cow<'_, Line>> {
        let is_wanted = |Summary { log, standing }: &Summary| {
            filter.over.is_none_or(|over| over == standing.is_over)
                && filter.daily.is_none_or(|daily| daily == (log.daily > 0))
        };
        let lines = self.lines().filter(|line| is_wanted(&line.summary)).collect();
        first_by(lines, filter.limit.unwrap_or(usize::MAX), |line| {
            [!line.summary.log.updated, u64::from(!self.is_current(line)), line.summary.log.id]
        })
    }

    /// The best finished games, either all assisted or all not. A tie goes to fewer moves, then to
    /// the earlier game. A game's retries have one place between them.
    pub fn ranking(&self, rules: Rules, is_assisted: bool) -> Vec<Cow<'_, Line>> {
        let is_ranked = |Summary { standing, .. }: &Summary| {
            standing.rules == rules && standing.is_over && standing.aids.is_empty() != is_assisted
        };
        let lines = self.lines().filter(|line| is_ranked(&line.summary)).collect();
        let mut lines = first_by(lines, usize::MAX, |line| {
            let [score, moves, _] = ranking_order(line);
            [family_of(&line.summary), score, moves]
        });
        lines.dedup_by_key(|line| family_of(&line.summary));
        first_by(lines, PLACES, |line| ranking_order(line))
    }

    /// The player's first game on a friend's tiles. If that was deleted, no later one takes its place.
    pub fn first_try(&self, tiles: &Challenge) -> Option<Cow<'_, Line>> {
        let has_tiles = |line: &Line| {
            let Summary { log, standing } = &line.summary;
            let record = || Entry::of(self.row_of(line).ok()?).ok()?.record;
            (standing.rules, standing.seed) == (tiles.rules, tiles.seed)
                && !log.is_retry
                && record().is_none_or(|record| tiles.has_tiles_of(&record))
        };
        self.lines().filter(|line| has_tiles(line)).min_by_key(|line| line.summary.log.started)
    }

    /// The days whose daily game has been tried, the earliest first. Each says whether that was late.
    pub fn days(&self) -> Vec<(u64, bool)> {
        let slots = self.rows.iter().filter_map(|row| Slot::parse(row.name.strip_prefix("try:")?));
        let days = slots.filter_map(|slot| match slot {
            Slot::Daily(day) => Some((day, self.rows.first_try(slot)?.is_late)),
            _ => None,
        });
        let mut days = first_by(days.collect(), usize::MAX, |&(day, _)| [day, 0, 0]);
        days.dedup();
        days
    }
}
