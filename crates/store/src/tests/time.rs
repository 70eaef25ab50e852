//! Time limits, and the time played.

use super::device::{Device, limited};
use crate::{NewGame, Session, SessionEvent};
use game2048_engine::Game;
use game2048_engine::outcome::Ending;

fn with_limits(moves: u64, seconds: u64) -> Device {
    let mut device = Device::new(1);
    device.new_game(0, &limited(0, moves, seconds));
    device
}

fn endings(session: &Session) -> Vec<Ending> {
    let ending = |(event, _): &(SessionEvent, u64)| match event {
        SessionEvent::Over { reason, .. } => Some(*reason),
        _ => None,
    };
    session.events.queue.iter().filter_map(ending).collect()
}

/// To the nearest second, since each call takes a moment.
fn seconds_left(device: &mut Device) -> u64 {
    (device.act(0, |it| it.play.time_left(it.now())).unwrap() + 500) / 1000
}

#[test]
fn time_runs_out_in_a_closed_tab_and_undo_gives_none_back() {
    let mut device = with_limits(0, 60);
    device.wait(500_000);
    device.play(0, 5);
    device.wait(10_000);
    assert!(device.act(0, Session::undo));
    assert_eq!(seconds_left(&mut device), 50);

    device.wait(50_000);
    let later = device.open(NewGame::default(), "");
    assert!(!device.step(later, 0) && !device.act(later, Session::undo));
    let session = device.session(later);
    assert_eq!((endings(session), session.game().length()), (vec![Ending::Time], 4));

    // The first tab hears of it, and does not end the game a second time.
    device.act(0, |_| {});
    assert_eq!(endings(device.session(0)), []);
    assert_eq!(Game::parse(&device.record(0)).unwrap().ending(), Some(Ending::Time));
}

#[test]
fn a_game_that_ended_in_time_can_be_looked_through_but_not_played_on_later() {
    let mut device = with_limits(6, 60);
    device.play(0, 6);
    device.wait(60_000);
    assert!(!device.act(0, Session::undo));
    device.act(0, |it| it.seek(2).unwrap());
    assert!(!device.step(0, 0));
    assert_eq!(device.session(0).game().moves(), 2);
    device.act(0, |it| it.seek(6).unwrap());
    assert_eq!(endings(device.session(0)), [Ending::Moves]);
}

#[test]
fn a_sprint_that_ran_out_off_the_board_is_counted_and_shows_its_result_once() {
    let mut device = with_limits(0, 180);
    device.play(0, 25);
    device.resume(0, NewGame::default());
    device.wait(3_600_000);
    let listed = device.games(0).remove(0).summary;
    assert_eq!((listed.standing.is_over, listed.log.played), (true, 180_000));
    let shown = [(); 2].map(|()| {
        device.resume(0, limited(0, 0, 180));
        (device.session(0).game().ending(), device.session(0).game().moves())
    });
    assert_eq!(shown, [(Some(Ending::Time), 25), (None, 0)]);
}

#[test]
fn setting_the_clock_back_does_not_lengthen_a_sprint() {
    let mut device = with_limits(0, 180);
    device.play(0, 1);
    device.wait(60_000);
    device.now -= 50_000;
    assert_eq!(seconds_left(&mut device), 120);
    device.now -= 3_600_000;
    device.reload(0);
    assert_eq!(seconds_left(&mut device), 120);
}

#[test]
fn a_host_can_start_the_clock_once() {
    let mut device = with_limits(0, 60);
    for _ in 0..2 {
        device.act(0, Session::start_clock);
        device.wait(5000);
    }
    device.play(0, 1);
    assert_eq!(seconds_left(&mut device), 50);
}

#[test]
fn time_played_leaves_out_hidden_tabs_and_long_pauses() {
    let mut device = Device::new(1);
    let seconds = [(9000, 0), (2000, 0), (1000, 8000), (900_000, 0)].map(|(shown, hidden)| {
        device.wait(shown);
        device.act(0, |it| it.set_visible(false));
        device.wait(hidden);
        device.act(0, |it| it.set_visible(true));
        device.play(0, 1);
        device.session(0).play.log.played / 1000
    });
    assert_eq!(seconds, [0, 2, 3, 33]);
}
