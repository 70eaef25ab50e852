//! What a player's games under one set of rules add up to.

use super::reviewed_game::ReviewedGame;
use super::summary::Summary;
use crate::Rules;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

const CHARTED_GAMES: usize = 30;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    pub streak: usize,
    pub longest_streak: usize,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RawTileStats {
    pub tile: u64,
    pub games: usize,
    /// Of unassisted games alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fastest: Option<u64>,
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
    let top = own.iter().map(|game| game.standing.top_rank).fold(rules.goal_rank, u8::max);
    let (streak, longest_streak) = streaks(days, today);
    let accuracy_by_game: BTreeMap<_, _> =
        reviews.iter().map(|game| ((game.id, game.moves), game.accuracy_tenths)).collect();
    let accuracy =
        |game: &Summary| accuracy_by_game.get(&(game.log.id, game.standing.moves)).copied();
    RawStats {
        games: games.len(),
        finished: games.iter().filter(|game| game.standing.is_over).count(),
        time: games
            .iter()
            .map(|game| game.log.played)
            .fold(0, u64::saturating_add)
            .min((1 << 53) - 1),
        tiles: (rules.goal_rank.saturating_sub(3).max(1)..=top)
            .map(|rank| tile_stats(&own, rank))
            .collect(),
        scores: latest(&own, &|game| Some(game.standing.score)),
        accuracies: latest(&own, &accuracy)
            .into_iter()
            .map(|tenths| tenths as f64 / 10.0)
            .collect(),
        streak,
        longest_streak,
    }
}

/// A figure for each of the latest finished games that have one.
fn latest(games: &[&Summary], figure: &dyn Fn(&Summary) -> Option<u64>) -> Vec<u64> {
    let mut latest = BinaryHeap::new();
    for game in games.iter().filter(|game| game.standing.is_over) {
        latest.extend(figure(game).map(|figure| Reverse((game.log.updated, game.log.id, figure))));
        if latest.len() > CHARTED_GAMES {
            latest.pop();
        }
    }
    std::iter::from_fn(|| latest.pop()).map(|Reverse((_, _, figure))| figure).collect()
}

fn tile_stats(games: &[&Summary], rank: u8) -> RawTileStats {
    let reached = || games.iter().filter(|game| game.standing.top_rank >= rank);
    let unassisted = reached().filter(|game| game.standing.aids.is_empty());
    let fastest = unassisted.filter_map(|game| game.log.splits.get(usize::from(rank) - 1)).min();
    RawTileStats { tile: 1 << rank, games: reached().count(), fastest: fastest.copied() }
}

/// The run of days that reaches today or yesterday, and the longest run.
fn streaks(days: &[u64], today: u64) -> (usize, usize) {
    let (mut run, mut longest, mut last) = (0, 0, 0);
    for &day in days.iter().filter(|&&day| day <= today) {
        run = if day == last + 1 { run + 1 } else { 1 };
        (longest, last) = (longest.max(run), day);
    }
    (if last + 1 >= today { run } else { 0 }, longest)
}

#[cfg(test)]
mod tests {
    use super::super::{index::Listed, ranking::ranking};
    use super::*;
    use crate::library::summary::{PlayLog, Standing};
    use crate::{Aid, Aids, Size};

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
        let games = summaries().map(|summary| Listed { summary, has_replay: true });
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
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [10, 11, 12, 20, 21];
        assert_eq!([21, 22, 23].map(|today| streaks(&days, today)), [(2, 3), (2, 3), (0, 3)]);
    }
}
