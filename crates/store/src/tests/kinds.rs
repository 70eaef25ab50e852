//! Daily games, sprints and challenges, and the ways back from them.

use super::device::{DAY_MS, Device, TODAY, against, daily, limited, sized};
use crate::store::Store;
use crate::{NewGame, Session, Time};
use game2048_engine::{Aid, Direction, Game, Rules, Seed, Size};

const HOUR_MS: u64 = 3_600_000;

fn challenge(seed: Seed) -> NewGame {
    let mut game = Game::with_seed(Size::CLASSIC, seed);
    for turn in 0..30 {
        game.play(Direction::ALL[turn % 4]);
    }
    against(&game)
}

fn seed(number: u64) -> Seed {
    Seed::new(number).unwrap()
}

fn streak(device: &mut Device) -> usize {
    let today = (device.now + device.ahead_ms) / DAY_MS;
    device.library(0).stats(Rules::new(Size::CLASSIC), today).streak
}

/// At noon today, with the daily games of the last three days played.
fn with_streak() -> Device {
    let mut device = Device::closed();
    device.now -= 3 * DAY_MS;
    device.open(NewGame::default(), "");
    for day in TODAY - 2..=TODAY {
        device.wait(DAY_MS);
        device.resume(0, daily(day));
        device.play(0, 3);
        device.sync(0);
    }
    device
}

#[test]
fn every_kind_leads_back_to_the_players_own_game() {
    let mut device = Device::new(1);
    device.start("5", 12);
    let own = device.record(0);
    assert!(!device.session(0).can_go_back());
    let kinds =
        [challenge(seed(1)), challenge(seed(2)), daily(TODAY), limited(0, 0, 180)].map(|wanted| {
            device.resume(0, wanted);
            device.play(0, 3);
            device.reload(0);
            assert!(device.session(0).can_go_back());
            device.session(0).play.slot().kind()
        });
    assert_eq!(kinds, ["challenge", "challenge", "daily", "sprint"]);
    device.resume(0, NewGame::default());
    assert_eq!(device.record(0), own);
    device.resume(0, challenge(seed(1)));
    assert_eq!((device.session(0).game().moves(), device.games(0).len()), (3, 5));
}

#[test]
fn backing_out_of_a_game_gives_its_slot_back() {
    let mut device = Device::new(1);
    device.start("3", 4);
    device.start("4", 6);
    device.resume(0, daily(TODAY));
    device.play(0, 2);
    device.new_game(0, &sized("4"));
    assert!(device.act(0, Session::take_back));
    device.resume(0, NewGame::default());
    assert_eq!(device.session(0).game().moves(), 6);

    device.act(0, |it| it.load(Game::parse("64 64 0 / 0 0 0 / 0 0 0").unwrap()).unwrap());
    assert!(device.act(0, Session::take_back));
    device.resume(0, sized("3"));
    assert_eq!(device.session(0).game().moves(), 4);
}

#[test]
fn the_first_try_at_a_challenge_stands_on_any_device() {
    let (mut home, mut away) = (Device::new(1), Device::new(1));
    home.new_game(0, &challenge(seed(1)));
    home.play(0, usize::MAX);
    home.act(0, Session::undo);
    home.play(0, 1);
    home.new_game(0, &challenge(seed(1)));
    assert!(home.session(0).play.log.is_retry);
    home.play(0, 2);
    away.import(0, &home.export(0));
    let games = away.games(0);
    assert_eq!(Vec::from_iter(games.iter().map(|it| it.summary.log.is_retry)), [true, true, false]);
    let tiles = challenge(seed(1)).challenge.unwrap();
    let first = away.library(0).first_try(&tiles).unwrap().into_owned();
    assert_eq!((&first.id, first.summary.verdict()), (&games[2].id, Some("won")));
    away.change(0, |library| library.deletion(&first.id).unwrap());
    assert!(away.library(0).first_try(&tiles).is_none());
}

#[test]
fn a_challenge_on_todays_tiles_is_the_daily_game() {
    let mut device = Device::new(1);
    device.new_game(0, &daily(TODAY));
    device.play(0, 4);
    device.resume(0, NewGame::default());
    device.resume(0, challenge(Seed::daily(TODAY)));
    let [game] = &device.games(0)[..] else { panic!("not one game") };
    assert_eq!((game.summary.slot().kind(), game.summary.standing.moves), ("daily", 4));
    assert!(game.summary.standing.aids.is_empty() && game.summary.log.rival.is_some());
}

#[test]
fn the_first_daily_game_to_be_played_counts_and_not_the_first_opened() {
    let mut device = Device::new(2);
    for tab in [0, 1] {
        device.new_game(tab, &daily(TODAY));
    }
    device.play(1, 9);
    device.play(0, 2);
    assert_eq!([0, 1].map(|tab| device.session(tab).game().aids().has(Aid::Seed)), [true, false]);
}

#[test]
fn of_two_devices_tries_the_earlier_counts_on_both() {
    let mut devices = [Device::new(1), Device::new(1)];
    for (device, moves) in devices.iter_mut().zip([20, 40]) {
        device.wait(moves as u64 * 1000);
        device.new_game(0, &daily(TODAY));
        device.play(0, moves);
    }
    let backups = devices.each_mut().map(|device| device.export(0));
    for device in &mut devices {
        device.import(0, &backups.concat());
        let games = device.games(0);
        let tries = games.iter().map(|it| (it.summary.standing.moves, it.summary.log.is_retry));
        assert_eq!(Vec::from_iter(tries), [(40, true), (20, false)]);
    }
    assert!(devices[1].session(0).game().aids().has(Aid::Seed));
}

#[test]
fn a_past_day_mends_no_streak_though_it_is_still_that_day_in_utc() {
    let mut device = with_streak();
    // Sydney at 08:00, the day after a day that was missed.
    device.ahead_ms = 10 * HOUR_MS;
    device.wait(DAY_MS + 10 * HOUR_MS);
    device.resume(0, daily(TODAY + 1));
    device.play(0, 3);
    assert_eq!(streak(&mut device), 0);
}

#[test]
fn a_friend_who_is_a_day_ahead_breaks_no_streak() {
    let mut device = with_streak();
    device.resume(0, challenge(Seed::daily(TODAY + 1)));
    device.play(0, 3);
    assert_eq!((device.session(0).play.log.daily, streak(&mut device)), (TODAY + 1, 4));
}

#[test]
fn a_game_that_was_opened_before_midnight_counts() {
    let mut device = with_streak();
    device.wait((TODAY + 2) * DAY_MS - 30_000 - device.now);
    device.resume(0, daily(TODAY + 1));
    device.wait(40_000);
    device.play(0, 1);
    assert_eq!(streak(&mut device), 4);
}

#[test]
fn a_deleted_daily_game_stays_played_on_every_device() {
    let (mut home, mut away) = (with_streak(), Device::new(1));
    let second = home.games(0).remove(1).id;
    home.change(0, |library| library.deletion(&second).unwrap());
    away.import(0, &home.export(0));
    for device in [&mut home, &mut away] {
        assert_eq!((device.games(0).len(), device.library(0).days().len()), (2, 3));
        assert_eq!(streak(device), 3);
        device.wait(2 * DAY_MS);
        assert_eq!(streak(device), 0);
    }
}

#[test]
fn neither_a_tie_nor_a_later_try_is_a_new_best() {
    let mut device = Device::new(1);
    let seeded = || NewGame { seed: Some(seed(1)), ..NewGame::default() };
    let games = [(seeded(), 9), (seeded(), 9), (daily(TODAY), 40), (daily(TODAY), 80)];
    let found = games.map(|(wanted, moves)| {
        device.new_game(0, &wanted);
        device.play(0, moves);
        device.reload(0);
        device.session(0).is_new_best()
    });
    assert_eq!(found, [true, false, true, false]);
}

#[test]
fn without_storage_only_a_later_game_can_be_a_new_best() {
    let mut device = Device::new(1);
    let time = Time { now: device.now, steady: 0, today: TODAY };
    device.tabs[0].session =
        Session::open(Store::new(None), None, "", NewGame::default(), time).unwrap();
    device.play(0, 10);
    assert!(device.session(0).best() > 0 && !device.session(0).is_new_best());
    device.start("4", 50);
    assert!(device.session(0).is_new_best());
}

#[test]
fn each_set_of_rules_has_its_own_game_and_best_and_a_hosts_stay_on_its_page() {
    let mut device = Device::new(1);
    device.play(0, 40);
    let usual = (device.record(0), device.session(0).best());
    device.act(0, |it| it.switch(limited(64, 10, 0)).unwrap());
    assert_eq!(device.session(0).best(), 0);
    device.play(0, 10);
    assert!(device.session(0).game().is_over());
    let other_page = device.open(NewGame::default(), "");
    assert_eq!((device.record(other_page), device.session(other_page).best()), usual);
}

#[test]
fn new_game_keeps_the_rules_in_play_unless_any_are_named() {
    let mut device = Device::new(1);
    let rules = [limited(0, 0, 180), NewGame::default(), sized("4")].map(|wanted| {
        device.new_game(0, &wanted);
        device.reload(0);
        device.session(0).game().rules().to_string()
    });
    assert_eq!(rules, ["4x4+seconds180", "4x4+seconds180", "4x4"]);
}
