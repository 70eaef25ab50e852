//! The library's lists, as the package gives them.

use super::database::Database;
use super::index::Listed;
use super::ranking::{first_by, ranking};
use super::stats::{RawStats, stats};
use super::summary::Summary;
use super::transaction::Transaction;
use crate::engine::daily::day_of;
use crate::{Aid, Size};
use serde::Serialize;
use std::cmp::Reverse;

/// A game in a list.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RawListedGame {
    pub id: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "`${number}x${number}`"))]
    pub size: String,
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
        let is_wanted = |Summary { log, standing }: &Summary| {
            filter.over.is_none_or(|over| over == standing.is_over)
                && filter.daily.is_none_or(|daily| daily == (log.daily > 0))
        };
        let games = self.games().filter(|game| is_wanted(&game.summary)).collect();
        let order = |Summary { log, .. }: &Summary| {
            (Reverse(log.updated), u64::from(Some(log.id) != self.board_id), 0, log.id)
        };
        self.describe_all(first_by(games, filter.limit.unwrap_or(usize::MAX), &order))
    }

    pub(crate) fn ranking(&self, size: Option<Size>, assisted: bool) -> Vec<RawListedGame> {
        self.describe_all(ranking(self.games(), self.size_or_boards(size), assisted))
    }

    pub(crate) fn stats(&self, size: Option<Size>) -> RawStats {
        let summaries: Vec<&Summary> = self.games().map(|game| &game.summary).collect();
        // A day's game that was begun on a later day counts for no streak.
        let tries = self.notes.first_tries.iter().filter(|&&(day, started)| day == day_of(started));
        let days: Vec<u64> = tries.map(|&(day, _)| day).collect();
        stats(&summaries, self.size_or_boards(size), &days, day_of(self.now))
    }

    fn size_or_boards(&self, size: Option<Size>) -> Size {
        let on_board = self.request.tab.games.first().map(|entry| entry.summary.standing.size);
        size.or(on_board).unwrap_or(Size::CLASSIC)
    }

    fn describe_all(&self, games: Vec<&Listed>) -> Vec<RawListedGame> {
        games.into_iter().map(|game| self.describe(game)).collect()
    }

    fn describe(&self, Listed { summary, has_replay }: &Listed) -> RawListedGame {
        let Summary { log, standing } = summary;
        RawListedGame {
            id: log.id.to_string(),
            size: standing.size.to_string(),
            score: standing.score,
            tile: 1 << standing.top_rank,
            moves: standing.moves,
            won: standing.top_rank >= standing.size.goal_rank(),
            over: standing.is_over,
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
