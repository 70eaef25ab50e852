//! What a player sees of the library: backups that travel, damaged rows, deletions and lists.

use super::device::{DAY_MS, Device, HOUR_MS, TODAY, daily, sized};
use super::old_release::OldTab;
use super::{Storage, play_at, problems};
use crate::library::database::Table;
use crate::library::notes::NOTES_KEY;
use crate::randomness::fresh_seed;
use crate::save::{NewGame, Problem};
use game2048_engine::daily::date_of;
use game2048_engine::{Aid, Aids, Game};

#[test]
fn a_game_that_was_continued_on_another_device_comes_back_as_one() {
    for (wanted, other_size) in [(sized("5"), "4"), (daily(TODAY), "5")] {
        let (mut home, mut away) = (Device::new(), Device::new());
        home.new_game(wanted.clone());
        home.play(20);
        home.carry_to(&mut away);
        away.resume_latest();
        away.play(30);
        let longer = away.session.game().record();
        assert_eq!(away.session.game().moves(), 50);

        home.change_size(other_size);
        away.carry_to(&mut home);
        assert_eq!(home.records(), [longer.as_str()]);
        home.go_back(wanted.clone());
        let game = home.session.game();
        assert_eq!((game.record(), game.aids()), (longer, Aids::default()));
        assert_eq!(home.session.saved().log.daily, wanted.daily.unwrap_or(0));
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
            device.games().into_iter().map(|game| (game.daily, game.moves, game.aids)).collect();
        tries.sort();
        assert_eq!(tries, [(date_of(TODAY), 20, vec![]), (date_of(TODAY), 40, vec!["seed"])]);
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
    let stats = device.read(async |library| library.stats(None, TODAY + 3).await);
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
        let branch = Game::parse(record).unwrap().restarted(fresh_seed().unwrap());
        let now = device.tick();
        device.session.load(branch, now).unwrap();
        let ranked = device.read(async |library| Ok(library.rankings(None).map(|list| list.len())));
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
        (Table::Cards, id.as_str(), 2, 1),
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
        assert_eq!(device.database.table(Table::Cards).len(), 2);

        device.damage(table, key);
        device.write(async |library| library.clear());
        assert_eq!((device.games().len(), device.database.table(Table::Cards)), (0, vec![]));
        device.import(&rescued);
        let games = device.games();
        assert_eq!(games.len(), listed);
        let first = device.entry(&games[0].id).record.unwrap();
        assert_eq!(first.encode(first.line.moves.len()), records[0]);
    }
}

#[test]
fn an_old_backup_does_not_bring_back_an_undone_line() {
    let (mut home, mut away) = (Device::new(), Device::new());
    home.play(20);
    let backup = home.export().0;
    away.import(&backup);
    super::branch(&mut home.session, 5, home.now + 1);
    let kept = [home.session.game().record()];
    home.import(&backup);
    home.carry_to(&mut away);
    assert_eq!((home.records(), away.records()), (kept.to_vec(), kept.to_vec()));
    assert_eq!(away.session.game().record(), kept[0]);
}

#[test]
fn a_game_played_two_ways_keeps_its_id_and_each_line_is_deleted_alone() {
    let (mut home, mut away) = (Device::new(), Device::new());
    home.play(10);
    home.carry_to(&mut away);
    let id = home.games().remove(0).id;
    for (device, way) in [(&mut home, 0), (&mut away, 1)] {
        let direction = device.session.game().legal_moves().nth(way).unwrap();
        let now = device.tick();
        device.session.play(direction, None, now).unwrap();
    }
    let own = home.session.game().record();
    away.carry_to(&mut home);
    home.play(0);
    let mut ids: Vec<_> = home.games().into_iter().map(|game| (game.id, game.current)).collect();
    ids.sort();
    assert_eq!(ids, [(id.clone(), true), (format!("{id}-1"), false)]);
    for _ in 0..2 {
        home.write(async |library| library.remove(&format!("{id}-1")).await);
        assert_eq!(
            (home.records(), home.session.game().record()),
            (vec![own.clone()], own.clone())
        );
    }
}

#[test]
fn a_backup_restores_each_board_and_the_sites_keys() {
    let (mut old, mut new) = (Device::new(), Device::new());
    for (wanted, moves) in [(sized("5"), 7), (sized("4"), 8), (daily(TODAY), 9)] {
        old.new_game(wanted);
        old.play(moves);
    }
    let keys =
        [("key:setting:theme", "dark"), ("key:lesson:corner", ""), ("key:setting:x", "a b.")];
    keys.iter().for_each(|(key, value)| _ = old.storage.set(key, value));
    old.storage.set("key:setting:locale", "de");
    new.storage.set("key:setting:locale", "fr");
    old.carry_to(&mut new);
    assert!(keys.iter().all(|&(key, value)| new.storage.get(key).as_deref() == Some(value)));
    assert_eq!(new.storage.get("key:setting:locale").as_deref(), Some("fr"));
    let mut moves = vec![new.session.game().moves()];
    for size in ["4", "5"] {
        new.go_back(sized(size));
        moves.push(new.session.game().moves());
    }
    assert_eq!(moves, [9, 8, 7]);
}

#[test]
fn a_save_whose_every_value_is_cut_comes_back_from_the_library_and_is_said() {
    let mut device = Device::new();
    device.play(30);
    let (record, best) = (device.session.game().record(), device.session.best());
    device.storage.entries.borrow_mut().values_mut().for_each(|text| text.truncate(text.len() / 2));
    device.reload();
    assert_eq!((device.session.game().record(), device.session.best()), (record, best));
    assert_eq!(problems(&device.session), [Problem::DamagedSave, Problem::Restored]);
    assert!(device.storage.keys().iter().any(|key| key.starts_with("key:damaged:journal:")));
}

#[test]
fn the_library_leaves_only_the_slots_games_in_the_journal() {
    let mut device = Device::new();
    device.new_game(sized("8"));
    device.play(3100);
    super::branch(&mut device.session, 1600, device.now);
    device.new_game(NewGame::default());
    let keys = device.storage.keys();
    let count = |start| keys.iter().filter(|key| key.starts_with(start)).count();
    assert_eq!(["key:moves:", "key:journal:", "key:slot:"].map(count), [0, 4, 2]);
    assert_eq!(device.games()[0].moves, 1501);
}

#[test]
fn a_tab_of_an_earlier_release_has_its_moves_kept_and_followed() {
    let storage = super::Memory::default();
    let mut old = OldTab::open(&storage, 1);
    (0..10).for_each(|turn| _ = old.play(turn, 2));
    let mut device = Device::on(storage);
    assert_eq!(device.session.game().record(), old.game.record());
    (0..10).for_each(|turn| _ = old.play(turn, device.tick()));
    device.sync();
    assert_eq!(device.session.game().record(), old.game.record());

    old.undo(device.now);
    old.undo(device.now);
    old.play(1, device.now);
    device.sync();
    assert_eq!(device.records(), [old.game.record()]);
    play_at(&mut device.session, 1, device.now);
    assert!(
        !device.storage.keys().iter().any(|key| key.contains(":game:") || key.contains("undone"))
    );
}

#[test]
fn the_next_visit_opens_the_game_that_an_earlier_release_began_last() {
    let mut device = Device::new();
    device.play(10);
    let mut old = OldTab::open(&device.storage, device.now + 1);
    old.play(0, device.tick());
    device.reload();
    assert_eq!((device.session.game().record(), device.games().len()), (old.game.record(), 2));
}
