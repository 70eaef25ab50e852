//! What the library needs of IndexedDB: two tables of text, inside one transaction.

use crate::Error;

/// Summaries and records are apart, so listing 10,000 games reads no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    Summaries,
    Records,
}

pub(crate) type DatabaseResult<T, D> = Result<T, <D as Database>::Error>;

pub(crate) trait Database {
    type Error: From<Error>;

    /// One value for each key, `None` where there is none.
    async fn get(&self, table: Table, keys: &[String]) -> Result<Vec<Option<String>>, Self::Error>;
    async fn keys(&self, table: Table) -> Result<Vec<String>, Self::Error>;
    /// In the order of [`Self::keys`].
    async fn values(&self, table: Table) -> Result<Vec<String>, Self::Error>;
    /// `None` deletes. Like [`Self::clear`], it takes effect only if the transaction commits.
    fn put(&self, table: Table, key: &str, value: Option<&str>) -> Result<(), Self::Error>;
    fn clear(&self, table: Table) -> Result<(), Self::Error>;
}
