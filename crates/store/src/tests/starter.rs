//! A board takes the starter's game over.

use super::device::{Device, sized};
use crate::starter::{Begun, KEYS};
use crate::storage::Storage;
use crate::{NewGame, SessionEvent};
use game2048_engine::record::Record;
use game2048_engine::{Direction, Game, Rules, Seed, Size};

/// The starter's game after this many moves and a second for each, with its text.
fn begun(device: &Device, moves: u64) -> (Game, String) {
    begun_as(7, device, moves)
}

fn begun_as(id: u64, device: &Device, moves: u64) -> (Game, String) {
    let mut game = Game::at_start(Record::new(Rules::new(Size::CLASSIC), Seed::new(id).unwrap()));
    for _ in 0..moves {
        Direction::ALL.into_iter().find_map(|direction| game.play(direction));
    }
    let text = Begun { id, played: moves * 1000, game: game.clone() }.keep(Some(&device.local));
    (game, text)
}

fn take_over(device: &mut Device, host: NewGame, text: Option<String>) -> usize {
    let tab = device.open(host, "");
    device.act(tab, |it| it.take_over(text.as_deref()).unwrap());
    tab
}

#[test]
fn the_game_goes_on_unaided_with_its_best_its_time_and_an_event_for_each_move() {
    for moves in [0, 1, 30] {
        let mut device = Device::closed();
        let (game, text) = begun(&device, moves);
        take_over(&mut device, NewGame::default(), Some(text));
        let count = |is_it: fn(&SessionEvent) -> bool| {
            device.session(0).events.queue.iter().filter(|(event, _)| is_it(event)).count() as u64
        };
        assert_eq!(count(|event| matches!(event, SessionEvent::Start)), 1);
        assert_eq!(count(|event| matches!(event, SessionEvent::Move { .. })), moves);
        assert!(device.local.keys_after(KEYS).is_empty());

        device.sync(0);
        device.reload(0);
        let session = device.session(0);
        assert_eq!((device.record(0), session.best()), (game.record(), game.score()));
        assert_eq!(session.play.log.played, moves * 1000);
    }
}

#[test]
fn a_game_that_a_closed_page_left_is_taken_once_and_listed_if_the_host_wants_another() {
    for size in ["4", "5"] {
        let mut device = Device::closed();
        let (game, _) = begun(&device, 9);
        for _ in 0..2 {
            let tab = take_over(&mut device, sized(size), None);
            assert_eq!(device.record(tab) == game.record(), size == "4");
            assert_eq!(device.records(tab), [game.record()]);
            assert_eq!(device.session(tab).store.rows.best(game.rules()), game.score());
        }
    }
}

#[test]
fn a_game_that_another_tab_has_played_meanwhile_gives_way_only_to_moves_and_is_kept() {
    for moves in [0, 3] {
        let mut device = Device::new(1);
        let (game, text) = begun(&device, moves);
        device.play(0, 5);
        let played = device.record(0);
        let tab = take_over(&mut device, NewGame::default(), Some(text));
        assert_eq!(device.record(tab), if moves > 0 { game.record() } else { played.clone() });
        assert!(device.records(tab).contains(&played));
    }
}

#[test]
fn the_databases_game_takes_the_place_of_one_with_no_move() {
    let mut device = Device::new(1);
    device.play(0, 20);
    device.sync(0);
    let record = device.record(0);
    device.tabs.clear();
    device.local.0.keys.take();
    let (_, text) = begun(&device, 0);
    take_over(&mut device, NewGame::default(), Some(text));
    device.sync(0);
    assert_eq!(device.record(0), record);
}

#[test]
fn a_damaged_text_changes_nothing() {
    let (_, text) = begun(&Device::closed(), 9);
    for end in 0..text.len() {
        let mut device = Device::closed();
        take_over(&mut device, NewGame::default(), Some(text[..end].into()));
        assert_eq!(device.session(0).game().moves(), 0);
    }
}

#[test]
fn two_starters_lose_neither_game() {
    for own_moves in [0, 2] {
        let mut device = Device::closed();
        let ((other, _), (own, text)) = (begun_as(1, &device, 20), begun(&device, own_moves));
        take_over(&mut device, NewGame::default(), Some(text));
        assert_eq!(device.record(0), if own_moves > 0 { own.record() } else { other.record() });
        assert!(device.records(0).contains(&other.record()));
    }
}

#[test]
fn a_tab_whose_game_another_has_taken_further_follows_it() {
    let mut device = Device::closed();
    let (_, text) = begun(&device, 6);
    take_over(&mut device, NewGame::default(), None);
    device.play(0, 20);
    take_over(&mut device, NewGame::default(), Some(text));
    assert_eq!((device.record(1), device.moves(1)), (device.record(0), vec![26]));
}
