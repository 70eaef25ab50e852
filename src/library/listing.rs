//! The library's lists, as the package gives them.

use super::database::{Database, DatabaseResult};
use super::index::Listed;
use super::ranking::{first_by, ranking};
use super::stats::{RawStats, stats};
use super::summary::Summary;
use super::transaction::Transaction;
use crate::engine::daily::day_of;
use crate::{Aid, Rules, Size};
use serde::Serialize;
use std::cmp::Reverse;

/// A game in a list.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RawListedGame {
    pub id: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "`${number}x${number}`"))]
    pub size: String,
    pub goal: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<u64>,
    pub score: u64,
    pub tile: u64,
    pub moves: u64,
    pub won: bool,
    pub over: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Aid[]"))]
    pub aids: Vec<&'static str>,
    pub started: u64,
    pub updated: u64,
    pub time: u64,
    /// A daily game's day, counted from 1970, or 0.
    pub day: u64,
    pub current: bool,
    pub replay: bool,
}

/// Which games to list.
#[derive(Debug, Default)]
pub(crate) struct GameFilter {
    pub over: Option<bool>,
    pub daily: Option<bool>,
    pub limit: Option<usize>,
}

impl<D: Database> Transaction<'_, D> {
    /// The most recently played first.
    pub(crate) fn list(&self, filter: &GameFilter) -> Vec<RawListedGame> {
        let is_wanted = |summary: &Summary| {
            filter.over.is_none_or(|over| over == summary.is_over(self.now))
                && filter.daily.is_none_or(|daily| daily == (summary.log.daily > 0))
        };
        let games = self.games().filter(|game| is_wanted(&game.summary)).collect();
        let order = |Summary { log, .. }: &Summary| {
            (Reverse(log.updated), u64::from(Some(log.id) != self.board_id), 0, log.id)
        };
        self.describe_all(first_by(games, filter.limit.unwrap_or(usize::MAX), &order))
    }

    pub(crate) fn ranking(&self, rules: Option<Rules>, assisted: bool) -> Vec<RawListedGame> {
        self.describe_all(ranking(self.games(), self.rules_or_boards(rules), assisted))
    }

    pub(crate) async fn stats(&self, rules: Option<Rules>) -> DatabaseResult<RawStats, D> {
        let reviews = self.reviews().await?.games;
        let summaries: Vec<&Summary> = self.games().map(|game| &game.summary).collect();
        // A day's game that was begun on a later day counts for no streak.
        let tries = self.notes.first_tries.iter().filter(|&&(day, started)| day == day_of(started));
        let days: Vec<u64> = tries.map(|&(day, _)| day).collect();
        Ok(stats(&summaries, &reviews, self.rules_or_boards(rules), &days, day_of(self.now)))
    }

    fn rules_or_boards(&self, rules: Option<Rules>) -> Rules {
        let on_board = self.request.tab.games.first().map(|entry| entry.summary.standing.rules);
        rules.or(on_board).unwrap_or(Rules::new(Size::CLASSIC))
    }

    fn describe_all(&self, games: Vec<&Listed>) -> Vec<RawListedGame> {
        games.into_iter().map(|game| self.describe(game)).collect()
    }

    fn describe(&self, Listed { summary, has_replay }: &Listed) -> RawListedGame {
        let Summary { log, standing } = summary;
        RawListedGame {
            id: log.id.to_string(),
            size: standing.rules.size().to_string(),
            goal: standing.rules.goal(),
            move_limit: standing.rules.move_limit(),
            time_limit: standing.rules.time_limit(),
            score: standing.score,
            tile: 1 << standing.top_rank,
            moves: standing.moves,
            won: standing.top_rank >= standing.rules.goal_rank,
            over: summary.is_over(self.now),
            aids: standing.aids.iter().map(Aid::name).collect(),
            started: log.started,
            updated: log.updated,
            time: log.played,
            day: log.daily,
            current: Some(log.id) == self.board_id,
            replay: *has_replay,
        }
    }
}
