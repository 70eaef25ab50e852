//! Where a copy of a game goes in the library, among the copies that are there already.

use super::database::{Database, DatabaseResult, Table};
use super::entry::Entry;
use super::reconcile::{GameCopy, Keep, reconcile};
use super::summary::Summary;
use super::sync::Filed;
use super::transaction::Transaction;
use crate::{Aid, ErrorKind};

pub(super) enum Placed {
    /// It is stored, as this.
    Stored(Entry),
    /// This stored copy has all its moves.
    Within(Entry),
    /// It has no move, so there is nothing to store.
    Unplayed,
    Deleted,
}

/// A tab can hold a game that was deleted elsewhere. A backup is the player's asking for it back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Tab,
    Backup,
}

impl<D: Database> Transaction<'_, D> {
    /// Takes in one of the tab's games. Also gives the id under which it is listed.
    pub(super) async fn file(&mut self, entry: &Entry) -> DatabaseResult<(Filed, Option<u64>), D> {
        let placed = self.place(entry.clone(), Source::Tab).await?;
        let is_deleted = matches!(placed, Placed::Deleted);
        let kept = match placed {
            Placed::Stored(stored) => Some(stored),
            // A board that is only retracing another game's moves must not jump to that game's end.
            Placed::Within(longer) if longer.id() == entry.id() => Some(longer),
            _ => None,
        };
        let listed_as = kept.as_ref().map(Entry::id);
        let (id, revision, checksum) = (entry.id(), entry.revision(), entry.checksum());
        let kept = kept.filter(|kept| kept != entry);
        Ok((Filed { id, revision, checksum, is_deleted, kept }, listed_as))
    }

    /// Reconciles a copy with every stored one of its game, so that none is lost and none is a
    /// mere beginning of another.
    pub(super) async fn place(
        &mut self,
        mut entry: Entry,
        source: Source,
    ) -> DatabaseResult<Placed, D> {
        let (deletions, log) = (&self.notes.deletions, &entry.summary.log);
        let missed_clear = self.request.tab.cleared_at < deletions.cleared_at;
        let is_from_tab = source == Source::Tab;
        if is_from_tab && missed_clear && log.updated <= deletions.cleared_at {
            return Ok(Placed::Deleted);
        }
        let was_deleted = is_from_tab && deletions.has_game(log);
        let has_deleted_copy = is_from_tab && deletions.has_copy_of(log);
        if was_deleted && !self.has(entry.id()) {
            return Ok(Placed::Deleted);
        }

        // Only the game that went on from an undone line has the moves that the player kept.
        let is_own = |line: &&Entry| {
            is_from_tab && line.id() == entry.id() && line.revision() < entry.revision()
        };
        let undone: &[Entry] =
            &self.request.tab.undone.iter().filter(is_own).cloned().collect::<Vec<_>>();
        let (mut replaced, mut longer) = (Vec::new(), None::<Entry>);
        let mut continues_one = false;
        for id in self.copies_of(&entry.summary) {
            let Some(stored) = self.entry(id).await? else { continue };
            continues_one |= stored.is_within(&entry);
            match reconcile((&stored).into(), GameCopy { entry: &entry, undone }) {
                Keep::Incoming => replaced.push(stored.summary.log),
                Keep::Stored if longer.is_none() || id == entry.id() => longer = Some(stored),
                Keep::Stored | Keep::Both => {}
            }
        }
        if has_deleted_copy && longer.is_none() && !continues_one {
            return Ok(Placed::Deleted);
        }
        replaced.iter().for_each(|log| self.change(log.id, None));
        if let Some(longer) = longer {
            return Ok(Placed::Within(longer));
        }
        if !entry.was_played() {
            return Ok(Placed::Unplayed);
        }

        // Another line has its id, so it takes that of a copy that it replaces, or a new one.
        while self.is_taken(entry.id()).await? {
            match replaced.pop() {
                Some(log) => (entry.summary.log.id, entry.summary.log.daily) = (log.id, log.daily),
                None => entry.fork(),
            }
        }
        let log = &mut entry.summary.log;
        log.daily = replaced.iter().map(|log| log.daily).fold(log.daily, u64::max);
        self.keep_first_try(&mut entry).await?;
        self.notes.take_note_of(&entry.summary);
        self.put(entry.clone());
        Ok(Placed::Stored(entry))
    }

    fn copies_of(&self, summary: &Summary) -> Vec<u64> {
        let family = summary.family();
        let changed = self.changed_games().filter(|game| game.summary.family() == family);
        let mut ids: Vec<u64> = changed.map(|game| game.summary.log.id).collect();
        ids.extend(self.index.family(family));
        ids.push(summary.log.id);
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A damaged summary can be written over. A newer version's cannot.
    async fn is_taken(&self, id: u64) -> DatabaseResult<bool, D> {
        if self.listed(id).is_some() || !self.has(id) {
            return Ok(self.has(id));
        }
        let text = self.database.get(Table::Summaries, &[id.to_string()]).await?.pop().flatten();
        let read = text.as_deref().map(Summary::decode);
        Ok(matches!(read, Some(Err(error)) if error.kind() == ErrorKind::Newer))
    }

    /// Of the tries at one day's game, on any device, all but the earliest knew its seed.
    async fn keep_first_try(&mut self, entry: &mut Entry) -> DatabaseResult<(), D> {
        let (day, started) = (entry.summary.log.daily, entry.summary.log.started);
        if day == 0 || entry.summary.standing.aids.has(Aid::Seed) {
            return Ok(());
        }
        if self.notes.add_try(day, started) < started {
            entry.mark(Aid::Seed);
            return Ok(());
        }
        let is_later_try = |Summary { log, standing }: &&Summary| {
            log.daily == day && log.started > started && !standing.aids.has(Aid::Seed)
        };
        let summaries = self.games().map(|game| &game.summary);
        let later: Vec<u64> =
            summaries.filter(is_later_try).map(|summary| summary.log.id).collect();
        for id in later {
            if let Some(mut other) = self.entry(id).await? {
                other.mark(Aid::Seed);
                self.put(other);
            }
        }
        Ok(())
    }
}
