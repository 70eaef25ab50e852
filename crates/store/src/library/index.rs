//! Every stored game's card, kept in memory from one transaction to the next.

use super::database::{Database, DatabaseResult, Table};
use super::game_row::{Listed, read_card};
use super::notes::ChangeLog;
use game2048_engine::digits::whole_number;
use std::collections::HashMap;

#[derive(Default)]
pub struct Index {
    /// The version of the database that this reflects.
    pub(super) version: u64,
    /// A game whose card is damaged has nothing to list.
    pub(super) games: HashMap<u64, Vec<Listed>>,
}

impl Index {
    /// Reads what has changed since the last time. True if that meant reading everything.
    pub(super) async fn refresh<D: Database>(
        &mut self,
        database: &D,
        log: &ChangeLog,
    ) -> DatabaseResult<bool, D> {
        let changed = log.after(std::mem::take(&mut self.version));
        if let Some(ids) = &changed {
            let keys: Vec<String> = ids.iter().map(u64::to_string).collect();
            let cards = database.get(Table::Cards, &keys).await?;
            let records = database.get(Table::Records, &keys).await?;
            for ((&id, card), record) in ids.iter().zip(cards).zip(records) {
                self.set(id, card.as_deref(), record.is_some());
            }
        } else {
            self.read_all(database).await?;
        }
        self.version = log.version;
        Ok(changed.is_none())
    }

    async fn read_all<D: Database>(&mut self, database: &D) -> DatabaseResult<(), D> {
        self.games.clear();
        let keys = database.keys(Table::Cards).await?;
        for (key, card) in keys.iter().zip(database.values(Table::Cards).await?) {
            whole_number(key).inspect(|&id| self.set(id, Some(&card), false));
        }
        for key in database.keys(Table::Records).await? {
            let lines = whole_number(&key).and_then(|id| self.games.get_mut(&id));
            lines.into_iter().flatten().for_each(|line| line.has_replay = true);
        }
        Ok(())
    }

    pub(super) fn set(&mut self, id: u64, card: Option<&str>, has_replay: bool) {
        match card {
            Some(card) => self.games.insert(id, read_card(id, card, has_replay)),
            None => self.games.remove(&id),
        };
    }
}
