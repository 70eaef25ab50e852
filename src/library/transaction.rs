//! The library during one database transaction. It begins by taking in the tab's own games, so
//! every call sees one collection. Changes wait in memory until `commit`, which a read leaves out.

use super::database::{Database, DatabaseResult, Table};
use super::entry::Entry;
use super::index::{Index, Listed};
use super::notes::{NOTES_KEY, Notes};
use super::summary::Summary;
use super::sync::{Filed, SyncReport, SyncRequest, TabReport};
use crate::engine::digits::whole_number;
use crate::engine::error::{Error, error_enum, excerpt};
use crate::engine::record::Record;

/// How many replays go at once when the disk is full.
const REPLAYS_DROPPED: usize = 4;

error_enum! {
    /// What the library cannot give.
    LibraryError {
        NoSuchGame { id: String } => Invalid, "no-such-game", "The library has no game \"{id}\".";
        NoReplay => Invalid, "no-replay", "This game's moves were dropped to make room.";
    }
}

/// A game that is to be written, with its summary as a list shows it, or `None` for one to delete.
type Change = Option<(Listed, Entry)>;

pub(crate) struct Transaction<'a, D> {
    pub(super) database: &'a D,
    pub(super) index: &'a mut Index,
    pub(super) notes: Notes,
    pub(super) request: &'a SyncRequest,
    pub(super) now: u64,
    /// The id under which the game on the board is listed.
    pub(super) board_id: Option<u64>,
    pub(super) has_import: bool,
    stored_notes: Notes,
    changes: Vec<(u64, Change)>,
    filed: Vec<Filed>,
    lost: Option<Entry>,
}

impl<'a, D: Database> Transaction<'a, D> {
    /// If the database does not commit afterwards, `index` must be replaced by an empty one.
    pub(crate) async fn begin(
        database: &'a D,
        index: &'a mut Index,
        request: &'a SyncRequest,
        now: u64,
    ) -> DatabaseResult<Self, D> {
        let stored_notes = Notes::load(database).await?;
        let mut notes = stored_notes.clone();
        if index.refresh(database, &notes.changes).await? {
            index.games.values().for_each(|game| notes.take_note_of(&game.summary));
        }
        if request.deletions.version > notes.deletions.version {
            notes.deletions = request.deletions.clone();
        }
        // Best scores from before everything was cleared are void.
        if request.deletions.cleared_at >= notes.deletions.cleared_at {
            notes.best.raise_all(&request.best);
        }
        if let Some(entry) = request.tab.games.first()
            && request.tab.cleared_at >= notes.deletions.cleared_at
        {
            notes.best.raise(entry.summary.standing.rules, request.tab.best);
        }
        let (changes, filed) = (Vec::new(), Vec::new());
        let mut library = Self {
            database,
            index,
            notes,
            request,
            now,
            board_id: None,
            has_import: false,
            stored_notes,
            changes,
            filed,
            lost: None,
        };
        library.take_in_tab().await?;
        library.lost = library.lost_game().await?;
        if request.tab.is_current {
            library.notes.latest = library.board_id.unwrap_or(0);
        }
        Ok(library)
    }

    /// Taking the tab's games in again, after a change, finds what that change means for them.
    pub(super) async fn take_in_tab(&mut self) -> DatabaseResult<(), D> {
        self.filed.clear();
        for (at, entry) in self.request.tab.games.iter().enumerate() {
            let (filed, id) = self.file(entry).await?;
            self.filed.push(filed);
            if at == 0 {
                self.board_id = id;
            }
        }
        Ok(())
    }

    /// The game that was last on a board, if it is later than all that the tab found on opening.
    async fn lost_game(&self) -> DatabaseResult<Option<Entry>, D> {
        let tab = &self.request.tab;
        if !tab.is_opening {
            return Ok(None);
        }
        let found = tab.games.iter().skip(tab.is_new.into());
        let date = found.map(|entry| entry.summary.log.updated).fold(0, u64::max);
        let is_lost = |entry: &Entry| {
            entry.summary.log.updated > date && self.filed.iter().all(|game| game.id != entry.id())
        };
        Ok(self.entry(self.notes.latest).await?.filter(is_lost))
    }

    pub(crate) fn commit(mut self) -> DatabaseResult<SyncReport, D> {
        let ids: Vec<u64> = self.changes.iter().map(|(id, _)| *id).collect();
        for (id, change) in self.changes {
            let entry = change.as_ref().map(|(_, entry)| entry);
            let (summary, record) =
                (entry.map(|entry| entry.summary.encode()), entry.and_then(Entry::record_text));
            self.database.put(Table::Summaries, &id.to_string(), summary.as_deref())?;
            self.database.put(Table::Records, &id.to_string(), record.as_deref())?;
            self.index.remove(id);
            change.into_iter().for_each(|(listed, _)| self.index.add(listed));
        }
        if !ids.is_empty() || self.notes != self.stored_notes {
            self.notes.changes.add(&ids, self.now);
            self.index.version = self.notes.changes.version;
            self.database.put(Table::Records, NOTES_KEY, Some(&self.notes.encode()))?;
        }
        let Notes { best, deletions, .. } = self.notes;
        let request = &self.request.tab;
        let tab = TabReport {
            games: self.filed,
            best: request.games.first().map_or(0, |entry| best.of(entry.summary.standing.rules)),
            deletions,
            is_recovery: request.is_opening,
            has_import: self.has_import,
            lost: self.lost,
        };
        Ok(SyncReport { tab, best })
    }

    /// Deletes one game, with its review. It need not be readable.
    pub(crate) async fn remove(&mut self, id: &str) -> DatabaseResult<(), D> {
        let number = whole_number(id).filter(|&id| self.has(id)).ok_or_else(|| no_such_game(id))?;
        if let Some(log) = self.listed(number).map(|game| game.summary.log.clone()) {
            self.notes.deletions.add(&log, self.now);
        }
        self.change(number, None);
        self.change_reviews(|reviews| reviews.games.retain(|game| game.id != number)).await?;
        self.lost.take_if(|lost| lost.id() == number);
        self.take_in_tab().await?;
        // A tab may know the game by the id that it had before it forked.
        for (entry, filed) in self.request.tab.games.iter().zip(&self.filed) {
            if filed.is_deleted && !self.notes.deletions.has_game(&entry.summary.log) {
                self.notes.deletions.add(&entry.summary.log, self.now);
            }
        }
        Ok(())
    }

    /// Deletes every game and best score.
    pub(crate) async fn clear(&mut self) -> DatabaseResult<(), D> {
        let latest = self
            .request
            .tab
            .games
            .iter()
            .map(|entry| entry.summary.log.updated)
            .fold(self.now, u64::max);
        let mut deletions = std::mem::take(&mut self.notes).deletions;
        deletions.clear_all(latest);
        self.notes.deletions = deletions;
        (*self.index, self.changes, self.lost) = Default::default();
        self.database.clear(Table::Summaries)?;
        self.database.clear(Table::Records)?;
        self.take_in_tab().await
    }

    /// Makes room on a full disk, and gives whether it could. It commits by itself, with none of
    /// the tab's games, since those are what did not fit.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn drop_oldest_replays(self) -> DatabaseResult<bool, D> {
        let is_held = |id: u64| self.request.tab.games.iter().any(|entry| entry.id() == id);
        let mut finished: Vec<(u64, u64)> = (self.index.games.iter())
            .filter(|&(&id, game)| game.has_replay && game.summary.standing.is_over && !is_held(id))
            .map(|(&id, game)| (game.summary.log.updated, id))
            .collect();
        finished.sort_unstable();
        let ids: Vec<u64> = finished.iter().take(REPLAYS_DROPPED).map(|&(_, id)| id).collect();
        for id in &ids {
            self.database.put(Table::Records, &id.to_string(), None)?;
        }
        // A full disk takes deletions alone, so the change log cannot tell of this.
        *self.index = Index::default();
        Ok(!ids.is_empty())
    }

    /// A game with its moves, to be played or watched.
    pub(crate) async fn playable(&self, id: &str) -> DatabaseResult<(Summary, Record), D> {
        let number = whole_number(id).filter(|&id| self.listed(id).is_some());
        let Some(number) = number else { return Err(no_such_game(id).into()) };
        match self.entry(number).await? {
            Some(Entry { summary, record: Some(record) }) => Ok((summary, record)),
            _ => Err(Error::from(LibraryError::NoReplay).into()),
        }
    }

    /// A damaged record counts as dropped.
    pub(super) async fn entry(&self, id: u64) -> DatabaseResult<Option<Entry>, D> {
        if let Some(change) = self.pending(id) {
            return Ok(change.as_ref().map(|(_, entry)| entry.clone()));
        }
        let Some(Listed { summary, .. }) = self.index.games.get(&id) else { return Ok(None) };
        let text = self.database.get(Table::Records, &[id.to_string()]).await?.pop().flatten();
        let record = text.and_then(|text| Record::decode(&text).ok());
        Ok(Some(Entry { summary: summary.clone(), record }))
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let listed = Listed { summary: entry.summary.clone(), has_replay: entry.record.is_some() };
        self.change(entry.id(), Some((listed, entry)));
    }

    pub(super) fn change(&mut self, id: u64, change: Change) {
        self.changes.retain(|(other, _)| *other != id);
        self.changes.push((id, change));
    }

    pub(super) fn pending(&self, id: u64) -> Option<&Change> {
        self.changes.iter().find(|(other, _)| *other == id).map(|(_, change)| change)
    }

    pub(super) fn listed(&self, id: u64) -> Option<&Listed> {
        match self.pending(id) {
            Some(change) => change.as_ref().map(|(listed, _)| listed),
            None => self.index.games.get(&id),
        }
    }

    pub(super) fn has(&self, id: u64) -> bool {
        self.listed(id).is_some()
            || (self.pending(id).is_none() && self.index.unreadable.contains(&id))
    }

    /// The games that this transaction has added or changed.
    pub(super) fn changed_games(&self) -> impl Iterator<Item = &Listed> {
        self.changes.iter().filter_map(|(_, change)| Some(&change.as_ref()?.0))
    }

    /// In no order.
    pub(super) fn games(&self) -> impl Iterator<Item = &Listed> {
        let stored = self.index.games.iter().filter(|&(&id, _)| self.pending(id).is_none());
        stored.map(|(_, game)| game).chain(self.changed_games())
    }
}

fn no_such_game(id: &str) -> Error {
    LibraryError::NoSuchGame { id: excerpt(id) }.into()
}
