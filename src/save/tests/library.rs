//! What a player sees of the library: backups that travel, damaged rows, daily games and lists.

use super::Memory;
use crate::engine::error::Result;
use crate::library::database::Table;
use crate::library::entry::Entry;
use crate::library::import::Import;
use crate::library::listing::{GameFilter, RawListedGame};
use crate::library::notes::NOTES_KEY;
use crate::library::transaction::Transaction;
use crate::save::memory_library::{Library, MemoryDatabase, apply, request_of};
use crate::save::{NewGame, SavedGame, Session, SyncScope};
use crate::{Aid, Aids, Direction, Game, Seed};

const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;
const TODAY: u64 = 20_000;

/// A device with one tab, whose clock goes on a second with each thing that is done.
struct Device {
    storage: Memory,
    database: MemoryDatabase,
    library: Library,
    session: Session,
    now: u64,
}

impl Device {
    fn new() -> Self {
        let (storage, now) = (Memory::default(), TODAY * DAY_MS);
        let session = *Session::open(storage.store(), NewGame::default(), now).unwrap();
        let mut device = Self {
            storage,
            database: MemoryDatabase::default(),
            library: Library::default(),
            session,
            now,
        };
        device.sync();
        device
    }

    fn tick(&mut self) -> u64 {
        self.now += 1000;
        self.now
    }

    fn reload(&mut self) {
        let now = self.tick();
        self.session = *Session::open(self.storage.store(), NewGame::default(), now).unwrap();
        self.library = Library::default();
        self.sync();
    }

    fn new_game(&mut self, wanted: NewGame) {
        let now = self.tick();
        self.session.new_game(wanted, now).unwrap();
        self.sync();
    }

    fn change_size(&mut self, size: &str) {
        let now = self.tick();
        self.session.switch(sized(size), now).unwrap();
        self.sync();
    }

    /// Makes this many moves, or fewer if the game ends.
    fn play(&mut self, moves: usize) {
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

    fn read<T>(
        &mut self,
        work: impl AsyncFnOnce(&Transaction<'_, MemoryDatabase>) -> Result<T>,
    ) -> T {
        let request = request_of(&mut self.session, SyncScope::Everything, self.now);
        self.library.read(&self.database, &request, self.now, work).unwrap()
    }

    fn write(
        &mut self,
        work: impl AsyncFnOnce(&mut Transaction<'_, MemoryDatabase>) -> Result<()>,
    ) {
        let now = self.tick();
        let request = request_of(&mut self.session, SyncScope::Everything, now);
        let report = self.library.write(&self.database, &request, now, work).unwrap();
        apply(&report, &mut self.session, now);
    }

    fn sync(&mut self) {
        self.write(async |_| Ok(()));
    }

    fn games(&mut self) -> Vec<RawListedGame> {
        self.read(async |library| Ok(library.list(&GameFilter::default())))
    }

    fn entry(&mut self, id: &str) -> Entry {
        let (summary, record) = self.read(async |library| library.playable(id).await);
        Entry { summary, record: Some(record) }
    }

    /// Every listed game's record, the latest first.
    fn records(&mut self) -> Vec<String> {
        self.games().iter().map(|game| self.entry(&game.id).record_text().unwrap()).collect()
    }

    fn resume_latest(&mut self) {
        let (id, now) = (self.games().remove(0).id, self.tick());
        let saved = SavedGame::from_entry(self.entry(&id), self.session.game()).unwrap();
        self.session.resume(saved, now);
        self.sync();
    }

    /// The backup, and how many games were damaged.
    fn export(&mut self) -> (String, usize) {
        let mut text = String::new();
        let damaged = self.read(async |library| library.export(|piece| text.push_str(piece)).await);
        (text, damaged)
    }

    fn import(&mut self, text: &str) {
        let mut import = Import::default();
        import.read(Some(text)).and(import.read(None)).unwrap();
        while import.step() {}
        assert_eq!(import.skipped, []);
        self.write(async |library| library.import(&mut import).await);
    }

    /// Spoils a row while no game runs.
    fn damage(&mut self, table: Table, key: &str) {
        self.database.rows.borrow_mut().insert((table, key.into()), "damaged".into());
        self.reload();
    }

    fn carry_to(&mut self, other: &mut Self) {
        other.now = other.now.max(self.now);
        other.import(&self.export().0);
    }
}

fn sized(size: &str) -> NewGame {
    NewGame { size: size.parse().ok(), ..NewGame::default() }
}

fn daily(day: u64) -> NewGame {
    NewGame { daily: Some(day), ..NewGame::default() }
}

#[test]
fn a_game_that_was_continued_on_another_device_comes_back_as_one() {
    for (wanted, size, other_size) in [(sized("5"), "5", "4"), (daily(TODAY), "4", "5")] {
        let (mut home, mut away) = (Device::new(), Device::new());
        home.new_game(wanted);
        home.play(20);
        home.carry_to(&mut away);
        away.resume_latest();
        away.play(30);
        let longer = away.session.game().record();
        assert_eq!(away.session.game().moves(), 50);

        home.change_size(other_size);
        away.carry_to(&mut home);
        assert_eq!(home.records(), [longer.as_str()]);
        home.change_size(size);
        let game = home.session.game();
        assert_eq!((game.record(), game.aids()), (longer, Aids::default()));
        assert_eq!(home.session.saved.log.daily, wanted.daily.unwrap_or(0));
    }
}

#[test]
fn the_first_try_at_a_daily_game_counts_on_both_devices() {
    let (mut home, mut away) = (Device::new(), Device::new());
    for (device, hour, moves) in [(&mut home, 9, 20), (&mut away, 10, 40)] {
        device.now += hour * HOUR_MS;
        device.new_game(daily(TODAY));
        device.play(moves);
    }
    away.carry_to(&mut home);
    home.carry_to(&mut away);
    for device in [&mut home, &mut away] {
        let mut tries: Vec<_> =
            device.games().into_iter().map(|game| (game.day, game.moves, game.aids)).collect();
        tries.sort();
        assert_eq!(tries, [(TODAY, 20, vec![]), (TODAY, 40, vec!["seed"])]);
    }
    assert!(away.session.game().aids().has(Aid::Seed));
}

#[test]
fn deleting_a_daily_game_leaves_the_streak() {
    let mut device = Device::new();
    for day in TODAY + 1..=TODAY + 3 {
        device.now = day * DAY_MS;
        device.new_game(daily(day));
        device.play(5);
    }
    let second = device.games().remove(1).id;
    device.write(async |library| library.remove(&second).await);
    device.reload();
    let stats = device.read(async |library| library.stats(None).await);
    assert_eq!((stats.games, stats.streak), (2, 3));
}

#[test]
fn take_back_returns_a_position_that_was_set_up_and_not_played() {
    let mut device = Device::new();
    let position = Game::parse("0 0 0 0 / 0 2 0 0 / 0 0 8 0 / 0 0 0 0").unwrap();
    let board = *position.board();
    device.session.load(position, device.now).unwrap();
    device.new_game(NewGame::default());
    assert!(device.session.take_back(device.now));
    assert_eq!(*device.session.game().board(), board);
}

#[test]
fn a_branch_that_nobody_played_enters_no_list() {
    let mut device = Device::new();
    device.play(30);
    let middle = device.session.game().record();
    device.play(usize::MAX);
    let finished = device.session.game().record();
    for record in [&finished, &finished, &middle, &middle] {
        let branch = Game::parse(record).unwrap().restarted(Seed::fresh().unwrap());
        let now = device.tick();
        device.session.load(branch, now).unwrap();
        let ranked = device.read(async |library| {
            Ok([false, true].map(|assisted| library.ranking(None, assisted).len()))
        });
        assert_eq!(ranked, [1, 0]);
    }
    device.new_game(NewGame::default());
    device.reload();
    assert_eq!(device.records(), [finished]);
}

#[test]
fn a_damaged_row_stops_no_list_export_import_delete_or_clear() {
    let mut source = Device::new();
    for _ in 0..3 {
        source.play(usize::MAX);
        source.new_game(NewGame::default());
    }
    let (backup, records, id) = (source.export().0, source.records(), source.games().remove(1).id);

    for (table, key, listed, told) in [
        (Table::Summaries, id.as_str(), 2, 1),
        (Table::Records, id.as_str(), 3, 1),
        (Table::Records, NOTES_KEY, 3, 0),
    ] {
        let mut device = Device::new();
        source.carry_to(&mut device);
        device.damage(table, key);
        assert_eq!(device.games().len(), listed);
        let (rescued, damaged) = device.export();
        assert_eq!(damaged, told);
        device.import(&backup);
        assert_eq!(device.records(), records);

        device.damage(table, key);
        device.write(async |library| library.remove(&id).await);
        assert_eq!(device.database.table(Table::Summaries).len(), 2);

        device.damage(table, key);
        device.write(async |library| library.clear().await);
        assert_eq!((device.games().len(), device.database.table(Table::Summaries)), (0, vec![]));
        device.import(&rescued);
        let games = device.games();
        assert_eq!(games.len(), listed);
        assert_eq!(device.entry(&games[0].id).record_text().as_ref(), records.first());
    }
}
