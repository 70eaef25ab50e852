//! Each earlier release's profile, through a migration that is cut short at any point.

use super::device::{Device, Keys};
use crate::NewGame;
use crate::old::{Migration, OldDatabase, remove_old_keys};
use crate::storage::Storage;
use serde_json::Value;

const RELEASES: [&str; 3] = [
    include_str!("../../../../tests/fixtures/release-1/profile.json"),
    include_str!("../../../../tests/fixtures/release-2/profile.json"),
    include_str!("../../../../tests/fixtures/release-3/profile.json"),
];

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn old_keys(release: &Value) -> Keys {
    let keys = release["profile"]["localStorage"].as_object().unwrap().iter();
    keys.filter_map(|(key, value)| Some((key.strip_prefix("game-2048:")?.into(), text(value))))
        .collect()
}

fn table(release: &Value, name: &str) -> Keys {
    let mut databases = release["profile"]["databases"].as_array().unwrap().iter();
    let database = databases.find(|it| it["name"] == "game-2048:game-2048").unwrap();
    let rows = database["stores"][name].as_array().into_iter().flatten();
    rows.map(|row| (text(&row["key"]), text(&row["value"]))).collect()
}

/// A visit, up to the commit of its rows.
fn visit(device: &mut Device, release: &Value) {
    let (records, checkpoints) = (table(release, "records"), table(release, "checkpoints"));
    let record = |key: &str| records.get(key).cloned().unwrap_or_default();
    let checkpoints = checkpoints.into_values().collect();
    let old = OldDatabase { notes: record("notes"), reviews: record("reviews"), checkpoints };
    let mut migration = Migration::new(&device.local, &old);
    for (id, card) in table(release, "cards") {
        migration.add_game(&card, &record(&id));
    }
    device.tabs.clear();
    device.open(NewGame::default(), &migration.finish(&device.local));
    assert!(device.sync(0));
}

fn migrated(release: &Value) -> Device {
    let mut device = Device::closed();
    device.now = release["now"].as_u64().unwrap();
    device.crash(old_keys(release));
    visit(&mut device, release);
    device
}

#[test]
fn every_game_opens_once_wherever_the_removal_of_the_old_keys_stops() {
    for release in RELEASES.map(|json| serde_json::from_str::<Value>(json).unwrap()) {
        let expected = &release["expected"];
        let mut records =
            Vec::from_iter(expected["library"]["records"].as_object().unwrap().values().map(text));
        records.sort();
        for removals in 0..old_keys(&release).len() {
            let mut device = migrated(&release);
            device.local.0.writes_left.set(Some(removals));
            remove_old_keys(&device.local);
            device.local.0.writes_left.set(None);
            visit(&mut device, &release);
            assert_eq!(device.records(0), records, "after {removals} removals");
            assert_eq!(device.record(0), expected["board"]["record"]);
            assert_eq!(device.session(0).best(), expected["board"]["best"]);
        }
    }
}

#[test]
fn a_game_that_was_deleted_since_does_not_come_back_with_the_old_keys() {
    let release = serde_json::from_str(RELEASES[2]).unwrap();
    let mut device = migrated(&release);
    for line in device.games(0) {
        device.change(0, |library| library.deletion(&line.id).unwrap());
    }
    device.sync(0);
    device.crash(old_keys(&release));
    visit(&mut device, &release);
    assert_eq!(device.games(0).len(), 0);
}

#[test]
fn the_old_keys_go_and_a_hosts_own_stay() {
    let device = migrated(&serde_json::from_str(RELEASES[1]).unwrap());
    let hosts = ["challengeLevel", "game:1", "game:over", "best:player", "slot:1", "deleted"];
    for key in hosts {
        device.local.set(key, "3");
    }
    remove_old_keys(&device.local);
    let is_ours =
        |key: &String| ["row:", "setting:", "lesson:"].iter().any(|it| key.starts_with(it));
    let mut left = device.local.snapshot();
    left.retain(|key, _| !is_ours(key));
    assert_eq!(left, hosts.map(|key| (key.into(), "3".into())).into());
}
