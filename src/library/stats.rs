//! What a player's games on one board size add up to.

use crate::Size;
use crate::library::summary::Card;
use std::collections::BTreeSet;

const CHARTED_GAMES: usize = 30;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stats {
    pub games: usize,
    pub finished: usize,
    pub played: u64,
    pub milestones: Vec<Milestone>,
    /// The latest finished games' scores, oldest first.
    pub scores: Vec<u64>,
    pub streak: usize,
    pub longest_streak: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Milestone {
    pub tile: u64,
    pub games: usize,
    /// Of unassisted games alone.
    pub fastest: Option<u64>,
}

/// Tiles and the chart leave out autoplayed and loaded games, as the best score does.
pub(crate) fn stats(cards: &[Card], size: Size, today: u64) -> Stats {
    let games: Vec<&Card> = cards.iter().filter(|card| card.standing.size == size).collect();
    let own: Vec<&Card> =
        games.iter().copied().filter(|card| card.standing.aids.allow_best()).collect();
    let top = own.iter().map(|card| card.standing.top_rank).fold(size.goal_rank(), u8::max);
    let finished = own.iter().filter(|card| card.standing.is_over);
    let by_date: BTreeSet<_> =
        finished.map(|card| (card.log.updated, card.log.id, card.standing.score)).collect();
    let (streak, longest_streak) = streaks(cards, today);
    Stats {
        games: games.len(),
        finished: games.iter().filter(|card| card.standing.is_over).count(),
        played: games.iter().fold(0, |sum: u64, card| sum.saturating_add(card.log.played)),
        milestones: (size.goal_rank() - 3..=top).map(|rank| milestone(&own, rank)).collect(),
        scores: by_date
            .iter()
            .skip(by_date.len().saturating_sub(CHARTED_GAMES))
            .map(|game| game.2)
            .collect(),
        streak,
        longest_streak,
    }
}

fn milestone(games: &[&Card], rank: u8) -> Milestone {
    let reached = || games.iter().filter(|card| card.standing.top_rank >= rank);
    let unassisted = reached().filter(|card| card.standing.aids.is_empty());
    let fastest = unassisted.filter_map(|card| card.log.splits.get(usize::from(rank) - 1)).min();
    Milestone { tile: 1 << rank, games: reached().count(), fastest: fastest.copied() }
}

/// The run of days with a daily game that reaches today or yesterday, and the longest run.
fn streaks(cards: &[Card], today: u64) -> (usize, usize) {
    let days: BTreeSet<u64> =
        cards.iter().map(|card| card.log.daily).filter(|day| (1..=today).contains(day)).collect();
    let (mut run, mut longest, mut last) = (0, 0, 0);
    for day in days {
        run = if day == last + 1 { run + 1 } else { 1 };
        (longest, last) = (longest.max(run), day);
    }
    (if last + 1 >= today { run } else { 0 }, longest)
}

#[cfg(test)]
mod tests {
    use super::super::ranking::ranking;
    use super::*;
    use crate::library::summary::{Log, Standing};
    use crate::{Aid, Aids};

    /// Each tile takes `score` milliseconds more than the one before.
    fn card(score: u64, top_rank: u8, aid: Option<Aid>) -> Card {
        let mut aids = Aids::default();
        aid.inspect(|&aid| aids.add(aid));
        let splits = (1..=u64::from(top_rank)).map(|rank| rank * score).collect();
        Card {
            log: Log { updated: 1000 - score, played: 10, splits, ..Log::default() },
            standing: Standing {
                size: Size::CLASSIC,
                aids,
                is_over: true,
                top_rank,
                score,
                moves: 1,
            },
        }
    }

    fn cards() -> [Card; 5] {
        let mut small = card(900, 9, None);
        small.standing.size = Size::new(3, 3).unwrap();
        [
            card(30, 9, None),
            card(50, 11, None),
            card(20, 12, Some(Aid::Undo)),
            card(99, 15, Some(Aid::Autoplay)),
            small,
        ]
    }

    #[test]
    fn the_ranking_keeps_sizes_and_assisted_games_apart() {
        let cards = cards();
        let scores = |assisted| {
            ranking(&cards, Size::CLASSIC, assisted)
                .iter()
                .map(|card| card.standing.score)
                .collect::<Vec<_>>()
        };
        assert_eq!((scores(false), scores(true)), (vec![50, 30], vec![99, 20]));
    }

    #[test]
    fn tiles_count_the_players_own_games_and_times_the_unassisted() {
        let stats = stats(&cards(), Size::CLASSIC, 0);
        let milestones: Vec<_> =
            stats.milestones.iter().map(|each| (each.tile, each.games, each.fastest)).collect();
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
        assert_eq!((stats.games, stats.played, stats.scores), (4, 40, vec![50, 30, 20]));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let on = |daily| Card { log: Log { daily, ..Log::default() }, ..card(4, 2, None) };
        let cards = [10, 11, 12, 20, 21, 21, 0].map(on);
        assert_eq!([21, 22, 23].map(|today| streaks(&cards, today)), [(2, 3), (2, 3), (0, 3)]);
    }
}
