//! One browser: its storage, its database and its tabs, which run the product's own code.

use super::Random;
use super::promises::{Durability, Line, Promises};
use crate::Direction;
use crate::engine::error::Result;
use crate::engine::rules::RuleOptions;
use crate::library::backup::{BackupReader, Item};
use crate::library::best_scores::BestScores;
use crate::library::entry::Entry;
use crate::library::import::Import;
use crate::library::listing::GameFilter;
use crate::library::sync::SyncReport;
use crate::library::transaction::Transaction;
use crate::save::memory_library::{Library, MemoryDatabase, apply, request_of};
use crate::save::tests::Memory;
use crate::save::{NewGame, SavedGame, Session, SyncScope};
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
    /// The answer to a committed transaction, which the tab is yet to hear.
    report: Option<SyncReport>,
}

#[derive(Default)]
pub(super) struct Device {
    storage: Memory,
    on_disk: BTreeMap<String, String>,
    database: MemoryDatabase,
    tabs: Vec<Option<Tab>>,
    promises: Promises,
    /// The library's latest deletions: their version, and when all was cleared.
    deletions: (u64, u64),
    active: usize,
    now: u64,
}

impl Tab {
    fn hear_report(&mut self, now: u64) {
        self.report.take().inspect(|report| apply(report, &mut self.session, now));
    }
}

fn read_backup(text: &str) -> (Vec<Entry>, BestScores) {
    let (mut games, mut best) = (Vec::new(), BestScores::default());
    let mut reader = BackupReader::default();
    for line in reader.read(text).unwrap().into_iter().chain(reader.end_line().unwrap()) {
        match line.item().unwrap() {
            Item::Game(entry) => games.push(entry),
            Item::Best(scores) => best.raise_all(&scores),
            Item::Review(_) => {}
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
        let open = || *Session::open(self.storage.store(), NewGame::default(), now).unwrap();
        let tab = self.tabs[tab].get_or_insert_with(|| Tab {
            session: open(),
            library: Library::default(),
            is_asleep: false,
            report: None,
        });
        tab.is_asleep = false;
        self.promises.seen(&tab.session.saved.entry());
    }

    /// Events and answers come late, or not yet.
    pub(super) fn end_step(&mut self, random: &mut Random) {
        for tab in self.tabs.iter_mut().flatten().filter(|tab| !tab.is_asleep) {
            if random.below(3) > 0 {
                tab.hear_report(self.now + 1);
            }
            if random.below(3) > 0 {
                tab.session.follow_other_tabs(self.now + 1);
            }
            tab.session.events.clear();
            self.promises.seen(&tab.session.saved.entry());
        }
        let store = self.storage.store();
        if store.deletions().cleared_at >= self.deletions.1 {
            self.promises.saved_best(&store.best_scores(), Durability::InMemory);
        }
    }

    pub(super) fn describe(&self) -> String {
        let board = |tab: &Option<Tab>| {
            let Some(Tab { session, .. }) = tab else { return "closed".into() };
            let (log, game) = (&session.saved.log, session.game());
            format!(
                "{}/{} r{} {}of{}",
                log.id >> 32,
                log.id % 1000,
                log.revision,
                game.moves(),
                game.length()
            )
        };
        self.tabs.iter().map(board).collect::<Vec<_>>().join(" | ")
    }

    fn tab(&mut self) -> &mut Tab {
        self.tabs[self.active].as_mut().unwrap()
    }

    /// Something that the player does on the board.
    fn act(&mut self, act: impl FnOnce(&mut Session, u64)) {
        let (now, knows) = (self.now, self.storage.store().deletions().version >= self.deletions.0);
        let session = &mut self.tabs[self.active].as_mut().unwrap().session;
        // A game whose time runs out ends where it stands, without the moves that were undone.
        // Another tab may have started its clock.
        if session.game().rules().time_limit().is_some() {
            session.catch_up(now);
            let (before, kept) = (session.saved.entry(), session.game().cursor);
            session.check_time(now);
            if session.game().record.is_timed_out {
                self.promises.undid(&before, kept);
            }
        }
        act(session, now);
        let entry = session.saved.entry();
        if entry.summary.log.updated >= now {
            self.promises.scored(entry.summary.standing.rules, entry.summary.standing.earned());
            if !knows {
                self.promises.revived(entry.summary.family());
            }
        }
    }

    pub(super) fn play(&mut self, moves: usize, random: &mut Random) {
        for _ in 0..moves {
            // Few directions, so that two copies often go the same way for a while.
            let first = random.below(2);
            let (mut before, mut after, mut lines) = (None, None, None);
            self.act(|session, now| {
                session.catch_up(now);
                let legal = (first..first + 4)
                    .map(|at| Direction::ALL[at % 4])
                    .find(|&way| session.game().legal_moves().any(|legal| legal == way));
                let Some(direction) = legal else { return };
                before = session
                    .game()
                    .can_redo()
                    .then(|| (session.saved.entry(), session.game().cursor));
                let line = Line::of(&session.saved.entry());
                session.play(direction, None, now).unwrap().unwrap();
                lines = Some((line, Line::of(&session.saved.entry())));
                after = Some(session.saved.entry()).filter(|_| !session.is_unsaved);
            });
            lines.inspect(|(from, to)| self.promises.moved(from, to));
            before.inspect(|(entry, kept)| self.promises.undid(entry, *kept));
            after.inspect(|entry| self.promises.saved(entry, Durability::InMemory));
        }
    }

    pub(super) fn undo(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.act(|session, now| _ = session.undo(now)));
    }

    pub(super) fn new_game(&mut self, is_daily: bool) {
        self.act(|session, now| {
            session
                .new_game(
                    NewGame {
                        daily: is_daily.then_some(now / super::DAY_MS),
                        ..NewGame::default()
                    },
                    now,
                )
                .unwrap()
        });
    }

    pub(super) fn take_back(&mut self) {
        self.act(|session, now| _ = session.take_back(now));
    }

    pub(super) fn change_rules(&mut self, size: &str, rules: RuleOptions) {
        let wanted = NewGame { size: size.parse().ok(), rules, ..NewGame::default() };
        self.act(|session, now| session.switch(wanted, now).unwrap());
    }

    fn read<T>(
        &mut self,
        work: impl AsyncFnOnce(&Transaction<'_, MemoryDatabase>) -> Result<T>,
    ) -> T {
        let (now, tab) = (self.now, self.tabs[self.active].as_mut().unwrap());
        tab.hear_report(now);
        let request = request_of(&mut tab.session, SyncScope::Everything, now);
        // A database that cannot be read is stood in for by an empty one.
        let empty = MemoryDatabase::default();
        let database = if self.database.is_failing.get() { &empty } else { &self.database };
        tab.library.read(database, &request, now, work).unwrap()
    }

    /// False if the transaction failed.
    fn write(
        &mut self,
        scope: SyncScope,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<()>,
    ) -> bool {
        let (now, tab) = (self.now, self.tabs[self.active].as_mut().unwrap());
        tab.hear_report(now);
        let request = request_of(&mut tab.session, scope, now);
        let Ok(report) = tab.library.write(&self.database, &request, now, work) else {
            return false;
        };
        for (entry, filed) in request.tab.games.iter().zip(&report.tab.games) {
            if !filed.is_deleted {
                self.promises.saved(entry, Durability::OnDisk);
            }
        }
        self.promises.saved_best(&report.best, Durability::OnDisk);
        self.deletions = (report.tab.deletions.version, report.tab.deletions.cleared_at);
        tab.report = Some(report);
        true
    }

    pub(super) fn sync(&mut self, is_everything: bool) {
        let scope = if is_everything { SyncScope::Everything } else { SyncScope::Checkpoint };
        self.write(scope, async |_| Ok(()));
    }

    /// One of the listed games.
    fn pick_game(&mut self, random: &mut Random) -> Option<Entry> {
        self.read(async |library| {
            let games = library.list(&GameFilter::default());
            let Some(game) = random.pick(&games) else { return Ok(None) };
            let (summary, record) = library.playable(&game.id).await?;
            Ok(Some(Entry { summary, record: Some(record) }))
        })
    }

    pub(super) fn resume(&mut self, random: &mut Random) {
        if let Some(entry) = self.pick_game(random) {
            self.promises.revived(entry.summary.family());
            self.act(|session, now| {
                session.resume(SavedGame::from_entry(entry, session.game()).unwrap(), now)
            });
        }
    }

    pub(super) fn delete(&mut self, random: &mut Random) {
        let Some(entry) = self.pick_game(random) else { return };
        if self.write(SyncScope::Everything, async |library| {
            library.remove(&entry.id().to_string()).await
        }) {
            self.promises.deleted(&entry);
        }
    }

    pub(super) fn clear(&mut self) {
        if self.write(SyncScope::Everything, async |library| library.clear().await) {
            self.promises.cleared();
        }
    }

    pub(super) fn export(&mut self) -> String {
        let mut text = String::new();
        let damaged = self.read(async |library| library.export(|piece| text.push_str(piece)).await);
        assert_eq!(damaged, 0);
        text
    }

    pub(super) fn import(&mut self, text: &str) {
        let mut import = Import::default();
        import.read(Some(text)).and(import.read(None)).unwrap();
        while import.step() {}
        assert_eq!(import.skipped, []);
        if self.write(SyncScope::Everything, async |library| library.import(&mut import).await) {
            let (games, best) = read_backup(text);
            for entry in &games {
                self.promises.seen(entry);
                self.promises.revived(entry.summary.family());
                self.promises.saved(entry, Durability::OnDisk);
            }
            best.scores.iter().for_each(|&(rules, score)| self.promises.scored(rules, score));
            self.promises.saved_best(&best, Durability::OnDisk);
        }
    }

    pub(super) fn flush_storage(&mut self) {
        self.on_disk = self.storage.entries.borrow().clone();
        self.promises.storage_reached_disk();
    }

    pub(super) fn fault(&mut self, fault: Fault) {
        match fault {
            Fault::Sleep => self.tab().is_asleep = true,
            Fault::TabDies => self.tabs[self.active] = None,
            Fault::BrowserDies => {
                self.tabs.fill_with(|| None);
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

    /// Lets every tab catch up, then looks at what a new visit would back up.
    pub(super) fn settle_and_check(&mut self, now: u64) -> std::result::Result<(), String> {
        self.mend();
        self.tabs.push(None);
        for round in 0..2 * self.tabs.len() {
            self.begin_step(round % self.tabs.len(), now + 10 * round as u64);
            self.sync(true);
            let now = self.now;
            self.tab().hear_report(now);
        }
        let (games, best) = read_backup(&self.export());
        self.promises.check(&games, &best)
    }
}
