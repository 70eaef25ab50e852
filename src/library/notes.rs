//! All that the library knows besides its games. It is one row among the records, where an older
//! release that shares the database passes it over.

use super::best_scores::BestScores;
use super::database::{Database, DatabaseResult, Table};
use super::deletions::Deletions;
use super::summary::Summary;
use crate::ErrorKind;
use crate::engine::error::Result;
use crate::format::envelope::{Reader, Writer};

pub(crate) const NOTES_KEY: &str = "notes";
const LOGGED_GAMES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub best: BestScores,
    pub deletions: Deletions,
    /// Each day whose daily game was played, and when its first try started.
    pub first_tries: Vec<(u64, u64)>,
    /// The id of the game that was last on a board, or 0.
    pub latest: u64,
    pub changes: ChangeLog,
}

/// Which games changed lately, so that a tab can update its index without reading every summary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ChangeLog {
    /// Rises with every write. 0 is a library that has no log.
    pub version: u64,
    /// The log holds every change after this version.
    since: u64,
    /// Each game's id, with the version that last changed it. The oldest is first.
    games: Vec<(u64, u64)>,
}

impl ChangeLog {
    /// The games that changed after a version, if the log goes back that far.
    pub(super) fn after(&self, known: u64) -> Option<Vec<u64>> {
        let changed = self.games.iter().filter(|game| game.1 > known).map(|game| game.0);
        (known > 0 && (self.since..=self.version).contains(&known)).then(|| changed.collect())
    }

    /// Versions follow the clock, so that a database that is made anew repeats none.
    pub(super) fn add(&mut self, ids: &[u64], now: u64) {
        let is_new = self.version == 0;
        self.version = now.max(self.version + 1);
        self.games.retain(|game| !ids.contains(&game.0));
        self.games.extend(ids.iter().map(|&id| (id, self.version)));
        let forgotten = self.games.drain(..self.games.len().saturating_sub(LOGGED_GAMES));
        self.since = forgotten.map(|game| game.1).fold(self.since, u64::max);
        if is_new {
            self.forget_all();
        }
    }

    pub(super) fn forget_all(&mut self) {
        self.since = self.version;
        self.games.clear();
    }
}

impl Notes {
    /// Damaged notes start afresh: the games give most of them back.
    pub(super) async fn load<D: Database>(database: &D) -> DatabaseResult<Self, D> {
        let text = database.get(Table::Records, &[NOTES_KEY.into()]).await?.pop().flatten();
        match text.as_deref().map(Self::decode) {
            Some(Err(error)) if error.kind() == ErrorKind::Newer => Err(error.into()),
            found => Ok(found.and_then(Result::ok).unwrap_or_default()),
        }
    }

    /// Keeps what must outlive a game: its score, if that is a best, and its day.
    pub(super) fn take_note_of(&mut self, Summary { log, standing }: &Summary) {
        self.best.raise(standing.rules, standing.earned());
        if log.daily > 0 {
            self.add_try(log.daily, log.started);
        }
    }

    /// Notes a try at a day's game, and gives when that day's first try started.
    pub(super) fn add_try(&mut self, day: u64, started: u64) -> u64 {
        let at =
            self.first_tries.binary_search_by_key(&day, |&(day, _)| day).unwrap_or_else(|at| {
                self.first_tries.insert(at, (day, started));
                at
            });
        let first = &mut self.first_tries[at].1;
        *first = started.min(*first);
        *first
    }

    pub(super) fn encode(&self) -> String {
        let pair =
            |&(first, second): &(u64, u64), writer: &mut Writer| writer.numbers(&[first, second]);
        let mut writer = Writer::new();
        self.best.write(&mut writer);
        self.deletions.write(&mut writer);
        writer.list(&self.first_tries, pair);
        writer.numbers(&[self.latest, self.changes.version, self.changes.since]);
        writer.list(&self.changes.games, pair);
        writer.finish()
    }

    fn decode(text: &str) -> Result<Self> {
        let pair = |reader: &mut Reader| Ok((reader.number()?, reader.number()?));
        let reader = &mut Reader::open(text)?;
        Ok(Self {
            best: BestScores::read(reader)?,
            deletions: Deletions::read(reader)?,
            first_tries: reader.list(pair)?,
            latest: reader.number()?,
            changes: ChangeLog {
                version: reader.number()?,
                since: reader.number()?,
                games: reader.list(pair)?,
            },
        })
    }
}
