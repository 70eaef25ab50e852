//! Two boards on one device.

use super::device::Device;
use crate::{NewGame, Session};
use game2048_engine::{Aid, Direction, Spawn};

fn two_tabs() -> Device {
    let mut device = Device::new(1);
    device.start("8", 30);
    device.open(NewGame::default(), "");
    device
}

/// The second tab acts on `localStorage` as it was before the first did.
fn race(device: &mut Device, first: impl FnOnce(&mut Device), second: impl FnOnce(&mut Device)) {
    let seen = device.local.snapshot();
    first(device);
    device.local.0.stale.replace(Some(seen));
    second(device);
    device.local.0.stale.take();
}

#[test]
fn tabs_that_take_turns_lose_no_move_though_they_miss_every_event() {
    let mut device = two_tabs();
    for turn in 0..300 {
        device.step(turn % 2, turn);
    }
    assert_eq!(device.moves(0), [330]);
}

#[test]
fn a_race_keeps_both_lines_and_raises_no_alarm() {
    let mut device = two_tabs();
    race(&mut device, |it| it.play_way(0, 0), |it| it.play_way(1, 1));
    let mut lines = [0, 1].map(|tab| device.record(tab));
    lines.sort();
    for tab in [0, 1, 0] {
        device.sync(tab);
        assert_eq!(device.problems(tab), []);
    }
    assert_eq!(device.records(0), lines);
}

#[test]
fn a_board_whose_line_is_deleted_shows_the_games_other_line() {
    let mut device = two_tabs();
    race(&mut device, |it| it.play_way(0, 0), |it| it.play_way(1, 1));
    let (own, other) = (device.record(0), device.record(1));
    let ids: Vec<String> = device.games(0).into_iter().map(|line| line.id).collect();
    let id = ids.into_iter().find(|id| device.library(0).record(id) == Ok(own.clone())).unwrap();
    device.change(0, |library| library.deletion(&id).unwrap());
    assert_eq!(device.record(0), other);
}

#[test]
fn a_new_tab_opens_the_longer_of_two_lines_though_the_shorter_is_later() {
    let mut device = two_tabs();
    race(&mut device, |it| it.play(0, 5), |it| it.play(1, 2));
    let tab = device.open(NewGame::default(), "");
    assert_eq!(device.session(tab).game().moves(), 35);
}

#[test]
fn a_line_that_was_undone_does_not_come_back_from_a_tab_that_slept() {
    let mut device = two_tabs();
    device.sync(1);
    device.branch(0, 5);
    device.sync(0);
    device.sync(1);
    assert_eq!(device.records(1), [device.record(0)]);
    assert_eq!(device.record(1), device.record(0));
}

#[test]
fn take_back_finds_what_another_tab_has_made_of_the_game() {
    let mut device = two_tabs();
    device.new_game(0, &NewGame::default());
    device.branch(1, 2);
    assert!(device.act(0, Session::take_back));
    assert_eq!(device.records(0), [device.record(1)]);
    assert_eq!(device.record(0), device.record(1));
}

#[test]
fn each_tab_plays_again_and_a_reload_opens_its_own_game() {
    let mut device = two_tabs();
    for (tab, moves) in [(0, 2), (1, 3)] {
        device.new_game(tab, &NewGame::default());
        device.play(tab, moves);
    }
    device.sync(1);
    device.reload(0);
    let new = device.open(NewGame::default(), "");
    assert_eq!([0, new].map(|tab| device.session(tab).game().moves()), [2, 3]);
    device.wait(super::device::DAY_MS);
    device.sync(1);
    device.reload(0);
    device.sync(0);
    assert_eq!(device.session(0).game().moves(), 2);
}

#[test]
fn no_number_of_deletions_lets_a_sleeping_tab_bring_a_game_back() {
    let mut device = two_tabs();
    for _ in 0..300 {
        let id = device.games(0).remove(0).id;
        device.change(0, |library| library.deletion(&id).unwrap());
        device.sync(0);
        device.play(0, 1);
    }
    device.sync(1);
    assert_eq!(device.moves(1), [1]);
}

#[test]
fn a_followed_games_tiles_reach_the_other_tab() {
    let mut device = two_tabs();
    let mut board = *device.session(0).game().board();
    let way = Direction::ALL.into_iter().find(|&way| board.slide(way).is_some()).unwrap();
    let square = board.empty_squares().trailing_zeros() as usize;
    let position = device.session(0).game().restarted(device.session(0).game().seed());
    device.act(0, |it| it.load(position).unwrap());
    device.reload(1);
    // The same move again with another tile, which only the written spawns tell apart.
    for is_four in [true, false] {
        device.act(0, |it| it.make_move(way, Some(Spawn::new(square, is_four))).unwrap());
        device.act(1, Session::follow_other_tabs);
        assert_eq!(device.session(1).game().board(), device.session(0).game().board());
        device.act(0, Session::undo);
    }
}

#[test]
fn help_with_a_board_that_another_tab_has_left_marks_nothing() {
    let mut device = two_tabs();
    let asked = *device.session(1).game().board();
    device.play(0, 1);
    assert!(!device.act(1, |it| it.accept_help(Aid::Hint, &asked)));
    let board = *device.session(1).game().board();
    assert!(device.act(1, |it| it.accept_help(Aid::Hint, &board)));
    device.play(0, 1);
    assert!(device.session(0).game().aids().has(Aid::Hint));
}
