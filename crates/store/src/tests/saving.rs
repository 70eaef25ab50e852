//! One board, and stores that fill, fail and fall back.

use super::device::{DAY_MS, Device, Health, Keys, TODAY, against, daily, sized};
use crate::storage::Storage;
use crate::{NewGame, Problem, Session};
use game2048_engine::envelope::{VERSION, Writer};
use game2048_engine::{Direction, Game, Seed};

/// A device whose one game has this many moves, on 8×8.
fn played(moves: usize) -> Device {
    let mut device = Device::new(1);
    device.start("8", moves);
    device
}

fn bytes_of_a_move(device: &mut Device) -> usize {
    let before = device.local.0.bytes_written.get();
    device.play(0, 1);
    device.local.0.bytes_written.get() - before
}

#[test]
fn a_game_comes_back_with_its_best_and_the_moves_that_can_be_redone() {
    let mut device = played(3000);
    device.act(0, |it| it.seek(1000).unwrap());
    let (record, best) = (device.record(0), device.session(0).best());
    device.reload(0);
    let session = device.session(0);
    assert_eq!((device.record(0), session.game().length(), session.best()), (record, 3000, best));
}

#[test]
fn a_tab_killed_at_any_write_loses_at_most_that_move() {
    for writes in 0..6 {
        let mut device = played(20);
        device.local.0.writes_left.set(Some(writes));
        device.play(0, 1);
        device.local.0.writes_left.set(None);
        device.reload(0);
        let moves = device.moves(0);
        assert!(moves == [21] || (writes < 2 && moves == [20]), "{writes}: {moves:?}");
        assert_eq!(device.problems(0), []);
    }
}

#[test]
fn a_full_local_storage_does_not_set_the_game_back() {
    let mut device = played(10);
    device.local.0.is_full.set(true);
    device.play(0, 20);
    assert!(device.session(0).store.has_unsaved());
    device.sync(0);
    let (record, best) = (device.record(0), device.session(0).best());
    device.reload(0);
    device.sync(0);
    assert_eq!((device.record(0), device.session(0).best()), (record, best));
    device.play(0, 1);
    assert_eq!(device.moves(0), [31]);
}

#[test]
fn a_full_disk_deletes_nothing() {
    let mut device = Device::new(1);
    for moves in 1..=14 {
        device.start("4", moves);
        device.sync(0);
    }
    let records = device.records(0);
    device.database.health = Health::Full;
    for _ in 0..4 {
        device.wait(DAY_MS);
        device.reload(0);
        device.new_game(0, &NewGame::default());
        assert!(!device.sync(0));
    }
    assert_eq!(device.records(0), records);
}

#[test]
fn every_slot_resumes_after_a_crash_that_empties_local_storage() {
    let mut device = Device::new(1);
    let wanted = [daily(TODAY), sized("5"), sized("4")];
    for (moves, wanted) in (3..).zip(&wanted) {
        device.resume(0, wanted.clone());
        device.play(0, moves);
    }
    device.sync(0);
    device.crash(Keys::new());
    device.sync(0);
    assert_eq!(device.session(0).game().moves(), 5);
    for (moves, wanted) in (3..).zip(wanted) {
        device.resume(0, wanted);
        device.sync(0);
        let game = device.session(0).game();
        assert_eq!((game.moves(), game.aids().is_empty()), (moves, true));
    }
}

#[test]
fn deleting_and_clearing_need_no_database() {
    let mut device = played(3);
    device.start("4", 4);
    device.start("5", 5);
    device.sync(0);
    device.database.health = Health::Blocked;
    device.reload(0);
    let id = device.games(0).remove(0).id;
    device.change(0, |library| library.deletion(&id).unwrap());
    device.reload(0);
    assert_eq!(device.moves(0), [3, 4]);
    device.change(0, |library| library.clearing());
    device.database.health = Health::Working;
    device.reload(0);
    assert_eq!((device.moves(0), device.session(0).best()), (vec![], 0));
}

#[test]
fn moving_and_undoing_does_not_grow_the_game() {
    let mut device = played(20);
    let usual = bytes_of_a_move(&mut device);
    for turn in 0..10_000 {
        device.step(0, turn);
        device.act(0, Session::undo);
    }
    assert!(bytes_of_a_move(&mut device) < usual + 100);
    assert!(device.local.snapshot().len() < 10);
}

#[test]
fn a_move_against_a_long_game_writes_what_an_ordinary_one_does() {
    let mut friends = Game::with_seed("8".parse().unwrap(), Seed::new(1).unwrap());
    for turn in 0..20_000 {
        friends.play(Direction::ALL[turn % 4]);
    }
    let mut device = played(20);
    let usual = bytes_of_a_move(&mut device);
    device.new_game(0, &against(&friends));
    device.play(0, 20);
    assert!(bytes_of_a_move(&mut device) < usual + 100);
    device.reload(0);
    assert_eq!(device.session(0).rival_record(), Some(friends.record()));
}

#[test]
fn only_the_slots_games_stay_in_local_storage_with_a_hosts_keys() {
    let mut device = Device::new(1);
    device.local.set("challengeLevel", "3");
    for _ in 0..20 {
        device.start("4", 3);
    }
    device.wait(DAY_MS);
    device.sync(0);
    assert_eq!(device.local.keys_after("row:game:").len(), 1);
    assert_eq!((device.games(0).len(), device.local.get("challengeLevel")), (20, Some("3".into())));
}

#[test]
fn damage_to_any_key_is_mended_from_the_database() {
    let mut device = played(30);
    device.sync(0);
    let (keys, record, best) =
        (device.local.snapshot(), device.record(0), device.session(0).best());
    for (key, text) in &keys {
        let mut damaged = keys.clone();
        damaged.insert(key.clone(), text[..text.len() / 2].into());
        device.crash(damaged);
        device.sync(0);
        assert_eq!((&device.record(0), device.session(0).best()), (&record, best), "{key}");
    }
}

#[test]
fn a_save_that_cannot_be_read_is_said_and_left_untouched() {
    let newer = Writer::of_version(VERSION + 1).finish();
    for (text, problem) in [("rubbish", Problem::DamagedSave), (&newer, Problem::NewerSave)] {
        let mut device = played(30);
        let game = format!("row:{}", device.session(0).key());
        device.local.set(&game, text);
        device.reload(0);
        assert_eq!(device.problems(0), [problem]);
        device.play(0, 5);
        device.sync(0);
        assert_eq!(device.local.get(&game).as_deref(), Some(text));
    }
}

#[test]
fn a_saved_game_resumes_only_under_its_own_seed() {
    let mut device = Device::closed();
    let moves = [1, 1, 2].map(|seed| {
        let tab = device.open(NewGame { seed: Seed::new(seed).ok(), ..NewGame::default() }, "");
        device.play(tab, 5);
        device.session(tab).game().moves()
    });
    assert_eq!(moves, [5, 10, 5]);
}

#[test]
fn each_size_has_its_own_game_and_best_and_a_loaded_game_raises_none() {
    let mut device = played(20);
    let (record, best) = (device.record(0), device.session(0).best());
    device.act(0, |it| it.load(Game::parse("64 64 0 / 0 0 0 / 0 0 0").unwrap()).unwrap());
    device.play(0, 1);
    assert_eq!((device.session(0).game().score(), device.session(0).best()), (128, 0));
    device.act(0, |it| it.switch(sized("8")).unwrap());
    assert_eq!((device.record(0), device.session(0).best()), (record, best));
}

#[test]
fn the_way_back_outlives_a_second_new_game_and_a_reload_but_not_a_move() {
    let mut device = played(9);
    let record = device.record(0);
    for _ in 0..2 {
        device.new_game(0, &NewGame::default());
    }
    device.wait(DAY_MS);
    device.sync(0);
    device.reload(0);
    assert!(device.act(0, Session::take_back) && !device.act(0, Session::take_back));
    device.reload(0);
    assert_eq!(device.record(0), record);
    device.start("8", 1);
    assert!(!device.session(0).can_take_back());
}

#[test]
fn a_position_that_nobody_played_can_be_taken_back_and_is_in_no_list() {
    let mut device = Device::new(1);
    let position = Game::parse("0 0 0 0 / 0 2 0 0 / 0 0 8 0 / 0 0 0 0").unwrap();
    let board = *position.board();
    device.act(0, |it| it.load(position).unwrap());
    device.new_game(0, &NewGame::default());
    assert!(device.act(0, Session::take_back));
    assert_eq!((*device.session(0).game().board(), device.moves(0)), (board, vec![]));
}
