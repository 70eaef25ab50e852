//! A browser in memory: `localStorage`, the database, and tabs that do what `www/` does with them.

use crate::library::Library;
use crate::library::import::Import;
use crate::library::lines::Line;
use crate::library::lists::GameFilter;
use crate::storage::Storage;
use crate::store::Store;
use crate::{NewGame, Problem, Session, SessionEvent, Time};
use game2048_engine::Direction::{self, Down, Left, Right, Up};
use game2048_engine::Game;
use game2048_engine::challenge::Challenge;
use game2048_engine::rules::RuleOptions;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) const DAY_MS: u64 = 86_400_000;
pub(super) const TODAY: u64 = 20_000;

pub(super) type Keys = BTreeMap<String, String>;

#[derive(Default)]
pub(super) struct Shelf {
    pub keys: RefCell<Keys>,
    pub is_full: Cell<bool>,
    /// How many more writes and removals happen, for a tab that is about to be killed.
    pub writes_left: Cell<Option<usize>>,
    /// What a tab sees while it has not heard of another's writes.
    pub stale: RefCell<Option<Keys>>,
    pub bytes_written: Cell<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Memory(pub Rc<Shelf>);

impl Memory {
    fn change(&self, change: impl Fn(&mut Keys)) -> bool {
        let left = self.0.writes_left.get();
        if left == Some(0) {
            return false;
        }
        self.0.writes_left.set(left.map(|left| left - 1));
        change(&mut self.0.keys.borrow_mut());
        self.0.stale.borrow_mut().iter_mut().for_each(change);
        true
    }

    fn read<T>(&self, read: impl Fn(&Keys) -> T) -> T {
        read(self.0.stale.borrow().as_ref().unwrap_or(&self.0.keys.borrow()))
    }

    pub(super) fn snapshot(&self) -> Keys {
        self.0.keys.borrow().clone()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.read(|keys| keys.get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.bytes_written.set(self.0.bytes_written.get() + value.len());
        !self.0.is_full.get() && self.change(|keys| _ = keys.insert(key.into(), value.into()))
    }

    fn remove(&self, key: &str) {
        self.change(|keys| _ = keys.remove(key));
    }

    fn keys_after(&self, start: &str) -> Vec<String> {
        self.read(|keys| {
            keys.keys().filter_map(|key| Some(key.strip_prefix(start)?.into())).collect()
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Health {
    #[default]
    Working,
    /// It reads, and takes only removals.
    Full,
    Blocked,
}

#[derive(Default)]
pub(super) struct Database {
    /// By name: the lines, their date, and the number of the write that stored them.
    pub rows: BTreeMap<String, (String, u64, u64)>,
    writes: u64,
    pub health: Health,
}

impl Database {
    /// One transaction of a sync. False if it did not commit.
    pub(super) fn transact(&mut self, session: &mut Session) -> bool {
        let names = session.begin_sync();
        if self.health == Health::Blocked {
            return false;
        }
        for name in names {
            let stored = self.rows.get(&name).map_or("", |(lines, ..)| lines);
            let Some(filing) = session.store.file(&name, stored) else { continue };
            if name == "cleared" {
                self.rows.retain(|_, (_, date, _)| *date > filing.date);
            }
            self.writes += 1;
            if self.health == Health::Working {
                self.rows.insert(name, (filing.lines, filing.date, self.writes));
            } else if filing.is_deleted && name != "cleared" {
                self.rows.remove(&name);
            }
        }
        self.health == Health::Working
    }
}

pub(super) struct Tab {
    pub session: Box<Session>,
    own: Memory,
    pub library: Library,
    /// The last of the database's writes that the library has read.
    read_to: u64,
}

pub(super) struct Device {
    pub local: Memory,
    pub database: Database,
    pub tabs: Vec<Tab>,
    pub now: u64,
    pub steady: u64,
    /// How long each call to a tab takes.
    pub call_ms: u64,
    /// How far the player's calendar is ahead of UTC.
    pub ahead_ms: u64,
}

impl Device {
    pub(super) fn closed() -> Self {
        let (local, database, tabs) = Default::default();
        Self {
            local,
            database,
            tabs,
            now: TODAY * DAY_MS + DAY_MS / 2,
            steady: 0,
            call_ms: 10,
            ahead_ms: 0,
        }
    }

    pub(super) fn new(tabs: usize) -> Self {
        let mut device = Self::closed();
        for _ in 0..tabs {
            device.open(NewGame::default(), "");
        }
        device
    }

    pub(super) fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.steady += ms;
    }

    fn time(&self) -> Time {
        Time { now: self.now, steady: self.steady, today: (self.now + self.ahead_ms) / DAY_MS }
    }

    fn tab_with(&self, own: Memory, host: NewGame, lines: &str) -> Tab {
        let store = Store::new(Some(Box::new(self.local.clone())));
        let mut session =
            Session::open(store, Some(Box::new(own.clone())), lines, host, self.time()).unwrap();
        session.set_visible(true);
        session.check_time();
        Tab { session, own, library: Library::default(), read_to: 0 }
    }

    /// Gives the new tab's number.
    pub(super) fn open(&mut self, host: NewGame, lines: &str) -> usize {
        self.tabs.push(self.tab_with(Memory::default(), host, lines));
        self.tabs.len() - 1
    }

    /// With no warning to the page, as when its process is killed.
    pub(super) fn reload(&mut self, tab: usize) {
        self.tabs[tab] = self.tab_with(self.tabs[tab].own.clone(), NewGame::default(), "");
    }

    /// Kills the browser, with `localStorage` as it last reached the disk.
    pub(super) fn crash(&mut self, on_disk: Keys) {
        self.local.0.keys.replace(on_disk);
        for _ in std::mem::take(&mut self.tabs) {
            self.open(NewGame::default(), "");
        }
    }

    pub(super) fn act<T>(&mut self, tab: usize, act: impl FnOnce(&mut Session) -> T) -> T {
        self.wait(self.call_ms);
        let (time, session) = (self.time(), &mut *self.tabs[tab].session);
        session.set_time(time);
        let result = act(session);
        session.check_time();
        result
    }

    pub(super) fn session(&self, tab: usize) -> &Session {
        &self.tabs[tab].session
    }

    pub(super) fn record(&self, tab: usize) -> String {
        self.session(tab).game().record()
    }

    /// Plays the first direction that moves, counting from `first`.
    pub(super) fn step(&mut self, tab: usize, first: usize) -> bool {
        const WAYS: [Direction; 4] = [Left, Down, Right, Up];
        self.act(tab, |it| {
            (first..first + 4).any(|way| it.make_move(WAYS[way % 4], None).unwrap().is_some())
        })
    }

    /// Makes this many moves, or fewer if the game ends.
    pub(super) fn play(&mut self, tab: usize, moves: usize) {
        let _ = (0..moves).all(|turn| self.step(tab, turn));
    }

    pub(super) fn new_game(&mut self, tab: usize, wanted: &NewGame) {
        self.act(tab, |it| it.new_game(wanted).unwrap());
    }

    /// A new game of this size, with this many moves, in the first tab.
    pub(super) fn start(&mut self, size: &str, moves: usize) {
        self.new_game(0, &sized(size));
        self.play(0, moves);
    }

    /// Plays one of the legal moves, by its place among them.
    pub(super) fn play_way(&mut self, tab: usize, place: usize) {
        let way = self.session(tab).game().legal_moves().nth(place).unwrap();
        self.act(tab, |it| it.make_move(way, None).unwrap());
    }

    /// Undoes some moves, and makes another than the one that was made there.
    pub(super) fn branch(&mut self, tab: usize, moves: u64) {
        self.act(tab, |it| {
            it.seek(it.game().moves() - moves).unwrap();
            let undone = it.game().as_record().line.moves[it.game().cursor()];
            let other = it.game().legal_moves().find(|&way| way != undone);
            it.make_move(other.unwrap(), None).unwrap();
        });
    }

    pub(super) fn resume(&mut self, tab: usize, wanted: NewGame) {
        self.act(tab, |it| it.resume(wanted).unwrap());
    }

    /// False if the database failed.
    pub(super) fn sync(&mut self, tab: usize) -> bool {
        for _ in 0..1000 {
            self.act(tab, |_| {});
            if !self.database.transact(&mut self.tabs[tab].session) {
                return false;
            }
            if !self.act(tab, Session::end_sync) {
                return true;
            }
        }
        panic!("the sync does not end");
    }

    pub(super) fn library(&mut self, tab: usize) -> &mut Library {
        let lines = self.act(tab, Session::lines);
        let Tab { session, library, read_to, .. } = &mut self.tabs[tab];
        if self.database.health != Health::Blocked {
            for (lines, ..) in self.database.rows.values().filter(|row| row.2 > *read_to) {
                library.take(lines);
            }
            *read_to = self.database.writes;
        }
        library.take(&lines);
        (library.now, library.current) = (self.now, session.key().into());
        library
    }

    pub(super) fn games(&mut self, tab: usize) -> Vec<Line> {
        self.library(tab)
            .list(&GameFilter::default())
            .into_iter()
            .map(|line| line.into_owned())
            .collect()
    }

    /// Each listed game's move count, the lowest first.
    pub(super) fn moves(&mut self, tab: usize) -> Vec<u64> {
        let mut moves: Vec<_> =
            self.games(tab).iter().map(|line| line.summary.standing.moves).collect();
        moves.sort();
        moves
    }

    /// The records of the listed games that have one, sorted.
    pub(super) fn records(&mut self, tab: usize) -> Vec<String> {
        let (games, library) = (self.games(tab), self.library(tab));
        let mut records: Vec<_> = games.iter().flat_map(|line| library.record(&line.id)).collect();
        records.sort();
        records
    }

    /// Has the board save what the library gives.
    pub(super) fn change(&mut self, tab: usize, change: impl FnOnce(&mut Library) -> String) {
        let lines = change(self.library(tab));
        self.tabs[tab].library.take(&lines);
        self.act(tab, |it| it.take(&lines));
    }

    pub(super) fn export(&mut self, tab: usize) -> String {
        let (mut text, local) = (String::new(), self.local.clone());
        self.library(tab).export(Some(&local), &preferences(), &mut |piece| text.push_str(piece));
        text
    }

    pub(super) fn import(&mut self, tab: usize, text: &str) -> Import {
        let (mut import, local) = (Import::new(preferences()), self.local.clone());
        import.read(Some(text)).and(import.read(None)).unwrap();
        self.change(tab, |library| {
            while import.step(library) {}
            import.finish(library, Some(&local));
            import.take_news()
        });
        import
    }

    /// What the tab has warned of since this was last asked.
    pub(super) fn problems(&mut self, tab: usize) -> Vec<Problem> {
        let events = self.tabs[tab].session.events.queue.drain(..);
        events
            .filter_map(
                |(event, _)| if let SessionEvent::Problem(it) = event { Some(it) } else { None },
            )
            .collect()
    }
}

fn preferences() -> Vec<String> {
    vec!["setting:theme".into(), "lesson:corner".into()]
}

pub(super) fn sized(size: &str) -> NewGame {
    NewGame { size: size.parse().ok(), ..NewGame::default() }
}

pub(super) fn daily(day: u64) -> NewGame {
    NewGame { daily: Some(day), ..NewGame::default() }
}

pub(super) fn limited(goal: u64, move_limit: u64, time_limit: u64) -> NewGame {
    NewGame { rules: RuleOptions { goal, move_limit, time_limit }, ..sized("4") }
}

pub(super) fn against(friends: &Game) -> NewGame {
    NewGame::against(Challenge::read(&friends.record()).unwrap(), TODAY)
}
