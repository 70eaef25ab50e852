use super::{Memory, play};
use crate::library::entry::Entry;
use crate::save::memory_library::{Library, MemoryDatabase, apply, request_of};
use crate::save::{NewGame, Session, Storage, SyncScope};
use crate::{Aid, Direction, Spawn};

/// The records of the games that a session holds for the library, besides the one on its board.
fn displaced(session: &Session) -> Vec<String> {
    session.unfiled.iter().filter_map(Entry::record_text).collect()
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

/// Runs one tab's moves without the other's writes in sight, then lands them on top.
fn race(store: &Memory, first: impl FnOnce(), second: impl FnOnce()) {
    let before = store.entries.borrow().clone();
    first();
    store.entries.replace(before);
    second();
}

#[test]
fn alternating_tabs_lose_no_move_and_file_nothing() {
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
    assert_eq!(
        (first.game().moves(), displaced(&first), displaced(&second)),
        (2230, vec![], vec![])
    );
}

#[test]
fn a_tab_that_missed_the_event_catches_up_before_it_moves() {
    let (store, mut first, mut second) = two_tabs();
    play(&mut first, 5);
    play(&mut second, 1);
    assert_eq!(store.open("8").game().moves(), 36);
}

#[test]
fn the_loser_of_a_race_files_its_line() {
    let (store, mut first, mut second) = two_tabs();
    let [one, other] = fork(&first);
    race(
        &store,
        || _ = first.play(one, None, 0).unwrap().unwrap(),
        || _ = second.play(other, None, 0).unwrap().unwrap(),
    );
    let lost = first.game().record();
    first.follow_other_tabs(0);
    assert_eq!((first.game().record(), displaced(&first)), (second.game().record(), vec![lost]));
}

#[test]
fn a_stale_write_gives_way_to_the_newer_game_and_the_higher_best() {
    let (store, mut first, mut second) = two_tabs();
    let [one, other] = fork(&first);
    let run_ahead = || {
        first.play(one, None, 0).unwrap().unwrap();
        play(&mut first, 39);
    };
    race(&store, run_ahead, || _ = second.play(other, None, 0).unwrap().unwrap());
    let (newer, stale, best) = (first.game().record(), second.game().record(), first.best());
    first.follow_other_tabs(0);
    let reopened = store.open("8");
    assert_eq!(
        (reopened.game().record(), reopened.best(), displaced(&first)),
        (newer, best, vec![stale])
    );
}

#[test]
fn another_tabs_new_game_leaves_an_open_board_alone() {
    let (store, mut first, mut second) = two_tabs();
    second.new_game(NewGame::default(), 0).unwrap();
    Library::default().sync(&MemoryDatabase::default(), &mut second, 0);
    first.follow_other_tabs(0);
    play(&mut first, 1);
    let mut next_visit = store.open("8");
    let waiting = request_of(&mut next_visit, SyncScope::Everything, 0).tab.games.split_off(1);
    assert_eq!((first.game().moves(), next_visit.game().moves()), (31, 0));
    assert_eq!(waiting, [first.saved.entry()]);
}

#[test]
fn a_displaced_games_keys_stay_until_its_newest_revision_is_filed() {
    let (store, mut first, mut second) = two_tabs();
    let (key, database, mut library) =
        (super::head_key(&second), MemoryDatabase::default(), Library::default());
    second.new_game(NewGame::default(), 0).unwrap();
    let request = request_of(&mut second, SyncScope::Everything, 0);
    let report = library.write(&database, &request, 0, async |_| Ok(())).unwrap();
    play(&mut first, 1);
    apply(&report, &mut second, 0);
    assert!(store.get(&key).is_some());
    library.sync(&database, &mut second, 0);
    assert!(store.get(&key).is_none());
}

#[test]
fn a_followed_games_tiles_reach_the_other_tab_and_the_next_visit() {
    let (store, mut first, _) = two_tabs();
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
    assert!(displaced(&second).is_empty());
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
