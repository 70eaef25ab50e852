//! What a player's games under one set of rules add up to.

use super::lines::Library;
use super::lists::{family_of, first_by};
use super::review::ReviewedGame;
use crate::entry::Summary;
use crate::values::LARGEST;
use game2048_engine::Rules;
use game2048_engine::tile::{rank_of, value_of};
use game2048_engine::verdict::{Reason, ReasonCounts};

const CHARTED_GAMES: usize = 30;
/// A fault's rate has changed once it is this many times what it was, or the other way round.
const CLEAR_CHANGE: f64 = 1.25;

#[derive(Debug, PartialEq)]
pub struct Stats {
    pub games: usize,
    pub finished: usize,
    pub time: u64,
    pub tiles: Vec<TileStats>,
    /// The latest finished games' scores, oldest first.
    pub scores: Vec<u64>,
    /// Of the latest finished games that were reviewed whole, oldest first.
    pub accuracies: Vec<f64>,
    /// The commonest fault in those games.
    pub fault: Option<FaultStats>,
    pub streak: usize,
    pub longest_streak: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TileStats {
    pub tile: u64,
    pub games: usize,
    /// Of unassisted games alone.
    pub fastest: Option<u64>,
}

#[derive(Debug, PartialEq)]
pub struct FaultStats {
    pub reason: &'static str,
    /// How often it came in 100 moves, in each of those games.
    pub rates: Vec<f64>,
    /// The later half of the games against the earlier half. A single game has none.
    pub trend: Option<&'static str>,
}

impl Library {
    /// `today` is on the player's own calendar.
    pub fn stats(&self, rules: Rules, today: u64) -> Stats {
        let lines = self.lines().filter(|line| line.summary.standing.rules == rules);
        let games = one_for_each_family(lines.map(|line| line.summary.clone()));
        let own: Vec<&Summary> =
            games.iter().filter(|game| game.standing.aids.allow_best()).collect();
        let goal_rank = rank_of(rules.goal()).unwrap_or(0);
        let top = own.iter().map(|game| game.standing.top_rank).fold(goal_rank, u8::max);
        // A review with no faults counted has its accuracy on another scale.
        let review = |game: &Summary| {
            self.review(game.log.id)
                .filter(|it| it.faults.is_some() && it.moves == game.standing.moves)
        };
        let reviewed: Vec<_> =
            latest(&own, &|game| review(game).is_some()).into_iter().filter_map(review).collect();
        let days = self.days().into_iter().filter_map(|(day, is_late)| (!is_late).then_some(day));
        let (streak, longest_streak) = streaks(days, today);
        Stats {
            games: games.len(),
            finished: games.iter().filter(|game| game.standing.is_over).count(),
            time: games
                .iter()
                .map(|game| game.log.played)
                .fold(0, u64::saturating_add)
                .min(LARGEST),
            tiles: (goal_rank.saturating_sub(3).max(1)..=top)
                .map(|rank| tile_stats(&own, rank))
                .collect(),
            scores: latest(&own, &|_| true).iter().map(|game| game.standing.score).collect(),
            accuracies: reviewed.iter().map(|game| game.accuracy_tenths as f64 / 10.0).collect(),
            fault: fault_stats(&reviewed),
            streak,
            longest_streak,
        }
    }
}

/// A game and its retries count once: as the first of them, with the most time and the largest tile.
fn one_for_each_family(all: impl Iterator<Item = Summary>) -> Vec<Summary> {
    let order = |game: &Summary| [family_of(game), game.log.started, game.log.updated];
    let mut games = Vec::<Summary>::new();
    for game in first_by(all.collect(), usize::MAX, order) {
        let Some(first) = games.last_mut().filter(|first| family_of(first) == family_of(&game))
        else {
            games.push(game);
            continue;
        };
        first.log.played = first.log.played.max(game.log.played);
        if game.standing.aids.allow_best() {
            first.standing.top_rank = first.standing.top_rank.max(game.standing.top_rank);
        }
    }
    games
}

/// The latest finished games that are wanted, oldest first.
fn latest<'a>(games: &[&'a Summary], is_wanted: &dyn Fn(&Summary) -> bool) -> Vec<&'a Summary> {
    let games = games.iter().copied().filter(|game| game.standing.is_over && is_wanted(game));
    let order = |game: &&Summary| [!game.log.updated, !game.log.id, 0];
    first_by(games.collect(), CHARTED_GAMES, order).into_iter().rev().collect()
}

fn fault_stats(games: &[ReviewedGame]) -> Option<FaultStats> {
    let count = |game: &ReviewedGame, reason| game.faults.unwrap_or_default().of(reason);
    let mut all = ReasonCounts::default();
    for reason in Reason::ALL {
        games.iter().for_each(|game| all.add(reason, count(game, reason)));
    }
    let reason = all.commonest()?;
    let rate = |game: &ReviewedGame| 100.0 * count(game, reason) as f64 / game.moves.max(1) as f64;
    let rates: Vec<f64> = games.iter().map(rate).collect();
    let half = rates.len() / 2;
    let earlier: f64 = rates[..half].iter().sum();
    let later: f64 = rates[rates.len() - half..].iter().sum();
    let trend = if later * CLEAR_CHANGE < earlier {
        "rarer"
    } else if earlier * CLEAR_CHANGE < later {
        "commoner"
    } else {
        "steady"
    };
    Some(FaultStats { reason: reason.name(), rates, trend: (half > 0).then_some(trend) })
}

fn tile_stats(games: &[&Summary], rank: u8) -> TileStats {
    let reached = || games.iter().filter(|game| game.standing.top_rank >= rank);
    let unassisted = reached().filter(|game| game.standing.aids.is_empty());
    let fastest = unassisted.filter_map(|game| game.log.splits.get(usize::from(rank) - 1)).min();
    TileStats { tile: value_of(rank), games: reached().count(), fastest: fastest.copied() }
}

/// The run of days that reaches today or yesterday, and the longest run. A friend may be a day
/// ahead, and their game breaks no run.
fn streaks(days: impl Iterator<Item = u64>, today: u64) -> (usize, usize) {
    let (mut run, mut current, mut longest, mut last) = (0, 0, 0, 0);
    for day in days.filter(|&day| day <= today + 1) {
        run = if day == last + 1 { run + 1 } else { 1 };
        longest = longest.max(run);
        if day + 1 >= today {
            current = current.max(run);
        }
        last = day;
    }
    (current, longest)
}
