//! The library during one database transaction. It begins by merging in the journal, the
//! checkpoints and the board's own games, so every call sees one collection. Changes wait in
//! memory until `commit`, which a read leaves out.

use super::database::{Database, DatabaseResult, Table};
use super::facts::{Facts, has_moves_of, merge};
use super::game_row::{GameRow, Listed, parse_id};
use super::index::Index;
use super::journal::{Found, JournalUpdate, SAVED};
use super::notes::{self, ChangeLog, NOTES_KEY};
use super::ranking::first_by;
use crate::save::SaveStore;
use crate::save::deletions::Deletions;
use crate::save::entry::Entry;
use crate::save::kind::Slot;
use crate::save::messages::{Reply, Request};
use game2048_engine::Aid;
use game2048_engine::challenge::Challenge;
use game2048_engine::digits::whole_number;
use game2048_engine::error::{Error, excerpt};
use game2048_engine::error_enum;
use std::cmp::Reverse;

/// How many replays go at once when the disk is full.
const REPLAYS_DROPPED: usize = 4;

/// What a backup holds for `localStorage`.
#[derive(Clone, Default)]
pub(super) struct Restored {
    /// Each slot's game. The first was on the board.
    pub slots: Vec<(Slot, u64)>,
    pub preferences: Vec<(String, String)>,
}

pub(super) struct ReviewsRow {
    pub stored: Option<String>,
    /// Lines that are damaged or from a newer release. They are written back as they were.
    pub unreadable: Vec<String>,
}

error_enum! {
    /// What the library cannot give.
    LibraryError {
        NoSuchGame { id: String } => Invalid, "no-such-game", "That game is no longer among your saved games.";
        NoReplay => Invalid, "no-replay", "This game's moves were dropped to make room.";
    }
}

/// The tab that a transaction is for.
#[derive(Clone, Copy)]
pub struct Tab<'a> {
    pub store: &'a SaveStore,
    pub request: &'a Request,
    pub now: u64,
}

pub struct Transaction<'a, D> {
    pub(super) database: &'a D,
    pub(super) index: &'a mut Index,
    pub(super) tab: Tab<'a>,
    /// Of the games, it has only those in `rows`, and reviews only once `reviews` is read.
    pub(super) facts: Facts,
    pub(super) rows: Vec<GameRow>,
    pub(super) reviews: Option<ReviewsRow>,
    pub(super) heads: Vec<Found>,
    pub(super) old_challenges: Vec<Challenge>,
    pub(super) restored: Restored,
    /// The database's date of when it was last in step with the journal.
    pub(super) saved: u64,
    changes: ChangeLog,
}

impl<'a, D: Database> Transaction<'a, D> {
    /// If the database does not commit afterwards, `index` must be replaced by an empty one.
    pub async fn begin(
        database: &'a D,
        index: &'a mut Index,
        tab: Tab<'a>,
    ) -> DatabaseResult<Self, D> {
        let heads = tab.store.heads();
        let mut incoming = vec![tab.store.facts(&heads)];
        let (mut facts, mut changes) = notes::load(database).await?;
        // A full disk took a deletion and not its note, or the notes are damaged.
        if incoming[0].deletions.latest > facts.deletions.latest {
            facts.deletions = incoming[0].deletions.clone();
            changes = ChangeLog::default();
        }
        if index.refresh(database, &changes).await? {
            index.games.values().flatten().for_each(|game| facts.take_note_of(&game.summary));
        }
        let rows = database.values(Table::Checkpoints).await?;
        let saved = rows.iter().find_map(|text| whole_number(text)).unwrap_or(0);
        let checkpoints = rows.iter().filter_map(|text| Request::decode(text).ok());
        for Request { heard, games, .. } in checkpoints.chain([tab.request.clone()]) {
            incoming.push(Facts::of(Deletions::heard(heard), games));
        }
        let (rows, reviews, old_challenges, restored) = Default::default();
        let mut library = Self {
            database,
            index,
            tab,
            facts,
            rows,
            reviews,
            heads,
            old_challenges,
            restored,
            saved,
            changes,
        };
        for facts in incoming {
            library.add(facts).await?;
        }
        library.migrate_challenges().await?;
        Ok(library)
    }

    /// Merges facts in, and gives the number of listed lines that are new or have changed.
    pub(super) async fn add(&mut self, incoming: Facts) -> DatabaseResult<usize, D> {
        self.load(&incoming.lines.iter().map(Entry::id).collect::<Vec<_>>()).await?;
        if !incoming.reviews.is_empty() {
            self.load_reviews().await?;
        }
        // Every deletion is made in the library, so it has heard of them all.
        self.facts.deletions.latest = self.facts.deletions.latest.max(incoming.deletions.latest);
        self.facts = merge(std::mem::take(&mut self.facts), incoming);
        Ok(self.relist())
    }

    fn relist(&mut self) -> usize {
        let mut count = 0;
        for row in &mut self.rows {
            let before = row.listed.clone();
            row.relist(&self.facts);
            // A game that outlived a clearing has lost its best score and its try with it.
            row.listed.iter().for_each(|(_, line)| self.facts.take_note_of(&line.summary));
            count += row.listed.iter().filter(|line| !before.contains(line)).count();
        }
        count
    }

    /// Brings these games' lines from the database into the facts.
    pub(super) async fn load(&mut self, ids: &[u64]) -> DatabaseResult<(), D> {
        let ids: Vec<u64> = ids.iter().copied().filter(|&id| self.row(id).is_none()).collect();
        for (row, lines) in self.read_rows(&ids).await? {
            if self.row(row.id).is_none() {
                let stored = Facts::of(self.facts.deletions.clone(), lines);
                self.facts = merge(std::mem::take(&mut self.facts), stored);
                self.rows.push(row);
            }
        }
        Ok(())
    }

    pub(super) async fn read_rows(
        &self,
        ids: &[u64],
    ) -> DatabaseResult<Vec<(GameRow, Vec<Entry>)>, D> {
        let keys: Vec<String> = ids.iter().map(u64::to_string).collect();
        let cards = self.database.get(Table::Cards, &keys).await?;
        let records = self.database.get(Table::Records, &keys).await?;
        let texts = cards.into_iter().zip(records).map(<[_; 2]>::from);
        Ok(ids.iter().zip(texts).map(|(&id, texts)| GameRow::read(id, texts)).collect())
    }

    pub(super) fn row(&self, id: u64) -> Option<&GameRow> {
        self.rows.iter().find(|row| row.id == id)
    }

    /// Every listed line as it now stands, in no order.
    pub(super) fn games(&self) -> Vec<Listed> {
        let stored = self.index.games.iter().filter(|&(&id, _)| self.row(id).is_none());
        let loaded = self.rows.iter().flat_map(|row| &row.listed).map(|(line, entry)| Listed {
            line: *line,
            summary: entry.summary.clone(),
            has_replay: entry.record.is_some(),
        });
        let mut games: Vec<Listed> = stored.flat_map(|(_, lines)| lines).cloned().collect();
        games.extend(loaded);
        for Listed { summary, .. } in &mut games {
            if self.facts.is_retry(summary) {
                summary.log.is_retry = true;
                summary.standing.aids.add(Aid::Seed);
            }
            // A game's time runs out off the board too.
            if !summary.standing.is_over && summary.log.is_past_deadline(self.tab.now) {
                summary.standing.is_over = true;
                summary.log.played = summary.standing.rules.time_limit().unwrap_or(0) * 1000;
            }
        }
        games
    }

    async fn find(&mut self, id: &str) -> DatabaseResult<Option<Entry>, D> {
        let Some((id, number)) = parse_id(id) else { return Ok(None) };
        self.load(&[id]).await?;
        let found = self.row(id).and_then(|row| row.listed.iter().find(|line| line.0 == number));
        Ok(found.map(|(_, entry)| entry.clone()))
    }

    /// A game with its moves, to be played or watched.
    pub async fn playable(&mut self, id: &str) -> DatabaseResult<Entry, D> {
        let mut entry = self.find(id).await?.ok_or_else(|| no_such_game(id))?;
        entry.record.as_ref().ok_or(Error::from(LibraryError::NoReplay))?;
        entry.summary.log.looked_back = 0;
        Ok(self.marked(entry))
    }

    /// Deletes one listed line, and with a game's last its review. It need not be readable.
    pub async fn remove(&mut self, id: &str) -> DatabaseResult<(), D> {
        let (game, _) = parse_id(id).ok_or_else(|| no_such_game(id))?;
        let deleted = self.find(id).await?;
        if deleted.is_none() && self.index.games.get(&game).is_none_or(|lines| !lines.is_empty()) {
            let was_deleted = self.facts.deletions.has(game);
            return if was_deleted { Ok(()) } else { Err(no_such_game(id).into()) };
        }
        self.load_reviews().await?;
        let facts = &mut self.facts;
        let date = facts.lines_of(game).map(|line| line.summary.log.moved + 1).max();
        facts.deletions.add(Some(game), self.tab.now.max(date.unwrap_or(0)));
        let row =
            self.rows.iter_mut().find(|row| row.id == game).ok_or_else(|| no_such_game(id))?;
        row.listed.retain(|(_, line)| deleted.as_ref().is_some_and(|deleted| deleted != line));
        let is_kept = |line: &Entry| row.listed.iter().any(|(_, kept)| has_moves_of(kept, line));
        facts.lines.retain(|line| line.id() != game || is_kept(line));
        // Otherwise a backup could not restore what was given up for the deleted line.
        facts.given_up.retain(|(id, _)| *id != game);
        facts.reviews.retain(|review| review.id != game || !row.listed.is_empty());
        Ok(())
    }

    /// Deletes every game and best score.
    pub fn clear(&mut self) -> DatabaseResult<(), D> {
        let held = self.heads.iter().flat_map(|head| &head.entry).chain(&self.tab.request.games);
        let dates = held.chain(&self.facts.lines).map(|entry| entry.summary.log.moved + 1);
        let date = dates.fold(self.tab.now, u64::max);
        let mut deletions = std::mem::take(&mut self.facts).deletions;
        deletions.add(None, date);
        self.facts.deletions = deletions;
        (*self.index, self.rows, self.reviews, self.changes) = Default::default();
        [Table::Cards, Table::Records].into_iter().try_for_each(|table| self.database.clear(table))
    }

    pub async fn commit(mut self) -> DatabaseResult<(JournalUpdate, Reply), D> {
        let (mut update, reply) = self.answer().await?;
        let mut changed = Vec::new();
        for row in &self.rows {
            let texts = row.texts(&self.facts);
            // A damaged record stays until the game has moves again, or is deleted.
            if texts != row.stored && !(row.is_damaged && texts[0].is_some() && texts[1].is_none())
            {
                self.put(row.id, texts.each_ref().map(Option::as_deref))?;
                self.index.set(row.id, texts[0].as_deref(), texts[1].is_some());
                changed.push(row.id);
            }
        }
        self.write_reviews()?;
        self.changes.add(&changed, self.tab.now);
        self.index.version = self.changes.version;
        self.database.put(
            Table::Records,
            NOTES_KEY,
            Some(&notes::encode(&self.facts, &self.changes)),
        )?;
        update.saved = self.tab.now.max(self.saved.max(self.tab.store.raise(SAVED, 0)) + 1);
        self.database.clear(Table::Checkpoints)?;
        self.database.put(Table::Checkpoints, SAVED, Some(&update.saved.to_string()))?;
        update.merged = self.heads;
        Ok((update, reply))
    }

    /// For a full disk, which takes deletions alone. The journal keeps their note until there is room.
    pub fn commit_deletions(self) -> DatabaseResult<(JournalUpdate, Reply), D> {
        for row in self.rows.iter().filter(|row| row.listed.is_empty()) {
            self.put(row.id, [None, None])?;
        }
        *self.index = Index::default();
        let deletions = self.facts.deletions;
        let reply = Reply { deletions: deletions.clone(), ..Reply::default() };
        Ok((JournalUpdate { deletions, ..JournalUpdate::default() }, reply))
    }

    fn put(&self, id: u64, [card, row]: [Option<&str>; 2]) -> DatabaseResult<(), D> {
        self.database.put(Table::Cards, &id.to_string(), card)?;
        self.database.put(Table::Records, &id.to_string(), row)
    }

    /// Makes room on a full disk, and gives whether it could. It commits by itself, with none of
    /// the tab's games, since those are what did not fit.
    pub fn drop_oldest_replays(self) -> DatabaseResult<bool, D> {
        let is_spare = |game: &Listed| game.has_replay && game.summary.standing.is_over;
        let games = self.index.games.iter().filter(|&(&id, _)| self.row(id).is_none());
        let games = games.filter(|(_, lines)| lines.iter().all(is_spare));
        let order = |game: &Listed| (Reverse(0), game.summary.log.updated, 0, game.summary.log.id);
        let first_lines = games.filter_map(|(_, lines)| lines.first()).collect();
        let oldest = first_by(first_lines, REPLAYS_DROPPED, &order);
        for game in &oldest {
            self.database.put(Table::Records, &game.summary.log.id.to_string(), None)?;
        }
        let has_dropped = !oldest.is_empty();
        // A full disk takes deletions alone, so the change log cannot tell of this.
        *self.index = Index::default();
        Ok(has_dropped)
    }
}

fn no_such_game(id: &str) -> Error {
    LibraryError::NoSuchGame { id: excerpt(id) }.into()
}
