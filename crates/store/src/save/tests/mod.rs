mod device;
mod kinds;
mod library;
mod old_release;
mod rules;
mod simulation;
mod tabs;

use super::*;
use game2048_engine::envelope::Writer;
use game2048_engine::{Direction, Game, Seed, Size};
use std::{cell::Cell, cell::RefCell, collections::BTreeMap, rc::Rc};

/// A store that tabs can share, and that can be made to refuse writes.
#[derive(Clone, Default)]
pub(super) struct Memory {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub writes: Rc<RefCell<Vec<(String, usize)>>>,
    /// How many more changes it takes, as if its tab were then killed.
    pub changes_left: Rc<Cell<Option<usize>>>,
    /// A full store takes only what makes it no larger.
    pub is_full: Rc<Cell<bool>>,
}

impl Memory {
    fn takes_change(&self) -> bool {
        let left = self.changes_left.get();
        self.changes_left.set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }

    pub fn copy(&self) -> Self {
        Self { entries: Rc::new(RefCell::new(self.entries.borrow().clone())), ..Self::default() }
    }

    /// Runs the second tab's work without the first's writes in sight, then lands it on top of them.
    pub fn race(&self, first: impl FnOnce(), second: impl FnOnce()) {
        let before = self.entries.borrow().clone();
        first();
        let mut after = self.entries.replace(before.clone());
        second();
        let seconds = self.entries.take();
        after.retain(|key, _| seconds.contains_key(key) || !before.contains_key(key));
        after.extend(seconds.into_iter().filter(|(key, value)| before.get(key) != Some(value)));
        self.entries.replace(after);
    }

    pub fn open(&self, size: &str) -> Session {
        self.open_with(NewGame { size: size.parse().ok(), ..NewGame::default() })
    }

    pub fn open_with(&self, wanted: NewGame) -> Session {
        *Session::open(self.store(), SaveStore::new(None, ""), wanted, 0).unwrap()
    }

    pub fn store(&self) -> SaveStore {
        SaveStore::new(Some(Box::new(self.clone())), "key")
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = !self.is_full.get() || self.get(key).is_some_and(|old| old.len() >= value.len());
        let is_taken = fits && self.takes_change();
        if is_taken {
            self.writes.borrow_mut().push((key.into(), value.len()));
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        is_taken
    }

    fn remove(&self, key: &str) {
        if self.takes_change() {
            self.entries.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

pub(super) fn play(session: &mut Session, moves: usize) {
    play_at(session, moves, 0);
}

pub(super) fn play_at(session: &mut Session, moves: usize, now: u64) {
    for _ in 0..moves {
        let first = session.game().moves() as usize;
        (first..first + 4)
            .find_map(|turn| session.play(Direction::ALL[turn % 4], None, now).unwrap())
            .unwrap();
    }
}

/// Undoes some moves, and makes another than the one that was made there.
pub(super) fn branch(session: &mut Session, moves: u64, now: u64) {
    session.follow_other_tabs(now);
    session.seek(session.game().moves() - moves, now).unwrap();
    let game = session.game();
    let other = game.legal_moves().find(|&way| way != game.as_record().line.moves[game.cursor()]);
    session.play(other.unwrap(), None, now).unwrap().unwrap();
}

pub(super) fn problems(session: &Session) -> Vec<Problem> {
    let problem = |(event, _): &(SessionEvent, u64)| match event {
        SessionEvent::Problem(problem) => Some(*problem),
        _ => None,
    };
    session.events.queue.iter().filter_map(problem).collect()
}

fn head_key(session: &Session) -> String {
    format!("key:{}", session.journal.place.key.as_ref().unwrap())
}

#[test]
fn a_long_game_comes_back_with_its_redo_tail() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 3000);
    session.seek(1000, 0).unwrap();
    let reopened = store.open("");
    assert_eq!(reopened.game().record(), session.game().record());
    assert_eq!((reopened.game().length(), reopened.best()), (3000, session.best()));
}

#[test]
fn a_move_replaces_a_small_head_and_nothing_else_of_the_game() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 5000);
    store.writes.take();
    play(&mut session, 100);
    let writes = store.writes.take();
    let (heads, others): (Vec<_>, Vec<_>) =
        writes.iter().partition(|(key, _)| key.starts_with("key:journal:"));
    // Each head, and the key that names it.
    assert_eq!(heads.len(), 200);
    assert_eq!(store.keys().iter().filter(|key| key.starts_with("key:journal:")).count(), 2);
    assert!(writes.iter().all(|(_, bytes)| *bytes < 500));
    assert!(others.iter().all(|(key, _)| key == "key:best:8x8"));
}

#[test]
fn a_branch_from_an_early_chunk_comes_back() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 3100);
    branch(&mut session, 1600, 0);
    play(&mut session, 1000);
    assert_eq!(store.open("8").game().record(), session.game().record());
}

#[test]
fn a_tab_killed_at_any_write_loses_at_most_that_move() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 2100);
    session.seek(1023, 0).unwrap();
    for changes in 0..8 {
        let store = store.copy();
        let mut session = store.open("8");
        store.changes_left.set(Some(changes));
        Direction::ALL.into_iter().find_map(|direction| session.play(direction, None, 0).unwrap());
        let reopened = store.copy().open("8");
        assert!(matches!(reopened.game().moves(), 1023 | 1024) && problems(&reopened).is_empty());
    }
}

#[test]
fn a_full_store_warns_each_time_and_catches_up_when_there_is_room() {
    let store = Memory::default();
    let mut session = store.open("8");
    store.changes_left.set(Some(0));
    play(&mut session, 2500);
    assert_eq!(problems(&session), [Problem::NotSaved]);
    store.changes_left.set(None);
    session.seek(2499, 0).unwrap();
    let reopened = store.open("8");
    assert_eq!((reopened.game().moves(), reopened.best()), (2499, session.best()));
    store.changes_left.set(Some(0));
    play(&mut session, 5);
    assert_eq!(problems(&session), [Problem::NotSaved; 2]);
}

#[test]
fn damage_to_any_key_of_a_game_is_said_and_keeps_the_best_score() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 2100);
    for key in store
        .keys()
        .iter()
        .filter(|key| ["journal:", "moves:", "slot:"].iter().any(|part| key.contains(part)))
    {
        let store = store.copy();
        store.set(key, "rubbish");
        let reopened = store.open("8");
        assert_eq!((reopened.game().moves(), reopened.best()), (0, session.best()), "{key}");
        assert_eq!(problems(&reopened), [Problem::DamagedSave]);
        // The library mends what it can, and sets the rest aside.
        let mut device = device::Device::on(store);
        let is_set_aside = device.storage.get(&key.replace("key:", "key:damaged:")).is_some();
        assert!(is_set_aside || device.games()[0].moves == 2100, "{key}");
    }
}

#[test]
fn a_cut_slot_or_best_key_is_rebuilt_from_the_games_and_said() {
    let store = Memory::default();
    let mut session = store.open("8");
    play(&mut session, 300);
    for key in ["key:slot:8x8", "key:best:8x8"] {
        let whole = store.get(key).unwrap();
        for text in [&whole[..2], "", "rubbish"] {
            let store = store.copy();
            store.set(key, text);
            let reopened = device::Device::on(store.clone()).session;
            assert_eq!((reopened.game().moves(), reopened.best()), (300, session.best()), "{key}");
            assert_eq!(problems(&reopened).last(), Some(&Problem::Restored));
            assert_eq!(store.get(key), Some(whole.clone()));
        }
    }
}

#[test]
fn a_newer_versions_save_is_left_untouched() {
    let store = Memory::default();
    let key = head_key(&store.open("4"));
    let newer = Writer::of_version(4).finish();
    store.set(&key, &newer);
    let mut device = device::Device::on(store);
    device.play(5);
    device.new_game(NewGame::default());
    assert_eq!(problems(&device.session), [Problem::NewerSave]);
    assert_eq!(device.storage.get(&key), Some(newer));
}

#[test]
fn a_saved_game_resumes_only_under_its_own_seed() {
    let store = Memory::default();
    let open = |seed| store.open_with(NewGame { seed: Seed::new(seed).ok(), ..NewGame::default() });
    play(&mut open(1), 5);
    assert_eq!(open(1).game().moves(), 5);
    assert_eq!(open(2).game().moves(), 0);
}

#[test]
fn each_size_has_its_own_game_and_best_and_a_loaded_game_raises_none() {
    let store = Memory::default();
    let mut session = store.open("4");
    play(&mut session, 20);
    let (record, best) = (session.game().record(), session.best());
    session.load(Game::parse("64 64 0 / 0 0 0 / 0 0 0").unwrap(), 0).unwrap();
    session.play(Direction::Left, None, 0).unwrap();
    assert_eq!((session.game().score(), session.best()), (128, 0));
    session.switch(NewGame { size: Some(Size::CLASSIC), ..NewGame::default() }, 0).unwrap();
    assert_eq!((session.game().record(), session.best()), (record, best));
}

#[test]
fn time_played_leaves_out_hidden_tabs_and_long_pauses() {
    let mut session = Memory::default().open("8");
    session.set_visible(true, 0);
    let move_at = |session: &mut Session, now| {
        Direction::ALL
            .into_iter()
            .find_map(|direction| session.play(direction, None, now).unwrap());
        session.saved().log.played
    };
    assert_eq!(move_at(&mut session, 9000), 0);
    assert_eq!(move_at(&mut session, 11_000), 2000);
    session.set_visible(false, 12_000);
    session.set_visible(true, 20_000);
    assert_eq!(move_at(&mut session, 20_500), 3500);
    assert_eq!(move_at(&mut session, 900_000), 33_500);
}

#[test]
fn a_new_game_can_be_taken_back_even_after_a_second() {
    let store = Memory::default();
    let mut session = store.open("4");
    play(&mut session, 9);
    let record = session.game().record();
    (0..2).for_each(|_| session.new_game(&NewGame::default(), 0).unwrap());
    assert!(session.can_take_back() && session.take_back(0) && !session.take_back(0));
    assert_eq!(store.open("4").game().record(), record);
}

#[test]
fn only_the_first_try_at_a_daily_game_is_unassisted() {
    const CHRISTMAS: u64 = 20_812 * 86_400_000;
    let store = Memory::default();
    let start = |now| {
        let mut session = store.open("5");
        session
            .new_game(&NewGame { daily: Some(now / 86_400_000), ..NewGame::default() }, now)
            .unwrap();
        session
    };
    let (mut first, mut second) = (start(CHRISTMAS), start(CHRISTMAS + 86_399_999));
    assert_eq!(first.game().record(), second.game().record());
    play(&mut second, 1);
    play(&mut first, 1);
    assert!(second.game().aids().is_empty() && !first.game().aids().is_empty());
    assert!(!start(CHRISTMAS).game().aids().is_empty());
    let tomorrow = start(CHRISTMAS + 86_400_000);
    assert!(tomorrow.game().aids().is_empty() && tomorrow.game().seed() != first.game().seed());
}
