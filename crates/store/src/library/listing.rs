//! The library's lists, as the package gives them.

use super::database::{Database, DatabaseResult};
use super::facts::has_moves_of;
use super::game_row::Listed;
use super::ranking::{first_by, ranking};
use super::stats::{RawStats, stats};
use super::transaction::Transaction;
use crate::save::kind::Slot;
use crate::save::summary::Summary;
use game2048_engine::daily::date_of;
use game2048_engine::tile::value_of;
use game2048_engine::{Aid, Rules, Size};
use serde::Serialize;
use std::cmp::Reverse;

/// A game in a list.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RawListedGame {
    pub id: String,
    pub kind: &'static str,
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
    pub aids: Vec<&'static str>,
    pub started: u64,
    pub updated: u64,
    pub time: u64,
    /// A daily game's date.
    pub daily: Option<String>,
    pub late: bool,
    pub retry: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RawChallenge>,
    pub current: bool,
    pub replay: bool,
}

#[derive(Debug, Serialize)]
pub struct RawChallenge {
    pub record: String,
    pub score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
}

/// Which games to list.
#[derive(Debug, Default)]
pub struct GameFilter {
    pub over: Option<bool>,
    pub daily: Option<bool>,
    pub limit: Option<usize>,
}

impl<D: Database> Transaction<'_, D> {
    /// The most recently played first.
    pub fn list(&self, filter: &GameFilter) -> Vec<RawListedGame> {
        let is_wanted = |Listed { summary, .. }: &&Listed| {
            filter.over.is_none_or(|over| over == summary.standing.is_over)
                && filter.daily.is_none_or(|daily| daily == (summary.log.daily > 0))
        };
        let (games, board) = (self.games(), self.board_line());
        let order = |Listed { summary: Summary { log, .. }, line, .. }: &Listed| {
            (Reverse(log.updated), u64::from(Some((log.id, *line)) != board), log.id, *line)
        };
        let limit = filter.limit.unwrap_or(usize::MAX);
        let games = first_by(games.iter().filter(is_wanted).collect(), limit, &order);
        games.into_iter().map(|game| self.describe(game, board)).collect()
    }

    /// The unassisted games, and the assisted ones.
    pub fn rankings(&self, rules: Option<Rules>) -> [Vec<RawListedGame>; 2] {
        let (games, board, rules) = (self.games(), self.board_line(), self.rules_or_boards(rules));
        let ranked = [false, true].map(|assisted| ranking(games.iter(), rules, assisted));
        ranked.map(|games| games.into_iter().map(|game| self.describe(game, board)).collect())
    }

    /// `today` is on the player's own calendar.
    pub async fn stats(&mut self, rules: Option<Rules>, today: u64) -> DatabaseResult<RawStats, D> {
        self.load_reviews().await?;
        let games = self.games();
        let summaries: Vec<&Summary> = games.iter().map(|game| &game.summary).collect();
        let in_time = self.facts.first_tries.iter().filter(|first| !first.is_late);
        let days = in_time.filter_map(|first| match &first.slot {
            Slot::Daily(day) => Some(day),
            _ => None,
        });
        let days = first_by(days.collect(), usize::MAX, &|&day| (Reverse(0), day, 0, 0));
        let days: Vec<u64> = days.into_iter().copied().collect();
        Ok(stats(&summaries, &self.facts.reviews, self.rules_or_boards(rules), &days, today))
    }

    fn rules_or_boards(&self, rules: Option<Rules>) -> Rules {
        let on_board = self.tab.request.games.first().map(|entry| entry.summary.standing.rules);
        rules.or(on_board).unwrap_or(Rules::new(Size::CLASSIC))
    }

    /// The id of the game on the board, and the number of its line.
    pub(super) fn board_line(&self) -> Option<(u64, u64)> {
        let board = self.tab.request.games.first()?;
        let kept = self.continuation(board, self.tab.request.heard)?;
        let mut listed = self.row(board.id())?.listed.iter();
        listed.find(|(_, line)| has_moves_of(line, &kept)).map(|(line, _)| (board.id(), *line))
    }

    pub(super) fn describe(&self, game: &Listed, board: Option<(u64, u64)>) -> RawListedGame {
        let summary @ Summary { log, standing } = &game.summary;
        RawListedGame {
            id: game.id(),
            kind: summary.kind(),
            size: standing.rules.size().to_string(),
            goal: standing.rules.goal(),
            move_limit: standing.rules.move_limit(),
            time_limit: standing.rules.time_limit(),
            score: standing.score,
            tile: value_of(standing.top_rank),
            moves: standing.moves,
            won: value_of(standing.top_rank) >= standing.rules.goal(),
            over: standing.is_over,
            aids: standing.aids.iter().map(Aid::name).collect(),
            started: log.started,
            updated: log.updated,
            time: log.played,
            daily: date_of(log.daily),
            late: log.is_late,
            retry: log.is_retry,
            challenge: log.challenge.as_ref().map(|challenge| RawChallenge {
                record: challenge.record.clone(),
                score: challenge.score,
                verdict: summary.verdict(),
            }),
            current: Some((log.id, game.line)) == board,
            replay: game.has_replay,
        }
    }
}
