//! What a player's games under one set of rules add up to.

use super::ranking::first_by;
use super::reviewed_game::ReviewedGame;
use crate::save::summary::Summary;
use game2048_engine::Rules;
use game2048_engine::tile::{rank_of, value_of};
use game2048_engine::verdict::{Reason, ReasonCounts};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;

const CHARTED_GAMES: usize = 30;
/// A fault's rate has changed once it is this many times what it was, or the other way round.
const CLEAR_CHANGE: f64 = 1.25;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RawStats {
    pub games: usize,
    pub finished: usize,
    pub time: u64,
    pub tiles: Vec<RawTileStats>,
    /// The latest finished games' scores, oldest first.
    pub scores: Vec<u64>,
    /// Of the latest finished games that were reviewed whole, oldest first.
    pub accuracies: Vec<f64>,
    /// The commonest fault in those games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<RawFaultStats>,
    pub streak: usize,
    pub longest_streak: usize,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct RawTileStats {
    pub tile: u64,
    pub games: usize,
    /// Of unassisted games alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fastest: Option<u64>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RawFaultStats {
    pub reason: &'static str,
    /// How often it came in 100 moves, in each of those games.
    pub rates: Vec<f64>,
    /// The later half of the games against the earlier half. A single game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trend: Option<&'static str>,
}

/// Tiles and the charts leave out autoplayed and loaded games, as the best score does.
/// `days` are those with a daily game, in order.
pub(super) fn stats(
    all: &[&Summary],
    reviews: &[ReviewedGame],
    rules: Rules,
    days: &[u64],
    today: u64,
) -> RawStats {
    let games: Vec<&Summary> =
        all.iter().copied().filter(|game| game.standing.rules == rules).collect();
    let own: Vec<&Summary> =
        games.iter().copied().filter(|game| game.standing.aids.allow_best()).collect();
    let goal_rank = rank_of(rules.goal()).unwrap_or(0);
    let top = own.iter().map(|game| game.standing.top_rank).fold(goal_rank, u8::max);
    let (streak, longest_streak) = streaks(days, today);
    // A review with no faults counted has its accuracy on another scale.
    let on_this_scale = reviews.iter().filter(|game| game.faults.is_some());
    let by_id: HashMap<u64, _> = on_this_scale.map(|game| (game.id, game)).collect();
    let review = |game: &Summary| {
        by_id.get(&game.log.id).copied().filter(|review| review.moves == game.standing.moves)
    };
    let reviewed: Vec<_> =
        latest(&own, &|game| review(game).is_some()).into_iter().filter_map(review).collect();
    RawStats {
        games: games.len(),
        finished: games.iter().filter(|game| game.standing.is_over).count(),
        time: games
            .iter()
            .map(|game| game.log.played)
            .fold(0, u64::saturating_add)
            .min((1 << 53) - 1),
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

/// The latest finished games that are wanted, oldest first.
fn latest<'a>(games: &[&'a Summary], is_wanted: &dyn Fn(&Summary) -> bool) -> Vec<&'a Summary> {
    let games = games.iter().copied().filter(|game| game.standing.is_over && is_wanted(game));
    let order = |game: &Summary| (Reverse(game.log.updated), u64::MAX - game.log.id, 0, 0);
    first_by(games.collect(), CHARTED_GAMES, &order).into_iter().rev().collect()
}

fn fault_stats(games: &[&ReviewedGame]) -> Option<RawFaultStats> {
    let count = |game: &ReviewedGame, reason| game.faults.unwrap_or_default().of(reason);
    let mut all = ReasonCounts::default();
    for reason in Reason::ALL {
        games.iter().for_each(|game| all.add(reason, count(game, reason)));
    }
    let reason = all.commonest()?;
    let rate = |game: &&ReviewedGame| 100.0 * count(game, reason) as f64 / game.moves.max(1) as f64;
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
    Some(RawFaultStats { reason: reason.name(), rates, trend: (half > 0).then_some(trend) })
}

fn tile_stats(games: &[&Summary], rank: u8) -> RawTileStats {
    let reached = || games.iter().filter(|game| game.standing.top_rank >= rank);
    let unassisted = reached().filter(|game| game.standing.aids.is_empty());
    let fastest = unassisted.filter_map(|game| game.log.splits.get(usize::from(rank) - 1)).min();
    RawTileStats { tile: value_of(rank), games: reached().count(), fastest: fastest.copied() }
}

/// The run of days that reaches today or yesterday, and the longest run. UTC may be a day ahead.
fn streaks(days: &[u64], today: u64) -> (usize, usize) {
    let (mut run, mut longest, mut last) = (0, 0, 0);
    for &day in days.iter().filter(|&&day| day <= today + 1) {
        run = if day == last + 1 { run + 1 } else { 1 };
        (longest, last) = (longest.max(run), day);
    }
    (if last + 1 >= today { run } else { 0 }, longest)
}

#[cfg(test)]
mod tests {
    use super::super::{game_row::Listed, ranking::ranking};
    use super::*;
    use crate::save::summary::{PlayLog, Standing};
    use game2048_engine::{Aid, Aids, Size};

    /// Each tile takes `score` milliseconds more than the one before.
    fn summary(score: u64, top_rank: u8, aid: Option<Aid>) -> Summary {
        let mut aids = Aids::default();
        aid.inspect(|&aid| aids.add(aid));
        let splits = (1..=u64::from(top_rank)).map(|rank| rank * score).collect();
        Summary {
            log: PlayLog { updated: 1000 - score, played: 10, splits, ..PlayLog::default() },
            standing: Standing {
                rules: Rules::new(Size::CLASSIC),
                aids,
                is_over: true,
                top_rank,
                score,
                moves: 1,
            },
        }
    }

    fn summaries() -> [Summary; 6] {
        let mut sprint = summary(800, 9, None);
        sprint.standing.rules = "4x4+seconds180".parse().unwrap();
        let mut small = summary(900, 9, None);
        small.standing.rules = "3x3".parse().unwrap();
        [
            summary(30, 9, None),
            summary(50, 11, None),
            summary(20, 12, Some(Aid::Undo)),
            summary(99, 15, Some(Aid::Autoplay)),
            small,
            sprint,
        ]
    }

    #[test]
    fn the_ranking_keeps_rules_and_assisted_games_apart() {
        let games = summaries().map(|summary| Listed { line: 0, summary, has_replay: true });
        let scores = |assisted| {
            let ranked = ranking(games.iter(), Rules::new(Size::CLASSIC), assisted);
            ranked.iter().map(|game| game.summary.standing.score).collect::<Vec<_>>()
        };
        assert_eq!((scores(false), scores(true)), (vec![50, 30], vec![99, 20]));
    }

    #[test]
    fn tiles_count_the_players_own_games_and_times_the_unassisted() {
        let stats = stats(&summaries().each_ref(), &[], Rules::new(Size::CLASSIC), &[], 0);
        let milestones: Vec<_> =
            stats.tiles.iter().map(|each| (each.tile, each.games, each.fastest)).collect();
        assert_eq!(
            milestones,
            [
                (256, 3, Some(240)),
                (512, 3, Some(270)),
                (1024, 2, Some(500)),
                (2048, 2, Some(550)),
                (4096, 1, None)
            ]
        );
        assert_eq!((stats.games, stats.time, stats.scores), (4, 40, vec![50, 30, 20]));
    }

    #[test]
    fn the_charts_follow_the_commonest_fault_and_leave_the_old_scale_out() {
        let found = |corner, merge| {
            let mut faults = ReasonCounts::default();
            for (reason, count) in
                [(Reason::Corner, corner), (Reason::Merge, merge), (Reason::Risk, 9)]
            {
                faults.add(reason, count);
            }
            Some(faults)
        };
        let (mut games, mut reviews) = (Vec::new(), Vec::new());
        for (id, faults) in (0..).zip([None, found(8, 1), found(2, 5)]) {
            let mut game = summary(100 - id, 8, None);
            (game.log.id, game.standing.moves) = (id, 200);
            games.push(game);
            reviews.push(ReviewedGame {
                id,
                moves: 200,
                accuracy_tenths: 500 + id,
                mistakes: vec![],
                faults,
            });
        }
        let stats =
            stats(&games.iter().collect::<Vec<_>>(), &reviews, Rules::new(Size::CLASSIC), &[], 0);
        assert_eq!(stats.accuracies, [50.1, 50.2]);
        let expected =
            RawFaultStats { reason: "corner", rates: vec![4.0, 1.0], trend: Some("rarer") };
        assert_eq!(stats.fault, Some(expected));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [10, 11, 12, 20, 21];
        assert_eq!([21, 22, 23].map(|today| streaks(&days, today)), [(2, 3), (2, 3), (0, 3)]);
    }
}
