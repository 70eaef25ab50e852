use super::*;
use game2048_engine::outcome::Ending;
use game2048_engine::rules::RuleOptions;

fn wanted(goal: u64, move_limit: u64, time_limit: u64) -> NewGame {
    NewGame { rules: RuleOptions { goal, move_limit, time_limit }, ..NewGame::default() }
}

fn endings(session: &Session) -> Vec<Ending> {
    let ending = |(event, _): &(SessionEvent, u64)| match event {
        SessionEvent::Over { reason, .. } => Some(*reason),
        _ => None,
    };
    session.events.queue.iter().filter_map(ending).collect()
}

#[test]
fn time_runs_out_in_a_closed_tab_and_undo_gives_none_back() {
    let store = Memory::default();
    let mut session = store.open_with(wanted(0, 0, 60));
    assert_eq!(session.time_left(500_000), Some(60_000));
    play(&mut session, 5);
    assert!(session.undo(10_000));
    assert_eq!(session.time_left(10_000), Some(50_000));

    let mut later = store.open_with(wanted(0, 0, 60));
    later.check_time(59_999);
    assert!(!later.game().is_over());
    assert!(Direction::ALL.iter().all(|&way| later.play(way, None, 60_000).unwrap().is_none()));
    assert_eq!((endings(&later), later.game().length()), (vec![Ending::Time], 4));
    assert!(!later.undo(60_001));

    // The first tab hears of it, and does not end the game a second time.
    session.check_time(61_000);
    assert_eq!((session.game().ending(), endings(&session)), (Some(Ending::Time), vec![]));
    assert!(Game::parse(&session.game().record()).unwrap().is_over());
}

#[test]
fn a_game_that_ended_in_time_can_be_looked_through_but_not_played_on_later() {
    let mut session = Memory::default().open_with(wanted(0, 6, 60));
    play(&mut session, 6);
    assert!(!session.undo(60_000));
    session.seek(2, 70_000).unwrap();
    session.check_time(70_001);
    assert!(Direction::ALL.iter().all(|&way| session.play(way, None, 70_001).unwrap().is_none()));
    assert_eq!((session.game().moves(), session.game().length()), (2, 6));
    session.seek(6, 70_002).unwrap();
    assert_eq!(
        (session.game().ending(), endings(&session)),
        (Some(Ending::Moves), vec![Ending::Moves])
    );
}

#[test]
fn each_set_of_rules_has_its_own_game_and_best_and_a_hosts_stay_on_its_page() {
    let store = Memory::default();
    let mut session = store.open("4");
    play(&mut session, 40);
    let usual = (session.game().record(), session.best());
    session.switch(wanted(64, 10, 0), 0).unwrap();
    assert_eq!(session.best(), 0);
    play(&mut session, 10);
    assert!(session.game().is_over() && session.best() < usual.1);
    let other_page = store.open("");
    assert_eq!((other_page.game().record(), other_page.best()), usual);
}

#[test]
fn new_game_keeps_the_rules_in_play_unless_any_are_named() {
    let store = Memory::default();
    let mut session = store.open("");
    let mut rules_after = |wanted| {
        session.new_game(&wanted, 0).unwrap();
        assert_eq!(store.open("").game().rules(), session.game().rules());
        session.game().rules().to_string()
    };
    assert_eq!(rules_after(wanted(0, 0, 180)), "4x4+seconds180");
    assert_eq!(rules_after(NewGame::default()), "4x4+seconds180");
    assert_eq!(rules_after(NewGame { size: Some(Size::CLASSIC), ..NewGame::default() }), "4x4");
}

#[test]
fn a_host_can_start_the_clock_once() {
    let mut session = Memory::default().open_with(wanted(0, 0, 60));
    [1000, 5000].into_iter().for_each(|now| session.start_clock(now));
    play_at(&mut session, 1, 12_000);
    assert_eq!(session.time_left(12_000), Some(49_000));
}

#[test]
fn without_storage_only_a_later_game_can_be_a_new_best() {
    let nowhere = || SaveStore::new(None, "");
    let mut session = Session::open(nowhere(), nowhere(), NewGame::default(), 0).unwrap();
    play(&mut session, 10);
    assert!(session.best() > 0 && !session.is_new_best());
    session.new_game(&NewGame::default(), 0).unwrap();
    play(&mut session, 50);
    assert!(session.is_new_best());
}
