//! Every stored game's summary, kept in memory from one transaction to the next.

use super::database::{Database, DatabaseResult, Table};
use super::notes::{ChangeLog, NOTES_KEY};
use super::summary::{Family, Summary};
use crate::engine::digits::whole_number;
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub summary: Summary,
    pub has_replay: bool,
}

#[derive(Default)]
pub(crate) struct Index {
    /// The version of the database that this reflects.
    pub(super) version: u64,
    pub(super) games: HashMap<u64, Listed>,
    families: HashMap<Family, Vec<u64>>,
    /// Ids whose summary is damaged or from a newer version. They are left as they are.
    pub(super) unreadable: Vec<u64>,
}

impl Index {
    /// Reads what has changed since the last time. True if that meant reading everything.
    pub(super) async fn refresh<D: Database>(
        &mut self,
        database: &D,
        log: &ChangeLog,
    ) -> DatabaseResult<bool, D> {
        let changed = log.after(std::mem::take(&mut self.version));
        match &changed {
            Some(ids) => self.read_some(database, ids).await?,
            None => self.read_all(database).await?,
        }
        self.version = log.version;
        Ok(changed.is_none())
    }

    async fn read_some<D: Database>(&mut self, database: &D, ids: &[u64]) -> DatabaseResult<(), D> {
        let keys: Vec<String> = ids.iter().map(u64::to_string).collect();
        let summaries = database.get(Table::Summaries, &keys).await?;
        let records = database.get(Table::Records, &keys).await?;
        for ((&id, summary), record) in ids.iter().zip(summaries).zip(records) {
            self.remove(id);
            summary.inspect(|text| self.add_stored(id, text, record.is_some()));
        }
        Ok(())
    }

    async fn read_all<D: Database>(&mut self, database: &D) -> DatabaseResult<(), D> {
        *self = Self::default();
        let keys = database.keys(Table::Summaries).await?;
        for (key, text) in keys.iter().zip(database.values(Table::Summaries).await?) {
            whole_number(key).inspect(|&id| self.add_stored(id, &text, false));
        }
        for key in database.keys(Table::Records).await?.iter().filter(|&key| key != NOTES_KEY) {
            if let Some(game) = whole_number(key).and_then(|id| self.games.get_mut(&id)) {
                game.has_replay = true;
            }
        }
        Ok(())
    }

    fn add_stored(&mut self, id: u64, text: &str, has_replay: bool) {
        match Summary::decode(text) {
            Ok(summary) if summary.log.id == id => self.add(Listed { summary, has_replay }),
            _ => self.unreadable.push(id),
        }
    }

    pub(super) fn add(&mut self, game: Listed) {
        let id = game.summary.log.id;
        self.families.entry(game.summary.family()).or_default().push(id);
        self.games.insert(id, game);
    }

    pub(super) fn remove(&mut self, id: u64) {
        self.unreadable.retain(|&other| other != id);
        if let Some(game) = self.games.remove(&id)
            && let Some(family) = self.families.get_mut(&game.summary.family())
        {
            family.retain(|&other| other != id);
        }
    }

    pub(super) fn family(&self, family: Family) -> &[u64] {
        self.families.get(&family).map_or(&[], Vec::as_slice)
    }
}
