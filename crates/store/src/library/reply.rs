//! What the merged facts mean for the journal's slots and for the board that asked.

use super::database::{Database, DatabaseResult};
use super::facts::has_moves_of;
use super::game_row::Listed;
use super::journal::{JournalUpdate, SAVED, SlotChange};
use super::transaction::Transaction;
use crate::save::entry::Entry;
use crate::save::head::OLD_GAMES;
use crate::save::kind::Slot;
use crate::save::messages::Reply;
use crate::save::save_store::LAST_SLOT;
use game2048_engine::Aid;

/// A daily game or a challenge gives its slot up after this long off the board.
const SLOT_LIFE_MS: u64 = 86_400_000;

impl<D: Database> Transaction<'_, D> {
    pub(super) async fn answer(&mut self) -> DatabaseResult<(JournalUpdate, Reply), D> {
        let (store, request) = (self.tab.store, self.tab.request);
        let board = request.games.first();
        let update = JournalUpdate {
            board: board.map(Entry::id),
            slots: self.slot_changes().await?,
            deletions: self.facts.deletions.clone(),
            best: self.facts.best.clone(),
            preferences: std::mem::take(&mut self.restored.preferences),
            ..JournalUpdate::default()
        };
        let is_set_back = request.opening.is_first && self.saved > store.raise(SAVED, 0);
        let mut reply = Reply {
            taken: request.games.iter().map(Entry::checksum).collect(),
            deletions: self.facts.deletions.clone(),
            is_recovery: is_set_back || request.opening.was_damaged,
            ..Reply::default()
        };
        if let Some(board) = board {
            (reply.id, reply.best) = (board.id(), self.facts.best.of(board.summary.standing.rules));
            let other = self.game_instead_of(board, is_set_back).await?;
            let game = other.or_else(|| self.continuation(board, request.heard));
            reply.game = game.filter(|game| !is_same(game, board));
        }
        Ok((update, reply))
    }

    /// What has become of a copy whose holder has heard of the deletions up to a date.
    pub(super) fn continuation(&self, entry: &Entry, heard: u64) -> Option<Entry> {
        let is_deleted = self.facts.deletions.removes(entry.id(), entry.summary.log.moved, heard);
        let closeness = |line: &&Entry| {
            let shared = line.record.as_ref().zip(entry.record.as_ref());
            // A board that is only retracing another line must not jump to its end.
            let is_same = has_moves_of(line, entry) && has_moves_of(entry, line);
            (is_same, shared.and_then(|(a, b)| a.shared_moves(b)), line.summary.log.moved)
        };
        let lines = self.facts.lines_of(entry.id()).filter(|line| line.record.is_some());
        let lines = lines.filter(|line| !is_deleted || has_moves_of(line, entry));
        let found = lines.max_by_key(closeness).or(Some(entry).filter(|_| !is_deleted));
        found.map(|line| self.marked(line.clone()))
    }

    /// With what only the whole library knows of it.
    pub(super) fn marked(&self, mut entry: Entry) -> Entry {
        self.add_old_challenge(&mut entry);
        if self.facts.is_retry(&entry.summary) {
            entry.summary.log.is_retry = true;
            entry.summary.standing.aids.add(Aid::Seed);
            entry.record.iter_mut().for_each(|record| record.aids.add(Aid::Seed));
        }
        entry
    }

    /// The game that an untouched board would have opened, had storage held it.
    async fn game_instead_of(
        &mut self,
        board: &Entry,
        is_set_back: bool,
    ) -> DatabaseResult<Option<Entry>, D> {
        let (opening, slot) = (self.tab.request.opening, board.summary.slot());
        if let Some(&(_, id)) = self.restored.slots.first().filter(|_| !board.was_played()) {
            return self.latest(&|game| game.summary.log.id == id).await;
        }
        if is_set_back {
            let found = self.heads.iter().flat_map(|head| &head.entry);
            let found = found.filter(|entry| !opening.is_new || entry.id() != board.id());
            let date = found.map(|entry| entry.summary.log.updated).fold(0, u64::max);
            let lost = self.latest(&|game| game.summary.log.updated > date).await?;
            if lost.is_some() {
                return Ok(lost.filter(|lost| lost.id() != board.id()));
            }
        }
        if opening.was_damaged { self.latest_in(slot).await } else { Ok(None) }
    }

    /// The last played of some games.
    async fn latest(
        &mut self,
        is_wanted: &dyn Fn(&Listed) -> bool,
    ) -> DatabaseResult<Option<Entry>, D> {
        let games = self.games().into_iter().filter(|game| game.has_replay && is_wanted(game));
        let Some(game) = games.max_by_key(|game| game.summary.log.updated) else { return Ok(None) };
        Ok(self.playable(&game.id()).await.ok())
    }

    async fn latest_in(&mut self, slot: Slot) -> DatabaseResult<Option<Entry>, D> {
        self.latest(&|game| game.summary.slot() == slot && !game.summary.standing.is_over).await
    }

    /// The game that a slot opened when the transaction began.
    pub(super) fn game_at(&self, key: &str) -> Option<&Entry> {
        self.heads.iter().find(|head| head.key == key)?.entry.as_ref()
    }

    async fn slot_changes(&mut self) -> DatabaseResult<Vec<SlotChange>, D> {
        let (store, mut changes) = (self.tab.store, Vec::new());
        let (heard, last) = (store.deletions().latest, store.get(LAST_SLOT));
        for (slot, key) in store.slots() {
            let Some(held) = self.game_at(&key).cloned() else { continue };
            let is_idle = held.summary.log.updated + SLOT_LIFE_MS < self.tab.now
                && last != Some(slot.to_string());
            let mut entry = self.continuation(&held, heard);
            // In earlier releases, a daily game or a challenge took the ordinary game's slot.
            if let Some(other) = entry.take_if(|entry| entry.summary.slot() != slot) {
                changes.push(SlotChange {
                    slot: other.summary.slot(),
                    was: None,
                    entry: Some(other),
                });
                entry = self.latest_in(slot).await?;
            }
            entry.take_if(|_| slot.has_tries() && is_idle);
            let is_as_held = entry.as_ref().is_some_and(|entry| is_same(entry, &held));
            // A head that a deletion may cover is written again, to show that it was spared.
            let is_spared = self.facts.deletions.removes(held.id(), held.summary.log.moved, heard);
            if !is_as_held || is_spared || key.starts_with(OLD_GAMES) {
                if let Some(entry) = entry.as_mut().filter(|_| !is_as_held) {
                    // Boards follow the copy with the most changes.
                    let log = &mut entry.summary.log;
                    log.revision = log.revision.max(held.summary.log.revision + 1);
                }
                changes.push(SlotChange { slot, was: Some(key), entry });
            }
        }
        for (slot, id) in self.restored.slots.clone() {
            let was = store.head_in(slot);
            let is_free =
                !was.as_ref().and_then(|key| self.game_at(key)).is_some_and(Entry::was_played);
            let is_it = |game: &Listed| game.summary.log.id == id && game.summary.slot() == slot;
            if let Some(entry) = self.latest(&is_it).await?.filter(|_| is_free) {
                changes.push(SlotChange { slot, was, entry: Some(entry) });
            }
        }
        Ok(changes)
    }
}

fn is_same(one: &Entry, other: &Entry) -> bool {
    (&one.summary, &one.record) == (&other.summary, &other.record)
}
