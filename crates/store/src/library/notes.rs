//! The facts that belong to no one game, as one row among the records.

use super::best_scores::BestScores;
use super::database::{Database, DatabaseResult, Table};
use super::facts::{Facts, Try};
use crate::save::deletions::Deletions;
use crate::save::kind::Slot;
use game2048_engine::daily::day_of;
use game2048_engine::envelope::{Reader, Writer, damaged};
use game2048_engine::error::Result;

pub(crate) const NOTES_KEY: &str = "notes";
const LOGGED_GAMES: usize = 32;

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
            (self.since, self.games) = (self.version, Vec::new());
        }
    }
}

/// Damaged notes start afresh: the games give most of them back.
pub(super) async fn load<D: Database>(database: &D) -> DatabaseResult<(Facts, ChangeLog), D> {
    let text = database.get(Table::Records, &[NOTES_KEY.into()]).await?.pop().flatten();
    Ok(text.and_then(|text| decode(&text).ok()).unwrap_or_default())
}

pub(super) fn encode(facts: &Facts, changes: &ChangeLog) -> String {
    let mut writer = Writer::of_version(3);
    facts.best.write(&mut writer);
    facts.deletions.write(&mut writer);
    writer.list(&facts.first_tries, |first, writer| {
        writer.text(&first.slot.to_string());
        writer.numbers(&[first.started, first.is_late.into()]);
    });
    writer.numbers(&[changes.version, changes.since]);
    writer.list(&changes.games, |&(id, version), writer| writer.numbers(&[id, version]));
    writer.finish()
}

fn decode(text: &str) -> Result<(Facts, ChangeLog)> {
    let reader = &mut Reader::open(text)?;
    let (best, deletions) = (BestScores::read(reader)?, Deletions::read(reader)?);
    let facts = Facts { best, deletions, first_tries: reader.list(read_try)?, ..Facts::default() };
    if reader.version() < 3 {
        return Ok((facts, ChangeLog::default()));
    }
    let [version, since] = reader.numbers()?;
    let games = reader.list(|reader| reader.numbers::<2>().map(Into::into))?;
    Ok((facts, ChangeLog { version, since, games }))
}

fn read_try(reader: &mut Reader) -> Result<Try> {
    if reader.version() < 3 {
        let [day, started] = reader.numbers()?;
        return Ok(Try { slot: Slot::Daily(day), started, is_late: day < day_of(started) });
    }
    let (slot, [started, is_late]) = (Slot::parse(&reader.text()?), reader.numbers()?);
    Ok(Try { slot: slot.ok_or_else(damaged)?, started, is_late: is_late > 0 })
}
