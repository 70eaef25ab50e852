//! Finding the player's games on a friend's tiles.

use super::database::{Database, DatabaseResult};
use super::facts::Facts;
use super::game_row::Listed;
use super::journal::OLD_CHALLENGES;
use super::listing::RawListedGame;
use super::ranking::first_by;
use super::transaction::Transaction;
use crate::save::entry::Entry;
use crate::save::summary::Summary;
use game2048_engine::Aid;
use game2048_engine::challenge::Challenge;
use game2048_engine::daily::day_of;
use std::cmp::Reverse;

/// Only its moves show a game's tiles. An answer comes back long before this many more games.
const GAMES_SEARCHED: usize = 200;

impl<D: Database> Transaction<'_, D> {
    /// Each with its listing.
    async fn games_on(&self, tiles: &Challenge) -> DatabaseResult<Vec<(Listed, Entry)>, D> {
        let (all, day) = (self.games(), tiles.day(day_of(self.tab.now)));
        let games = all.iter().filter(|game| game.summary.standing.rules == tiles.rules);
        let is_known = |Summary { log, .. }: &Summary| {
            Some(log.daily) == day || log.challenge.as_ref().is_some_and(|it| it.seed == tiles.seed)
        };
        let order = |Listed { summary, .. }: &Listed| {
            (Reverse(is_known(summary).into()), u64::MAX - summary.log.updated, 0, summary.log.id)
        };
        let games = first_by(games.collect(), GAMES_SEARCHED, &order);
        let ids: Vec<u64> = games.iter().map(|game| game.summary.log.id).collect();
        let mut found = Vec::new();
        for (game, (stored, _)) in games.into_iter().zip(self.read_rows(&ids).await?) {
            let lines = &self.row(stored.id).unwrap_or(&stored).listed;
            let has_tiles = |entry: &Entry| match &entry.record {
                Some(record) => tiles.has_tiles_of(record),
                None => is_known(&entry.summary),
            };
            let line = lines.iter().find(|(line, entry)| *line == game.line && has_tiles(entry));
            found.extend(line.map(|(_, entry)| (game.clone(), entry.clone())));
        }
        Ok(found)
    }

    pub async fn first_try(&self, tiles: &Challenge) -> DatabaseResult<Option<RawListedGame>, D> {
        let games = self.games_on(tiles).await?.into_iter().map(|(game, _)| game);
        // If the first was deleted, no later one takes its place.
        let first = games
            .filter(|game| !game.summary.log.is_retry)
            .min_by_key(|game| game.summary.log.started);
        Ok(first.map(|game| self.describe(&game, self.board_line())))
    }

    /// Earlier releases kept a friend's record apart from the game that answers it.
    pub(super) async fn migrate_challenges(&mut self) -> DatabaseResult<(), D> {
        let records = self.tab.store.get(OLD_CHALLENGES).unwrap_or_default();
        self.old_challenges =
            records.split([' ']).filter_map(|text| Challenge::read(text).ok()).collect();
        for challenge in self.old_challenges.clone() {
            let mut games = self.games_on(&challenge).await?;
            games.iter_mut().for_each(|(_, entry)| self.add_old_challenge(entry));
            let entries = games.into_iter().map(|(_, entry)| entry);
            self.add(Facts::of(self.facts.deletions.clone(), entries)).await?;
        }
        Ok(())
    }

    pub(super) fn add_old_challenge(&self, Entry { summary, record, .. }: &mut Entry) {
        let answers =
            |challenge: &&Challenge| record.as_ref().is_some_and(|it| challenge.has_tiles_of(it));
        if summary.log.challenge.is_none()
            && summary.standing.aids.has(Aid::Seed)
            && let Some(challenge) = self.old_challenges.iter().find(answers)
        {
            summary.log.challenge = Some(challenge.clone());
            summary.log.revision += 1;
        }
    }
}
