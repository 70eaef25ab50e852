//! Writing a backup.

use super::backup::opening;
use super::database::{Database, DatabaseResult, Table};
use super::index::Listed;
use super::ranking::first_by;
use super::summary::Summary;
use super::transaction::Transaction;
use crate::engine::record::Record;
use std::cmp::Reverse;

/// 512 MB, less what JavaScript's longest string falls short of it.
const LONGEST_BACKUP: usize = (1 << 29) - 24;
const GAMES_PER_READ: usize = 200;

impl<D: Database> Transaction<'_, D> {
    /// Hands the text to `write` in pieces. Gives the number of games that are damaged, and so
    /// are left out or have lost their moves.
    pub(crate) async fn export(&self, mut write: impl FnMut(&str)) -> DatabaseResult<usize, D> {
        // Every summary goes. Past the limit the last replays stay behind: the oldest finished games'.
        let order = |Summary { log, standing }: &Summary| {
            (Reverse(u64::from(!standing.is_over)), u64::MAX - log.updated, 0, log.id)
        };
        let games = first_by(self.games().collect(), usize::MAX, &order);
        let rules: Vec<_> = games.iter().map(|game| game.summary.standing.rules).collect();
        let reviews = self.reviews().await?;
        let opening = opening(&self.notes.best, &reviews.games, &rules);
        let summaries: usize = games.iter().map(|game| game.summary.encode().len() + 1).sum();
        let mut room = LONGEST_BACKUP.saturating_sub(opening.len() + summaries);
        let mut damaged = self.index.unreadable.len() + reviews.unreadable.len();
        write(&opening);
        for games in games.chunks(GAMES_PER_READ) {
            let keys: Vec<String> =
                games.iter().map(|game| game.summary.log.id.to_string()).collect();
            let records = self.database.get(Table::Records, &keys).await?;
            for (Listed { summary, .. }, stored) in games.iter().zip(records) {
                let record = match self.pending(summary.log.id) {
                    Some(change) => change.as_ref().and_then(|(_, entry)| entry.record_text()),
                    None => stored,
                };
                let mut line = summary.encode();
                match record {
                    Some(record) if Record::decode(&record).is_err() => damaged += 1,
                    Some(record) if record.len() < room => {
                        room -= record.len() + 1;
                        line = format!("{line}.{record}");
                    }
                    _ => {}
                }
                line.push('\n');
                write(&line);
            }
        }
        Ok(damaged)
    }
}
