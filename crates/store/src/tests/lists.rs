//! Rankings and statistics.

use super::device::{Device, TODAY};
use crate::Session;
use crate::entry::{Log, Standing, Summary};
use crate::library::Library;
use crate::library::review::ReviewedGame;
use crate::library::stats::FaultStats;
use crate::row::{Row, State};
use crate::values::game_name;
use crate::version::Version;
use game2048_engine::verdict::{Reason, ReasonCounts};
use game2048_engine::{Aid, Aids, Rules, Seed, Size};

fn classic() -> Rules {
    Rules::new(Size::CLASSIC)
}

/// Finished games of 200 moves, oldest first. Each tile takes `score` milliseconds more than the one before.
fn library_of(games: &[(&str, u64, u8, Option<Aid>)]) -> Library {
    let mut library = Library::default();
    for (id, &(rules, score, top_rank, aid)) in (1..).zip(games) {
        let (rules, seed, mut aids) =
            (rules.parse().unwrap(), Seed::from_low_bits(0), Aids::default());
        aid.inspect(|&aid| aids.add(aid));
        let splits = (1..=u64::from(top_rank)).map(|rank| rank * score).collect();
        let summary = Summary {
            log: Log { id, updated: id, played: 10, splits, ..Log::default() },
            standing: Standing { rules, seed, aids, is_over: true, top_rank, score, moves: 200 },
        };
        let (name, version) = (game_name(id), Version::default());
        library.join(Row::new(&name, id, version, State::Kept, &|out| summary.write(None, out)));
    }
    library
}

fn mixed_library() -> Library {
    library_of(&[
        ("4x4", 30, 9, None),
        ("4x4", 50, 11, None),
        ("4x4", 20, 12, Some(Aid::Undo)),
        ("4x4", 99, 15, Some(Aid::Autoplay)),
        ("3x3", 900, 9, None),
        ("4x4+seconds180", 800, 9, None),
    ])
}

fn ranked_scores(library: &Library) -> [Vec<u64>; 2] {
    [false, true].map(|is_assisted| {
        let ranking = library.ranking(classic(), is_assisted);
        ranking.iter().map(|line| line.summary.standing.score).collect()
    })
}

#[test]
fn the_ranking_keeps_rules_and_assisted_games_apart() {
    assert_eq!(ranked_scores(&mixed_library()), [[50, 30], [99, 20]]);
}

#[test]
fn places_are_for_finished_games() {
    let mut device = Device::new(1);
    device.play(0, 20);
    device.start("4", 0);
    assert_eq!(ranked_scores(device.library(0)), [[0; 0]; 2]);
}

#[test]
fn a_result_stands_while_the_player_looks_back() {
    let mut device = Device::new(1);
    device.play(0, usize::MAX);
    let finished = device.record(0);
    assert!(device.act(0, Session::undo));
    device.reload(0);
    assert!(!device.session(0).game().is_over());
    assert_eq!(device.records(0), [finished.as_str()]);
    device.act(0, Session::redo);
    assert_eq!(device.record(0), finished);
}

#[test]
fn retries_of_a_lost_game_count_once_and_share_a_place() {
    let mut device = Device::new(1);
    device.play(0, usize::MAX);
    let (score, time) = (device.session(0).game().score(), device.session(0).play.log.played);
    for _ in 0..3 {
        assert!(device.act(0, Session::undo));
        device.play(0, usize::MAX);
    }
    let stats = device.library(0).stats(classic(), TODAY);
    assert!(stats.games == 1 && stats.time < 2 * time, "{stats:?}");
    assert!(stats.tiles.iter().all(|tile| tile.games <= 1));
    let [unassisted, assisted] = ranked_scores(device.library(0));
    assert_eq!((unassisted, assisted.len()), (vec![score], 1));
}

#[test]
fn tiles_count_the_players_own_games_and_times_the_unassisted() {
    let stats = mixed_library().stats(classic(), TODAY);
    let tiles: Vec<_> = stats.tiles.iter().map(|it| (it.tile, it.games, it.fastest)).collect();
    let fastest = [Some(240), Some(270), Some(500), Some(550), None];
    let expected = [(256, 3), (512, 3), (1024, 2), (2048, 2), (4096, 1)].into_iter().zip(fastest);
    assert_eq!(tiles, Vec::from_iter(expected.map(|((tile, games), time)| (tile, games, time))));
    assert_eq!((stats.games, stats.time, stats.scores), (4, 40, vec![30, 50, 20]));
}

#[test]
fn the_charts_follow_the_commonest_fault_and_leave_the_old_scale_out() {
    let found = |corner, merge| {
        let mut faults = ReasonCounts::default();
        for (reason, count) in [(Reason::Corner, corner), (Reason::Merge, merge), (Reason::Risk, 9)]
        {
            faults.add(reason, count);
        }
        Some(faults)
    };
    let mut library = library_of(&[("4x4", 100, 8, None); 3]);
    for (id, faults) in (1..).zip([None, found(8, 1), found(2, 5)]) {
        let review =
            ReviewedGame { id, moves: 200, accuracy_tenths: 500 + id, mistakes: vec![], faults };
        library.join(library.with_review(&review, id).unwrap().unwrap());
    }
    let stats = library.stats(classic(), TODAY);
    assert_eq!(stats.accuracies, [50.2, 50.3]);
    let expected = FaultStats { reason: "corner", rates: vec![4.0, 1.0], trend: Some("rarer") };
    assert_eq!(stats.fault, Some(expected));
}
