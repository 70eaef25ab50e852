//! For tests: a database in memory, and the few lines of `www/library/` that join it to a session.

use super::database::{Database, Table};
use super::index::Index;
use super::journal::JournalUpdate;
use super::transaction::{Tab, Transaction};
use crate::save::messages::Reply;
use game2048_engine::envelope::damaged;
use game2048_engine::error::{Error, Result};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

#[derive(Default)]
pub(crate) struct MemoryDatabase {
    pub rows: RefCell<BTreeMap<(Table, String), String>>,
    /// Whether every transaction fails as it commits.
    pub is_failing: Cell<bool>,
}

impl MemoryDatabase {
    pub(crate) fn table(&self, table: Table) -> Vec<(String, String)> {
        let rows = self.rows.borrow();
        rows.iter()
            .filter(|((own, _), _)| *own == table)
            .map(|((_, key), value)| (key.clone(), value.clone()))
            .collect()
    }
}

impl Database for MemoryDatabase {
    type Error = Error;

    async fn get(&self, table: Table, keys: &[String]) -> Result<Vec<Option<String>>> {
        Ok(keys.iter().map(|key| self.rows.borrow().get(&(table, key.clone())).cloned()).collect())
    }

    async fn keys(&self, table: Table) -> Result<Vec<String>> {
        Ok(self.table(table).into_iter().map(|(key, _)| key).collect())
    }

    async fn values(&self, table: Table) -> Result<Vec<String>> {
        Ok(self.table(table).into_iter().map(|(_, value)| value).collect())
    }

    fn put(&self, table: Table, key: &str, value: Option<&str>) -> Result<()> {
        match value {
            Some(value) => self.rows.borrow_mut().insert((table, key.into()), value.into()),
            None => self.rows.borrow_mut().remove(&(table, key.into())),
        };
        Ok(())
    }

    fn clear(&self, table: Table) -> Result<()> {
        self.rows.borrow_mut().retain(|(own, _), _| *own != table);
        Ok(())
    }
}

fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a database in memory never waits"),
    }
}

/// One tab's hold on the library.
#[derive(Default)]
pub(crate) struct Library(Index);

impl Library {
    pub(crate) fn read<T>(
        &mut self,
        database: &MemoryDatabase,
        tab: Tab<'_>,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<T>,
    ) -> Result<T> {
        finish(async { work(&mut Transaction::begin(database, &mut self.0, tab).await?).await })
    }

    pub(crate) fn write(
        &mut self,
        database: &MemoryDatabase,
        tab: Tab<'_>,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<()>,
    ) -> Result<(JournalUpdate, Reply)> {
        let before = database.rows.borrow().clone();
        let answer = finish(async {
            let mut transaction = Transaction::begin(database, &mut self.0, tab).await?;
            work(&mut transaction).await?;
            let answer = transaction.commit().await?;
            if database.is_failing.get() { Err(damaged()) } else { Ok(answer) }
        });
        if answer.is_err() {
            (self.0, *database.rows.borrow_mut()) = (Index::default(), before);
        }
        answer
    }
}
