//! A device with one tab, for tests that need the library.

use super::Memory;
use crate::library::database::Table;
use crate::library::import::Import;
use crate::library::in_memory::{Library, MemoryDatabase};
use crate::library::journal::JournalUpdate;
use crate::library::listing::{GameFilter, RawListedGame};
use crate::library::transaction::{Tab, Transaction};
use crate::save::entry::Entry;
use crate::save::messages::{Reply, Request};
use crate::save::{NewGame, SavedGame, Session};
use game2048_engine::Direction;
use game2048_engine::error::Result;

/// As text, which is how it crosses from one wasm module to the other.
pub(super) fn request_of(session: &mut Session, now: u64) -> Request {
    Request::decode(&session.request(now).encode()).unwrap()
}

pub(super) fn apply((update, reply): &(JournalUpdate, Reply), session: &mut Session, now: u64) {
    session.journal.store.update(update);
    session.apply_reply(Reply::decode(&reply.encode()).unwrap(), now);
}

pub(super) const HOUR_MS: u64 = 3_600_000;
pub(super) const DAY_MS: u64 = 24 * HOUR_MS;
pub(super) const TODAY: u64 = 20_000;

/// Its clock goes on a second with each thing that is done.
pub(super) struct Device {
    pub storage: Memory,
    tab: Memory,
    pub database: MemoryDatabase,
    pub library: Library,
    pub session: Session,
    pub now: u64,
}

impl Device {
    pub(super) fn new() -> Self {
        Self::on(Memory::default())
    }

    pub(super) fn on(storage: Memory) -> Self {
        let (tab, now) = (Memory::default(), TODAY * DAY_MS);
        let session =
            *Session::open(storage.store(), tab.store(), NewGame::default(), now).unwrap();
        let mut device = Self {
            storage,
            tab,
            database: MemoryDatabase::default(),
            library: Library::default(),
            session,
            now,
        };
        device.sync();
        device
    }

    pub(super) fn tick(&mut self) -> u64 {
        self.now += 1000;
        self.now
    }

    pub(super) fn reload(&mut self) {
        let now = self.tick();
        self.session =
            *Session::open(self.storage.store(), self.tab.store(), NewGame::default(), now)
                .unwrap();
        self.library = Library::default();
        self.sync();
    }

    pub(super) fn new_game(&mut self, wanted: NewGame) {
        let now = self.tick();
        self.session.new_game(&wanted, now).unwrap();
        self.sync();
    }

    pub(super) fn go_back(&mut self, wanted: NewGame) {
        let now = self.tick();
        self.session.go_back(wanted, now).unwrap();
        self.sync();
    }

    pub(super) fn change_size(&mut self, size: &str) {
        let now = self.tick();
        self.session.switch(sized(size), now).unwrap();
        self.sync();
    }

    /// Makes this many moves, or fewer if the game ends.
    pub(super) fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let (first, now) = (self.session.game().moves() as usize, self.tick());
            let play =
                |turn: usize| self.session.play(Direction::ALL[turn % 4], None, now).unwrap();
            if (first..first + 4).find_map(play).is_none() {
                break;
            }
        }
        self.sync();
    }

    pub(super) fn read<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<T>,
    ) -> T {
        let request = request_of(&mut self.session, self.now);
        let tab = Tab { store: &self.session.journal.store, request: &request, now: self.now };
        self.library.read(&self.database, tab, work).unwrap()
    }

    pub(super) fn write(
        &mut self,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<()>,
    ) {
        let now = self.tick();
        let request = request_of(&mut self.session, now);
        let tab = Tab { store: &self.session.journal.store, request: &request, now };
        let answer = self.library.write(&self.database, tab, work).unwrap();
        apply(&answer, &mut self.session, now);
    }

    pub(super) fn sync(&mut self) {
        self.write(async |_| Ok(()));
    }

    pub(super) fn games(&mut self) -> Vec<RawListedGame> {
        self.read(async |library| Ok(library.list(&GameFilter::default())))
    }

    pub(super) fn entry(&mut self, id: &str) -> Entry {
        self.read(async |library| library.playable(id).await)
    }

    /// Every listed game's record, the latest first.
    pub(super) fn records(&mut self) -> Vec<String> {
        let records: Vec<_> =
            self.games().iter().flat_map(|game| self.entry(&game.id).record).collect();
        records.iter().map(|record| record.encode(record.line.moves.len())).collect()
    }

    pub(super) fn resume_latest(&mut self) {
        let (id, now) = (self.games().remove(0).id, self.tick());
        let saved = SavedGame::from_entry(self.entry(&id), self.session.game()).unwrap();
        self.session.resume(saved, now);
        self.sync();
    }

    /// The backup, and how many games were damaged.
    pub(super) fn export(&mut self) -> (String, usize) {
        let mut text = String::new();
        let damaged = self.read(async |library| library.export(|piece| text.push_str(piece)).await);
        (text, damaged)
    }

    pub(super) fn import(&mut self, text: &str) {
        let mut import = Import::default();
        import.read(Some(text)).and(import.read(None)).unwrap();
        while import.step() {}
        assert_eq!(import.skipped, []);
        self.write(async |library| library.import(&mut import).await);
    }

    /// Spoils a row while no game runs.
    pub(super) fn damage(&mut self, table: Table, key: &str) {
        self.database.rows.borrow_mut().insert((table, key.into()), "damaged".into());
        self.reload();
    }

    pub(super) fn carry_to(&mut self, other: &mut Self) {
        other.now = other.now.max(self.now);
        other.import(&self.export().0);
    }
}

pub(super) fn sized(size: &str) -> NewGame {
    NewGame { size: size.parse().ok(), ..NewGame::default() }
}

pub(super) fn daily(day: u64) -> NewGame {
    NewGame { daily: Some(day), ..NewGame::default() }
}
