//! One browser: its storage, its database and its tabs, which run the product's own code.

use super::Random;
use super::promises::{Durability, Line, Promises};
use crate::library::backup::BackupReader;
use crate::library::backup_line::Item;
use crate::library::best_scores::BestScores;
use crate::library::database::{Database, Table};
use crate::library::import::Import;
use crate::library::in_memory::{Library, MemoryDatabase};
use crate::library::journal::{JournalUpdate, SAVED};
use crate::library::listing::GameFilter;
use crate::library::transaction::{self, Transaction};
use crate::save::entry::Entry;
use crate::save::messages::Reply;
use crate::save::tests::Memory;
use crate::save::tests::device::apply;
use crate::save::tests::old_release::OldTab;
use crate::save::{NewGame, SavedGame, Session};
use game2048_engine::Direction;
use game2048_engine::error::Result;
use std::collections::BTreeMap;

pub(super) enum Fault {
    /// The tab hears nothing until the player next uses it.
    Sleep,
    TabDies,
    /// Every tab dies, and `localStorage` goes back to what had reached the disk.
    BrowserDies,
    StorageFills,
    DatabaseFails,
}

struct Tab {
    session: Session,
    library: Library,
    is_asleep: bool,
    /// Whether it may write a checkpoint, as `www/element/library-link.ts` decides.
    is_in_step: bool,
    /// The answer to a committed transaction, which the tab is yet to act on.
    answer: Option<(JournalUpdate, Reply)>,
}

#[derive(Default)]
pub(super) struct Device {
    storage: Memory,
    on_disk: BTreeMap<String, String>,
    database: MemoryDatabase,
    tabs: Vec<Option<Tab>>,
    old_tab: Option<OldTab>,
    promises: Promises,
    /// The library's latest deletion, and when all was last cleared.
    deletions: (u64, u64),
    active: usize,
    now: u64,
}

impl Tab {
    fn hear_answer(&mut self, now: u64) {
        if let Some(answer) = self.answer.take() {
            apply(&answer, &mut self.session, now);
            self.is_in_step = true;
        }
    }
}

fn read_backup(text: &str) -> (Vec<Entry>, BestScores) {
    let (mut games, mut best) = (Vec::new(), BestScores::default());
    let mut reader = BackupReader::default();
    for line in reader.read(text).unwrap().into_iter().chain(reader.end_line().unwrap()) {
        match line.item().unwrap() {
            Item::Game(entry) => games.push(entry),
            Item::Facts(facts) => best.raise_all(&facts.best),
            Item::Slot(..) | Item::Preference(..) => {}
        }
    }
    (games, best)
}

impl Device {
    pub(super) fn with_tabs(count: usize) -> Self {
        Self { tabs: (0..count).map(|_| None).collect(), ..Self::default() }
    }

    pub(super) fn tab_count(&self) -> usize {
        self.tabs.len()
    }

    /// The player turns to a tab, which wakes or opens.
    pub(super) fn begin_step(&mut self, tab: usize, now: u64) {
        (self.active, self.now) = (tab, now);
        let tab = self.tabs[tab].get_or_insert_with(|| {
            let (store, own) = (self.storage.store(), Memory::default().store());
            let saved =
                self.database.rows.borrow().get(&(Table::Checkpoints, SAVED.into())).cloned();
            Tab {
                is_in_step: saved.map_or(0, |text| text.parse().unwrap()) <= store.raise(SAVED, 0),
                session: *Session::open(store, own, NewGame::default(), now).unwrap(),
                library: Library::default(),
                is_asleep: false,
                answer: None,
            }
        });
        tab.is_asleep = false;
        self.promises.seen(tab.session.saved().log.id);
    }

    /// Events and answers come late, or not yet.
    pub(super) fn end_step(&mut self, random: &mut Random) {
        for tab in self.tabs.iter_mut().flatten().filter(|tab| !tab.is_asleep) {
            if random.below(3) > 0 {
                tab.hear_answer(self.now + 1);
            }
            if random.below(3) > 0 {
                tab.session.follow_other_tabs(self.now + 1);
            }
            tab.session.events.queue.clear();
            self.promises.seen(tab.session.saved().log.id);
        }
        let store = self.storage.store();
        if store.deletions().cleared >= self.deletions.1 {
            self.promises.saved_best(&store.best_scores(), Durability::InMemory);
        }
    }

    pub(super) fn describe(&self) -> String {
        let board = |tab: &Option<Tab>| {
            let Some(Tab { session, .. }) = tab else { return "closed".into() };
            let (log, game) = (&session.saved().log, session.game());
            format!("{} r{} {}of{}", log.id % 10_000, log.revision, game.moves(), game.length())
        };
        self.tabs.iter().map(board).collect::<Vec<_>>().join(" | ")
    }

    fn tab(&mut self) -> &mut Tab {
        self.tabs[self.active].as_mut().unwrap()
    }

    fn knows_deletions(&self) -> bool {
        self.deletions.0 == 0 || self.storage.store().deletions().latest >= self.deletions.0
    }

    /// Something that the player does on the board.
    pub(super) fn act(&mut self, act: impl FnOnce(&mut Session, u64)) {
        let (now, knows) = (self.now, self.knows_deletions());
        let session = &mut self.tabs[self.active].as_mut().unwrap().session;
        // A game whose time runs out ends where it stands, without the moves that were undone.
        session.catch_up(now);
        if session.saved().log.is_past_deadline(now) && session.saved().result.is_none() {
            self.promises.undid(&session.saved().entry(), session.game().cursor());
        }
        session.check_time(now);
        act(session, now);
        let summary = session.saved().summary();
        if summary.log.updated >= now {
            self.promises.scored(summary.standing.rules, summary.standing.earned());
            if !knows {
                self.promises.revived(summary.log.id);
            }
        }
    }

    pub(super) fn play(&mut self, moves: usize, random: &mut Random) {
        for _ in 0..moves {
            // Few directions, so that two copies often go the same way for a while.
            let first = random.below(2);
            let mut moved = None;
            self.act(|session, now| {
                let (before, kept) = (session.saved().entry(), session.game().cursor());
                let play = |at: usize| session.play(Direction::ALL[at % 4], None, now).unwrap();
                if (first..first + 4).find_map(play).is_some() {
                    let is_saved = !session.journal.is_unsaved;
                    moved = Some((before, kept, session.saved().entry(), is_saved));
                }
            });
            let Some((before, kept, after, is_saved)) = moved else { return };
            self.promises.moved(&Line::of(&before), &Line::of(&after));
            if before.id() == after.id() && kept < Line::of(&before).length() {
                self.promises.undid(&before, kept);
                if is_saved {
                    self.promises.gave_up(&before, kept, self.now);
                }
            }
            if is_saved {
                self.promises.saved(&after, Durability::InMemory);
            }
        }
    }

    pub(super) fn undo(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.act(|session, now| _ = session.undo(now)));
    }

    /// Two tabs undo, and perhaps play on, neither seeing the other's writes.
    pub(super) fn race(&mut self, random: &mut Random) {
        let [one, other] = [self.active, (self.active + 1) % self.tabs.len()];
        if one == other {
            return;
        }
        self.begin_step(other, self.now);
        let (storage, both) = (self.storage.clone(), std::cell::RefCell::new((self, random)));
        let turn = |tab: usize| {
            let (device, random) = &mut *both.borrow_mut();
            device.active = tab;
            device.undo(random.below(4));
            device.play(random.below(3), random);
        };
        storage.race(|| turn(one), || turn(other));
    }

    pub(super) fn open_old_tab(&mut self, now: u64, random: &mut Random) {
        (self.old_tab, self.now) = (Some(OldTab::open(&self.storage, now)), now);
        self.use_old_tab(random);
    }

    pub(super) fn use_old_tab(&mut self, random: &mut Random) {
        let Some(tab) = &mut self.old_tab else { return };
        (0..random.below(4).saturating_sub(1)).for_each(|_| tab.undo(self.now));
        for _ in 0..random.below(6) {
            self.promises.undid(&tab.entry(), tab.game.cursor());
            if tab.play(random.below(2), self.now + 1) && tab.is_saved {
                self.promises.saved(&tab.entry(), Durability::InMemory);
            }
        }
        let entry = tab.entry();
        self.promises.seen(entry.id());
        self.promises.revived(entry.id());
        self.promises.scored(entry.summary.standing.rules, entry.summary.standing.earned());
    }

    fn read<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<T>,
    ) -> T {
        let (now, tab) = (self.now, self.tabs[self.active].as_mut().unwrap());
        tab.hear_answer(now);
        let (request, store) = (&tab.session.request(now), &self.storage.store());
        // A database that cannot be read is stood in for by an empty one.
        let empty = MemoryDatabase::default();
        let database = if self.database.is_failing.get() { &empty } else { &self.database };
        tab.library.read(database, transaction::Tab { store, request, now }, work).unwrap()
    }

    /// False if the transaction failed.
    fn write(
        &mut self,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<()>,
    ) -> bool {
        let (now, tab) = (self.now, self.tabs[self.active].as_mut().unwrap());
        tab.hear_answer(now);
        let (request, store) = (&tab.session.request(now), &self.storage.store());
        let asker = transaction::Tab { store, request, now };
        let Ok((update, reply)) = tab.library.write(&self.database, asker, work) else {
            return false;
        };
        // It has merged the journal, and what the board held that was not deleted.
        self.promises.reached_disk();
        for entry in &request.games {
            if !reply.deletions.removes(entry.id(), entry.summary.log.moved, request.heard) {
                self.promises.saved(entry, Durability::OnDisk);
            }
        }
        self.promises.saved_best(&update.best, Durability::OnDisk);
        self.deletions = (reply.deletions.latest, reply.deletions.cleared);
        tab.answer = Some((update, reply));
        true
    }

    pub(super) fn sync(&mut self) {
        self.write(async |_| Ok(()));
    }

    /// As `www/library/checkpoints.ts` does it.
    pub(super) fn checkpoint(&mut self) {
        let (now, knows, store) = (self.now, self.knows_deletions(), self.storage.store());
        let tab = self.tabs[self.active].as_mut().unwrap();
        let (request, id) = (tab.session.request(now), tab.session.checkpoint_id());
        let saved = now.max(store.raise(SAVED, 0) + 1).to_string();
        let Some(id) = id.filter(|_| tab.is_in_step && store.set(SAVED, &saved)) else {
            return self.sync();
        };
        if !self.database.is_failing.get() {
            for (key, text) in [(id.to_string(), request.encode()), (SAVED.into(), saved)] {
                self.database.put(Table::Checkpoints, &key, Some(&text)).unwrap();
            }
            if knows {
                self.promises.checkpointed(&request.games[0]);
            }
        }
    }

    /// One of the listed games, with its id in the list.
    fn pick_game(&mut self, random: &mut Random) -> Option<(String, Entry)> {
        self.read(async |library| {
            let games = library.list(&GameFilter::default());
            let Some(game) = random.pick(&games) else { return Ok(None) };
            Ok(Some((game.id.clone(), library.playable(&game.id).await?)))
        })
    }

    pub(super) fn resume(&mut self, random: &mut Random) {
        if let Some((_, entry)) = self.pick_game(random) {
            self.promises.revived(entry.id());
            self.act(|session, now| {
                session.resume(SavedGame::from_entry(entry, session.game()).unwrap(), now);
            });
        }
    }

    pub(super) fn delete(&mut self, random: &mut Random) {
        let Some((id, entry)) = self.pick_game(random) else { return };
        if self.write(async |library| library.remove(&id).await) {
            self.promises.deleted(&entry);
        }
    }

    pub(super) fn clear(&mut self) {
        if self.write(async |library| library.clear()) {
            self.promises.cleared();
        }
    }

    pub(super) fn export(&mut self) -> String {
        let mut text = String::new();
        let damaged = self.read(async |library| library.export(|piece| text.push_str(piece)).await);
        assert_eq!(damaged, 0);
        text
    }

    /// A backup also tells of the lines that were undone on its own device.
    pub(super) fn import(&mut self, text: &str, undone: &[(Line, usize)]) {
        let mut import = Import::default();
        import.read(Some(text)).and(import.read(None)).unwrap();
        while import.step() {}
        assert_eq!(import.skipped, []);
        if self.write(async |library| library.import(&mut import).await) {
            let (games, best) = read_backup(text);
            self.promises.undone.extend_from_slice(undone);
            for entry in &games {
                self.promises.seen(entry.id());
                self.promises.revived(entry.id());
                self.promises.saved(entry, Durability::OnDisk);
            }
            best.scores.iter().for_each(|&(rules, score)| self.promises.scored(rules, score));
            self.promises.saved_best(&best, Durability::OnDisk);
        }
    }

    pub(super) fn undone(&self) -> Vec<(Line, usize)> {
        self.promises.undone.clone()
    }

    pub(super) fn flush_storage(&mut self) {
        self.on_disk = self.storage.entries.borrow().clone();
        self.promises.reached_disk();
    }

    pub(super) fn fault(&mut self, fault: Fault) {
        match fault {
            Fault::Sleep => self.tab().is_asleep = true,
            Fault::TabDies => self.tabs[self.active] = None,
            Fault::BrowserDies => {
                self.tabs.fill_with(|| None);
                self.old_tab = None;
                self.storage.entries.replace(self.on_disk.clone());
                self.promises.storage_rolled_back();
            }
            Fault::StorageFills => self.storage.is_full.set(true),
            Fault::DatabaseFails => self.database.is_failing.set(true),
        }
    }

    pub(super) fn mend(&mut self) {
        self.storage.is_full.set(false);
        self.database.is_failing.set(false);
    }

    /// Lets every tab catch up, then gives what a new visit would back up.
    pub(super) fn settle(&mut self, now: u64) -> (Vec<Entry>, BestScores) {
        self.mend();
        self.tabs.push(None);
        for round in 0..2 * self.tabs.len() {
            self.begin_step(round % self.tabs.len(), now + 10 * round as u64);
            self.sync();
            let now = self.now;
            self.tab().hear_answer(now);
        }
        read_backup(&self.export())
    }

    pub(super) fn check(
        &mut self,
        games: &[Entry],
        best: &BestScores,
    ) -> std::result::Result<(), String> {
        let listed = self.read(async |library| Ok(library.list(&GameFilter::default())));
        super::promises::check_first_tries(&listed)?;
        self.promises.check(games, best)
    }
}
