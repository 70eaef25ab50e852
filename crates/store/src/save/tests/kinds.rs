//! Daily games, sprints and challenges, as a player with one tab meets them.

use super::device::{DAY_MS, Device, HOUR_MS, TODAY, daily, sized};
use crate::save::{NewGame, Time};
use game2048_engine::challenge::Challenge;
use game2048_engine::outcome::Ending;
use game2048_engine::rules::RuleOptions;
use game2048_engine::{Aid, Direction, Game, Seed, Size};

fn sprint() -> NewGame {
    NewGame { rules: RuleOptions { time_limit: 180, ..RuleOptions::default() }, ..sized("4") }
}

fn friends_game(seed: Seed, moves: usize) -> NewGame {
    let mut game = Game::with_seed(Size::CLASSIC, seed);
    (0..moves).for_each(|turn| _ = game.play(Direction::ALL[turn % 4]));
    NewGame::against(Challenge::read(&game.record()).unwrap(), TODAY)
}

fn challenge(seed: u64) -> NewGame {
    friends_game(Seed::new(seed).unwrap(), 30)
}

fn streak(device: &mut Device, today: u64) -> usize {
    device.read(async |library| library.stats(None, today).await).streak
}

#[test]
fn every_kind_leads_back_to_the_players_own_game() {
    let mut device = Device::new();
    device.new_game(sized("5"));
    device.play(12);
    let own = device.session.game().record();
    assert!(!device.session.can_go_back());
    let kinds = [challenge(1), challenge(2), daily(TODAY), sprint()].map(|wanted| {
        device.go_back(wanted);
        device.play(3);
        device.reload();
        assert!(device.session.can_go_back());
        device.session.saved().summary().kind()
    });
    assert_eq!(kinds, ["challenge", "challenge", "daily", "sprint"]);
    device.go_back(NewGame::default());
    assert_eq!(device.session.game().record(), own);
    device.go_back(challenge(1));
    assert_eq!((device.session.game().moves(), device.games().len()), (3, 5));
}

#[test]
fn a_reload_opens_the_tabs_own_game_and_a_new_tab_the_last_one() {
    let mut device = Device::new();
    device.play(5);
    device.storage.open("").new_game(&sprint(), device.now).unwrap();
    assert!(device.storage.open("").game().rules().time_limit().is_some());
    device.reload();
    assert_eq!(device.session.game().moves(), 5);
}

#[test]
fn a_result_stands_and_playing_on_makes_a_game_of_its_own() {
    let mut device = Device::new();
    device.play(usize::MAX);
    let (finished, id) = (device.session.game().record(), device.games().remove(0).id);
    assert!(device.session.undo(device.now));
    device.reload();
    assert!(!device.session.game().is_over() && device.games()[0].over);
    device.session.redo(device.now).unwrap();
    assert_eq!(device.session.game().record(), finished);

    (0..5).for_each(|_| assert!(device.session.undo(device.now)));
    device.play(1);
    let [ranked, assisted] = device.read(async |library| Ok(library.rankings(None)));
    assert_eq!((ranked.len(), &ranked[0].id, assisted.len()), (1, &id, 1));
    assert_eq!((assisted[0].aids.clone(), device.records().remove(1)), (vec!["undo"], finished));
}

#[test]
fn the_first_try_at_a_challenge_stands_on_any_device() {
    let (mut home, mut away) = (Device::new(), Device::new());
    home.new_game(challenge(1));
    home.play(usize::MAX);
    assert!(home.session.undo(home.now));
    home.play(1);
    assert!(home.session.saved().log.is_retry);
    home.new_game(challenge(1));
    assert!(home.session.saved().log.is_retry);
    home.play(2);
    home.carry_to(&mut away);
    let games = away.games();
    assert!(games.iter().all(|game| game.kind == "challenge"));
    assert_eq!(games.iter().map(|game| game.retry).collect::<Vec<_>>(), [true, true, false]);
    let tiles = challenge(1).challenge.unwrap();
    let first = away.read(async |library| library.first_try(&tiles).await).unwrap();
    assert_eq!((&first.id, first.challenge.unwrap().verdict), (&games[2].id, Some("won")));
    away.write(async |library| library.remove(&games[2].id).await);
    assert!(away.read(async |library| library.first_try(&tiles).await).is_none());
}

#[test]
fn a_challenge_on_todays_tiles_is_the_daily_game() {
    let mut device = Device::new();
    device.new_game(daily(TODAY));
    device.play(4);
    device.go_back(NewGame::default());
    device.go_back(friends_game(Seed::daily(TODAY), 30));
    let games = device.games();
    assert_eq!((games.len(), games[0].kind, games[0].moves), (1, "daily", 4));
    assert!(games[0].aids.is_empty() && games[0].challenge.is_some());
}

#[test]
fn the_first_daily_game_to_be_played_counts_and_not_the_first_opened() {
    let mut device = Device::new();
    let mut opened_first = device.storage.open("");
    opened_first.new_game(&daily(TODAY), device.now).unwrap();
    device.new_game(daily(TODAY));
    device.play(9);
    super::play_at(&mut opened_first, 2, device.tick());
    let tries: Vec<_> = device.games().iter().map(|game| (game.moves, game.retry)).collect();
    assert_eq!(tries, [(2, true), (9, false)]);
    assert!(opened_first.game().aids().has(Aid::Seed));
}

#[test]
fn a_streak_follows_the_players_calendar_and_outlives_its_games() {
    // Eight hours behind UTC, where 17:00 on the second day is already the third.
    let (mut home, mut away) = (Device::new(), Device::new());
    for (day, hour) in [(TODAY, 15), (TODAY + 1, 17)] {
        home.now = day * DAY_MS + (hour + 8) * HOUR_MS;
        home.session.follow_clock(Time { now: home.now, steady: 0, today: day });
        home.new_game(daily(day));
        home.play(3);
    }
    home.new_game(daily(TODAY - 1));
    home.play(3);
    let first = home.games().remove(2).id;
    home.write(async |library| library.remove(&first).await);
    home.carry_to(&mut away);
    assert!(away.games()[0].late);
    assert_eq!([&mut home, &mut away].map(|device| streak(device, TODAY + 1)), [2, 2]);
}

#[test]
fn neither_a_tie_nor_a_later_try_is_a_new_best() {
    let mut device = Device::new();
    let mut is_best_after = |wanted, moves| {
        device.new_game(wanted);
        device.play(moves);
        device.reload();
        device.session.is_new_best()
    };
    let seeded = || NewGame { seed: Seed::new(1).ok(), ..NewGame::default() };
    let found = [(seeded(), 9), (seeded(), 9), (daily(TODAY), 40), (daily(TODAY), 80)];
    assert_eq!(
        found.map(|(wanted, moves)| is_best_after(wanted, moves)),
        [true, false, true, false]
    );
}

#[test]
fn a_sprint_that_ran_out_off_the_board_is_counted_and_shows_its_result_once() {
    let mut device = Device::new();
    device.go_back(sprint());
    device.play(25);
    device.go_back(NewGame::default());
    device.now += HOUR_MS;
    let listed = device.games().remove(0);
    assert_eq!((listed.over, listed.time), (true, 180_000));
    let rules = "4x4+seconds180".parse().ok();
    assert_eq!(device.read(async |library| library.stats(rules, TODAY).await).finished, 1);

    device.go_back(sprint());
    device.session.check_time(device.now);
    assert_eq!(
        (device.session.game().ending(), device.session.game().moves()),
        (Some(Ending::Time), 25)
    );
    device.go_back(sprint());
    assert_eq!(device.session.game().moves(), 0);
}

#[test]
fn setting_the_clock_back_does_not_lengthen_a_sprint() {
    let mut device = Device::new();
    device.new_game(sprint());
    device.play(1);
    let left_at = |device: &mut Device, now, steady| {
        device.session.follow_clock(Time { now, steady, today: TODAY });
        device.session.time_left(now)
    };
    let start = device.session.saved().log.moved;
    assert_eq!(left_at(&mut device, start, 0), Some(180_000));
    assert_eq!(left_at(&mut device, start + 10_000, 60_000), Some(120_000));
    device.now = start - HOUR_MS;
    device.reload();
    let now = device.now;
    assert_eq!(left_at(&mut device, now, 0), Some(120_000));
}
