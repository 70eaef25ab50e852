//! Writing a backup.

use super::backup_line::{self, PREFERENCES};
use super::database::{Database, DatabaseResult};
use super::game_row::Listed;
use super::ranking::first_by;
use super::transaction::Transaction;
use crate::save::entry::Entry;
use crate::save::save_store::LAST_SLOT;
use crate::save::summary::Summary;
use std::cmp::Reverse;

/// 512 MB, less what JavaScript's longest string falls short of it.
const LONGEST_BACKUP: usize = (1 << 29) - 24;
const GAMES_PER_READ: usize = 200;

impl<D: Database> Transaction<'_, D> {
    /// Hands the text to `write` in pieces. Gives the number of games that are damaged, and so
    /// are left out or have lost their moves.
    pub async fn export(&mut self, mut write: impl FnMut(&str)) -> DatabaseResult<usize, D> {
        let mut damaged = self.load_reviews().await?.unreadable.len();
        let is_lost = |id: u64| self.row(id).is_none_or(|row| row.listed.is_empty());
        damaged +=
            self.index.games.iter().filter(|(id, all)| all.is_empty() && is_lost(**id)).count();
        // Every summary goes. Past the limit the last replays stay behind: the oldest finished games'.
        let order = |Listed { summary: Summary { log, standing }, line, .. }: &Listed| {
            (Reverse(u64::from(!standing.is_over)), u64::MAX - log.updated, log.id, *line)
        };
        let all = self.games();
        let games = first_by(all.iter().collect(), usize::MAX, &order);
        let opening = backup_line::opening(&self.facts, &self.site_lines(), games.len());
        let summaries: usize = games.iter().map(|game| game.summary.encode().len() + 1).sum();
        let mut room = LONGEST_BACKUP.saturating_sub(opening.len() + summaries);
        write(&opening);
        for games in games.chunks(GAMES_PER_READ) {
            let ids: Vec<u64> = games.iter().map(|game| game.summary.log.id).collect();
            for (game, (stored, lines)) in games.iter().zip(self.read_rows(&ids).await?) {
                let row = self.row(stored.id).unwrap_or(&stored);
                let found = row.listed.iter().find(|(line, _)| *line == game.line);
                let bare = Entry { summary: game.summary.clone(), record: None, given_up: vec![] };
                let mut entry = found.map_or_else(|| bare.clone(), |(_, entry)| entry.clone());
                entry.given_up = match self.row(stored.id) {
                    Some(_) => self.facts.given_up_in(stored.id),
                    None => lines.into_iter().flat_map(|line| line.given_up).collect(),
                };
                damaged += usize::from(row.is_damaged && entry.record.is_none());
                let line = Some(entry.encode()).filter(|line| line.len() < room);
                room -= line.as_ref().map_or(0, String::len);
                write(&(line.unwrap_or_else(|| bare.encode()) + "\n"));
            }
        }
        Ok(damaged)
    }

    /// What only `localStorage` knows: each slot's game, the last used first, and the site's keys.
    fn site_lines(&self) -> Vec<String> {
        let (store, mut lines) = (self.tab.store, Vec::new());
        for (slot, key) in store.slots() {
            if let Some(entry) = self.game_at(&key).filter(|entry| entry.was_played()) {
                let is_last = store.get(LAST_SLOT) == Some(slot.to_string());
                lines.insert(
                    if is_last { 0 } else { lines.len() },
                    backup_line::slot(slot, entry.id()),
                );
            }
        }
        for start in PREFERENCES {
            for name in store.names_after(start).iter().map(|rest| format!("{start}{rest}")) {
                lines.extend(store.get(&name).map(|value| backup_line::preference(&name, &value)));
            }
        }
        lines
    }
}
