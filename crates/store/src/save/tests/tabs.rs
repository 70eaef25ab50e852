use super::device::{Device, apply, request_of};
use super::{Memory, branch, play};
use crate::library::in_memory::{Library, MemoryDatabase};
use crate::library::transaction::Tab;
use crate::save::{NewGame, Session, SessionEvent, Storage};
use game2048_engine::{Aid, Direction, Spawn};

fn wants_library(session: &Session) -> bool {
    session.events.queue.iter().any(|(event, _)| *event == SessionEvent::NeedsSync)
}

/// The records that the library makes of the journal, sorted.
fn kept(store: &Memory) -> Vec<String> {
    sorted(Device::on(store.copy()).records())
}

fn sorted(mut records: Vec<String>) -> Vec<String> {
    records.sort();
    records
}

fn two_tabs() -> (Memory, Session, Session) {
    let store = Memory::default();
    let mut first = store.open("8");
    play(&mut first, 30);
    let second = store.open("8");
    (store, first, second)
}

/// Two different moves that are legal now, for two tabs to part ways by.
fn fork(session: &Session) -> [Direction; 2] {
    let mut legal = Direction::ALL.into_iter().filter(|&way| session.game().board().can_slide(way));
    [legal.next().unwrap(), legal.next().unwrap()]
}

#[test]
fn alternating_tabs_lose_no_move_and_need_no_library() {
    let (_, mut first, mut second) = two_tabs();
    for turn in 0..2200 {
        play(&mut first, 1);
        if turn % 100 == 0 {
            first.undo(0);
            first.undo(0);
            play(&mut first, 2);
        }
        second.follow_other_tabs(0);
        assert_eq!(second.game().record(), first.game().record());
        std::mem::swap(&mut first, &mut second);
    }
    assert_eq!(first.game().moves(), 2230);
    assert!(!wants_library(&first) && !wants_library(&second));
}

#[test]
fn a_tab_that_missed_the_event_catches_up_before_it_moves() {
    let (store, mut first, mut second) = two_tabs();
    play(&mut first, 5);
    play(&mut second, 1);
    assert_eq!(store.open("8").game().moves(), 36);
}

#[test]
fn the_loser_of_a_race_follows_and_its_line_is_kept() {
    let (store, mut first, mut second) = two_tabs();
    let [one, other] = fork(&first);
    store.race(
        || _ = first.play(one, None, 0).unwrap().unwrap(),
        || _ = second.play(other, None, 0).unwrap().unwrap(),
    );
    let lost = first.game().record();
    first.follow_other_tabs(0);
    assert!(first.game().record() == second.game().record() && wants_library(&first));
    assert_eq!(kept(&store), sorted(vec![lost, second.game().record()]));
}

#[test]
fn a_stale_write_gives_way_to_the_newer_game_and_the_higher_best() {
    let (store, mut first, mut second) = two_tabs();
    let [one, other] = fork(&first);
    let run_ahead = || {
        first.play(one, None, 0).unwrap().unwrap();
        play(&mut first, 39);
    };
    store.race(run_ahead, || _ = second.play(other, None, 0).unwrap().unwrap());
    let (newer, stale, best) = (first.game().record(), second.game().record(), first.best());
    first.follow_other_tabs(0);
    let reopened = store.open("8");
    assert_eq!((reopened.game().record(), reopened.best()), (newer.clone(), best));
    assert_eq!(kept(&store), sorted(vec![newer, stale]));
}

#[test]
fn undos_in_two_tabs_at_once_leave_one_game() {
    for undos in 1..6 {
        let (store, mut first, mut second) = two_tabs();
        store.race(|| branch(&mut first, 2, 5), || (0..undos).for_each(|_| _ = second.undo(6)));
        assert_eq!(kept(&store), [first.game().record()]);
    }
}

#[test]
fn take_back_finds_what_another_tab_has_made_of_the_game() {
    let mut device = Device::new();
    device.play(10);
    let mut other = device.storage.open("");
    device.new_game(NewGame::default());
    branch(&mut other, 2, device.tick());
    assert!(device.session.take_back(device.now));
    let record = other.game().record();
    assert_eq!((device.session.game().record(), device.records()), (record.clone(), vec![record]));
}

#[test]
fn another_tabs_new_game_leaves_an_open_board_alone() {
    let (store, mut first, _) = two_tabs();
    let mut device = Device::on(store.clone());
    device.new_game(NewGame::default());
    first.follow_other_tabs(0);
    super::play_at(&mut first, 1, device.now);
    assert_eq!((first.game().moves(), store.open("8").game().moves()), (31, 0));
    assert_eq!(device.records(), [first.game().record()]);
}

#[test]
fn a_move_made_during_a_merge_stays_in_the_journal() {
    let (store, mut first, mut second) = two_tabs();
    second.new_game(&NewGame::default(), 0).unwrap();
    let tab = Tab { store: &store.store(), request: &request_of(&mut second, 0), now: 0 };
    let answer = Library::default().write(&MemoryDatabase::default(), tab, async |_| Ok(()));
    play(&mut first, 1);
    apply(&answer.unwrap(), &mut second, 0);
    assert!(store.get(&super::head_key(&first)).is_some());
    assert_eq!(kept(&store), [first.game().record()]);
}

#[test]
fn a_followed_games_tiles_reach_the_other_tab_and_the_next_visit() {
    let (store, mut first, _) = two_tabs();
    let before = first.game().record();
    first.load(first.game().restarted(first.game().seed()), 0).unwrap();
    let mut second = store.open("8");
    for turn in 0..9000 {
        let mut board = *first.game().board();
        let way = (turn..).map(|at| Direction::ALL[at % 4]).find(|&way| board.slide(way).is_some());
        let square = board.empty_squares().trailing_zeros() as usize;
        // The same move again with another tile, which only the written spawns tell apart.
        for is_four in [true, false].into_iter().skip(usize::from(turn % 64 != 63)) {
            first.play(way.unwrap(), Some(Spawn::new(square, is_four)), 0).unwrap().unwrap();
            second.catch_up(0);
            assert_eq!(second.game().board(), first.game().board());
            assert!(!is_four || first.undo(0));
        }
    }
    assert_eq!(store.open("8").game().record(), first.game().record());
    assert_eq!(kept(&store), sorted(vec![before, first.game().record()]));
}

#[test]
fn help_with_a_board_that_another_tab_has_left_marks_nothing() {
    let (_, mut first, mut second) = two_tabs();
    let asked = *second.game().board();
    play(&mut first, 1);
    assert!(!second.accept_help(Aid::Hint, &asked, 0) && second.game().aids().is_empty());
    assert!(second.accept_help(Aid::Hint, first.game().board(), 0));
    play(&mut first, 1);
    assert!(first.game().aids().has(Aid::Hint));
}
