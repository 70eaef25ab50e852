//! A set of rows, and the join. It is commutative, associative and idempotent, so it does not
//! matter in what order, or how often, tabs, crashes and backups bring their copies.

use crate::row::{Row, State, name_in};
use crate::version::Version;
use game2048_engine::envelope::{Writer, crc32};

/// The row whose date says when everything was last cleared.
pub(crate) const CLEARED: &str = "cleared";

/// `HashMap` would add kilobytes to each download. With these, 100,000 rows are still quick.
pub(crate) const BUCKETS: usize = 1024;

/// No row in it covers another. Rows of one name that were made apart are _siblings_.
#[derive(Clone)]
pub struct Rows {
    buckets: Vec<Vec<Row>>,
    cleared: u64,
}

pub(crate) fn bucket_of(name: &str) -> usize {
    crc32(name.as_bytes()) as usize % BUCKETS
}

impl Default for Rows {
    fn default() -> Self {
        Self { buckets: (0..BUCKETS).map(|_| Vec::new()).collect(), cleared: 0 }
    }
}

impl Rows {
    /// Takes a row in, and gives those that are now covered. That is the row itself if it is old news.
    pub(crate) fn join(&mut self, row: Row) -> Vec<Row> {
        let is_old =
            row.date <= self.cleared || self.named(&row.name).any(|known| known.covers(&row));
        if is_old {
            return vec![row];
        }
        let mut covered = Vec::new();
        if row.name == CLEARED {
            self.cleared = row.date;
            covered = self.remove(&|known| known.date <= row.date);
        }
        let bucket = &mut self.buckets[bucket_of(&row.name)];
        move_rows(bucket, &mut covered, &|known| row.covers(known));
        bucket.push(row);
        covered
    }

    /// When everything was last cleared, or 0. No row is that old.
    pub(crate) fn cleared(&self) -> u64 {
        self.cleared
    }

    pub(crate) fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Row> + Clone {
        self.buckets[bucket_of(name)].iter().filter(move |row| row.name == name)
    }

    /// The same without deletions.
    pub(crate) fn live<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Row> + Clone {
        self.named(name).filter(|row| row.state != State::Deletion)
    }

    /// The row with this [key](Row::key).
    pub(crate) fn find(&mut self, key: &str) -> Option<&mut Row> {
        let name = name_in(key);
        self.buckets[bucket_of(name)].iter_mut().find(|row| row.name == name && row.key() == key)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Row> {
        self.buckets.iter().flatten()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.buckets.iter_mut().flatten()
    }

    pub(crate) fn remove(&mut self, goes: &dyn Fn(&Row) -> bool) -> Vec<Row> {
        let mut removed = Vec::new();
        for bucket in &mut self.buckets {
            move_rows(bucket, &mut removed, goes);
        }
        removed
    }

    /// The date for a new row of this name, though the clock may have been set back.
    pub(crate) fn date_for(&self, name: &str, now: u64) -> u64 {
        self.named(name).fold(now.max(self.cleared + 1), |date, row| date.max(row.date))
    }

    /// A row that covers every one of its name, by a writer who has not written before.
    pub(crate) fn replacement(
        &self,
        name: &str,
        (writer, now): (u64, u64),
        state: State,
        body: &dyn Fn(&mut Writer),
    ) -> Row {
        let mut version = Version::of(writer, 1);
        for row in self.named(name) {
            version.merge(&row.version);
        }
        Row::new(name, self.date_for(name, now), version, state, body)
    }
}

fn move_rows(from: &mut Vec<Row>, to: &mut Vec<Row>, moves: &dyn Fn(&Row) -> bool) {
    for at in (0..from.len()).rev() {
        if moves(&from[at]) {
            to.push(from.swap_remove(at));
        }
    }
}
