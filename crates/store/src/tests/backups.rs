//! Backups that travel between devices, and through mail programs and spreadsheets.

use super::device::{Device, TODAY, daily, sized};
use crate::NewGame;
use crate::library::backup_reader::{BackupReader, Line};
use crate::storage::Storage;
use game2048_engine::error::Result;

const SAMPLES: [&str; 2] = [
    include_str!("../../../../tests/fixtures/backup-v1.txt"),
    include_str!("../../../../tests/fixtures/backup-v4.txt"),
];

/// Reads a character at a time, so that every line is split between pieces.
fn read(text: &str) -> Result<String> {
    let (mut check, mut reader, mut lines) =
        (BackupReader::default(), BackupReader::default(), vec![]);
    check.read(text)?;
    check.check_end(false)?;
    for piece in text.split_inclusive(|_| true) {
        lines.extend(reader.read(piece)?);
    }
    lines.extend(reader.end_line()?);
    let items: Result<Vec<_>> =
        lines.iter().filter(|line| line.is_counted).map(Line::item).collect();
    Ok(format!("{:?}", items?))
}

/// A device with three finished games, each in its database.
fn with_three_games() -> Device {
    let mut device = Device::new(1);
    for _ in 0..3 {
        device.start("3", usize::MAX);
    }
    device.start("3", 0);
    device.sync(0);
    device
}

#[test]
fn a_backup_restores_each_board_and_fills_the_sites_empty_keys() {
    let (mut old, mut new) = (Device::new(1), Device::new(1));
    old.start("4", 8);
    old.start("5", 7);
    old.resume(0, daily(TODAY));
    old.play(0, 9);
    old.local.set("setting:theme", "dark");
    old.local.set("lesson:corner", "");
    new.local.set("setting:theme", "light");
    assert_eq!(new.import(0, &old.export(0)).count, 3);
    let keys = ["setting:theme", "lesson:corner"].map(|key| new.local.get(key).unwrap());
    assert_eq!(keys, ["light", ""]);
    assert_eq!(new.record(0), old.record(0));
    let moves = [NewGame::default(), sized("4")].map(|wanted| {
        new.resume(0, wanted);
        new.session(0).game().moves()
    });
    assert_eq!(moves, [7, 8]);
}

#[test]
fn a_game_that_was_continued_on_another_device_comes_back_as_one() {
    let (mut home, mut away) = (Device::new(1), Device::new(1));
    home.start("5", 20);
    away.import(0, &home.export(0));
    away.play(0, 30);
    home.resume(0, sized("4"));
    home.import(0, &away.export(0));
    home.resume(0, sized("5"));
    assert_eq!((home.moves(0), home.record(0)), (vec![50], away.record(0)));
}

#[test]
fn an_old_backup_does_not_bring_back_an_undone_line() {
    let (mut home, mut away) = (Device::new(1), Device::new(1));
    home.play(0, 20);
    let backup = home.export(0);
    away.import(0, &backup);
    home.branch(0, 5);
    assert_eq!(home.import(0, &backup).count, 0);
    away.import(0, &home.export(0));
    assert_eq!((home.moves(0), away.moves(0)), (vec![16], vec![16]));
    assert_eq!(away.record(0), home.record(0));
}

#[test]
fn each_line_of_a_game_that_was_played_two_ways_is_deleted_and_restored_alone() {
    let (mut home, mut away) = (Device::new(1), Device::new(1));
    home.start("8", 10);
    away.import(0, &home.export(0));
    home.play_way(0, 0);
    away.play_way(0, 1);
    let (own, backup) = (home.record(0), away.export(0));
    for _ in 0..2 {
        assert_eq!(home.import(0, &backup).count, 1);
        let key = home.session(0).key().to_owned();
        let other = home.games(0).into_iter().find(|line| line.key != key).unwrap();
        home.change(0, |library| library.deletion(&other.id).unwrap());
        assert_eq!((home.records(0), home.record(0)), (vec![own.clone()], own.clone()));
    }
}

#[test]
fn a_backup_from_before_a_clearing_restores_all() {
    let mut device = with_three_games();
    let (backup, records, best) = (device.export(0), device.records(0), device.session(0).best());
    device.change(0, |library| library.clearing());
    device.import(0, &backup);
    device.sync(0);
    device.reload(0);
    assert_eq!((device.records(0), device.session(0).best()), (records, best));
}

#[test]
fn a_deleted_game_returns_to_its_board() {
    let mut device = Device::new(1);
    device.play(0, 12);
    let (backup, id) = (device.export(0), device.games(0).remove(0).id);
    device.change(0, |library| library.deletion(&id).unwrap());
    device.sync(0);
    device.import(0, &backup);
    assert_eq!(device.session(0).game().moves(), 12);
}

#[test]
fn a_damaged_row_is_counted_and_stops_nothing() {
    let mut device = with_three_games();
    let (backup, records) = (device.export(0), device.records(0));
    let name = format!("game:{}", device.games(0)[2].id);
    device.database.rows.get_mut(&name).unwrap().0 = "rubbish\n".into();
    device.crash(Default::default());
    assert_eq!(device.games(0).len(), 2);
    assert_eq!(device.library(0).export(None, &[], &mut |_| {}).damaged, 1);
    device.import(0, &backup);
    assert_eq!(device.records(0), records);
}

#[test]
fn unknown_settings_are_skipped_and_said() {
    let mut device = Device::new(1);
    let lines: String = (0..5000).map(|number| format!("setting:x{number} 1\n")).collect();
    assert_eq!(device.import(0, &format!("2048-backup 3 5000\n{lines}")).skipped.len(), 5000);
    assert_eq!(device.local.keys_after("setting:"), [""; 0]);
}

#[test]
fn past_the_limit_the_oldest_moves_are_left_out_and_that_is_said() {
    let (mut home, mut away, mut text) = (Device::new(1), Device::new(1), String::new());
    for _ in 0..2 {
        home.start("8", 4000);
    }
    let report = home.library(0).export_within(4500, None, &[], &mut |piece| text.push_str(piece));
    assert!(report.shortened == 1 && text.len() <= 4500, "{report:?}");
    away.import(0, &text);
    assert_eq!(Vec::from_iter(away.games(0).iter().map(|line| line.has_replay)), [true, false]);
    home.import(0, &text);
    assert_eq!(home.records(0).len(), 2);
}

#[test]
fn a_title_a_bom_crlf_separators_and_a_signature_change_nothing() {
    let clean = read("2048-backup 1 1\nbest:4x4 20").unwrap();
    for text in [
        "\u{feff}My games\r\n\r\n2048-backup 1 1\r\nbest:4x4 20\r\n\r\n",
        "2048-backup;1;1;;\n;;\n\"best:4x4 20\";;\n",
        "\"2048-backup 1 1\",,\nbest:4x4,20",
        "> 2048-backup\t1\t1\r> best:4x4\t20\t\r-- \rSent from a phone",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_backup_that_mail_wrapped_opens_whole() {
    for sample in SAMPLES {
        let clean = read(sample).unwrap();
        for width in 40..=130 {
            let parts = sample.lines().flat_map(|line| line.as_bytes().chunks(width));
            let parts: Vec<_> = parts.map(|part| str::from_utf8(part).unwrap()).collect();
            for (gap, end) in [("\n", ""), ("\r\n> ", "\r\n"), ("\n", "\nThanks\n-- \nA phone")] {
                assert_eq!(read(&(parts.join(gap) + end)).as_ref(), Ok(&clean), "{width}");
            }
        }
    }
}

#[test]
fn a_damaged_line_does_not_take_its_neighbours_with_it() {
    let game = SAMPLES[0].lines().last().unwrap();
    let damaged = game.replace("Gxs", "Gxt");
    let text = format!("2048-backup 1 4\n{damaged}\n{game}\n{damaged}\n{game}\n");
    let import = Device::new(1).import(0, &text);
    let skipped: Vec<_> =
        import.skipped.iter().map(|error| error.to_string()[..6].to_owned()).collect();
    assert_eq!((import.count, skipped), (1, vec!["Line 2".into(), "Line 4".into()]));
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("2 2 0 0", "not a backup"),
        ("2048-backup 5 0", "newer version"),
        ("2048-backup 1 2\ndaily 5", "cut short"),
        ("2048-backup 1 1\r\nAUQ", "Line 2"),
        ("2048-backup 1 1\ncurrent:4x4 5", "nothing that this game keeps"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
