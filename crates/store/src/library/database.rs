//! What the library needs of IndexedDB: three tables of text, inside one transaction.

use game2048_engine::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Cards,
    Records,
    /// What boards have copied from the journal, which reaches the disk late.
    Checkpoints,
}

pub(crate) type DatabaseResult<T, D> = Result<T, <D as Database>::Error>;

#[expect(async_fn_in_trait, reason = "it runs on one thread")]
pub trait Database {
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
