use super::*;
use game2048_engine::Size;

/// Plays the four directions in turn, until the game is lost.
fn thoughtless_game(size: &str, seed: u64) -> Game {
    let mut game = Game::with_seed(size.parse().unwrap(), Seed::new(seed).unwrap());
    for turn in 0..2000 {
        game.play(Direction::ALL[turn % 4]);
    }
    game
}

/// Follows the coach with no search, until the game has this many moves.
fn play_quickly(game: &mut Game, moves: u64) {
    while game.moves() < moves
        && let Some(direction) = coach().hint(game.board(), SearchLimits::depth(1)).best()
    {
        game.play(direction);
    }
}

fn mistakes(review: &Review) -> usize {
    review.moves.iter().filter(|graded| graded.grade >= Grade::Mistake).count()
}

#[test]
fn a_forced_move_is_best_and_a_fatal_one_is_a_blunder() {
    let forced = board("2 4 8 16 / 4 8 16 32 / 8 16 32 64 / 0 0 0 0");
    assert_eq!(coach().judge(&forced, Down).unwrap().grade, Grade::Best);
    // Right leaves one gap, beside nothing that a new tile could merge with.
    let graded = coach()
        .judge(&board("1024 512 256 128 / 8 16 32 64 / 128 64 16 4 / 32 64 8 0"), Right)
        .unwrap();
    assert_eq!((graded.grade, graded.risk.unwrap().played), (Grade::Blunder, 100), "{graded:?}");
}

#[test]
fn the_coachs_own_game_is_accurate_and_a_thoughtless_one_is_not() {
    let [own, thoughtless] = [coached_game("4", 1, 3, 400), thoughtless_game("4", 2048)];
    let review = coach().review(&own);
    assert!(review.accuracy > 99.0 && mistakes(&review) == 0, "{}", review.accuracy);
    assert_eq!(review.moves.len(), 400);
    let review = coach().review(&thoughtless);
    assert!(review.accuracy < 80.0 && mistakes(&review) >= 3, "{}", review.accuracy);
}

#[test]
fn on_every_size_a_review_is_the_judges_verdicts_and_each_flaw_has_a_reason() {
    for size in ["4", "3", "2x4", "3x4"] {
        let mut game = thoughtless_game(size, 7);
        let review = coach().review(&game);
        assert!(mistakes(&review) > 0, "{size}");
        for (at, graded) in (0..).zip(review.moves) {
            game.seek(at).unwrap();
            assert_eq!(coach().judge(game.board(), graded.played), Ok(graded));
            let is_slow = coach().slow_mistakes(game.board()).contains(&graded.played);
            assert!(!is_slow || graded.grade.is_mistake(), "{size}: {graded:?}");
            let is_flawed = graded.grade > Grade::Good;
            let shown = [
                graded.reason.is_some(),
                !graded.squares.is_empty()
                    || matches!(graded.reason, Some(Reason::Risk | Reason::Trapped)),
                graded.loss > 0.0,
            ];
            assert_eq!(shown, [is_flawed; 3], "{size}: {graded:?}");
            assert!(graded.squares.iter().all(|square| square < game.size().squares()));
        }
    }
}

#[test]
fn every_move_of_a_game_that_follows_the_hints_is_best() {
    for (size, moves) in [("4", 400), ("3", 60), ("5", 60)] {
        let mut game = Game::with_seed(size.parse().unwrap(), Seed::new(3).unwrap());
        for _ in 0..moves {
            let hinted = coach().advise(game.board()).best().unwrap();
            game.play(hinted).unwrap();
        }
        let review = coach().review(&game);
        assert!(review.moves.iter().all(|graded| graded.grade == Grade::Best), "{size}");
        assert_eq!((review.accuracy, review.moments, review.fault), (100.0, vec![], None));
    }
}

#[test]
fn a_short_game_with_one_slip_is_still_fairly_accurate() {
    let start = board("0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128");
    let mut game = Game::from_position(start, Seed::new(1).ok()).unwrap();
    game.play(Up).unwrap();
    for _ in 0..24 {
        let hinted = coach().advise(game.board()).best();
        hinted.and_then(|direction| game.play(direction)).unwrap();
    }
    let review = coach().review(&game);
    assert!((60.0..80.0).contains(&review.accuracy), "{}", review.accuracy);
    // The next move can usually put the tile back, so the slip is a fault and no moment.
    assert_eq!((review.moments, review.fault), (vec![], Some(Reason::Corner)));
}

#[test]
fn on_every_size_moments_are_flawed_moves_that_lie_apart_with_much_at_stake() {
    for size in ["4", "3", "2x4", "3x4"] {
        let mut found = 0;
        for seed in 0..3 {
            let game = thoughtless_game(size, seed);
            let Review { moves, moments, stakes, turning_point, .. } = coach().review(&game);
            assert!(moments.len() <= 3 && stakes.len() == moments.len());
            assert!(moments.is_empty() || turning_point.is_none());
            assert!(moments.windows(2).all(|pair| pair[0] + 4 <= pair[1]));
            for (&at, stake) in moments.iter().zip(stakes) {
                assert!(moves[at].grade > Grade::Good && stake.best >= stake.played + 12);
                assert_eq!(stake.tile, 2 << game.board().top_rank());
                assert_eq!(stake.reason.or(Some(Reason::Risk)), moves[at].reason);
            }
            found += moments.len();
        }
        assert!(found > 0, "{size}");
    }
}

#[test]
fn a_player_who_joins_whatever_is_largest_is_told_to_take_a_corner() {
    for seed in 0..10 {
        let mut game = Game::with_seed(Size::CLASSIC, Seed::new(seed).unwrap());
        while !game.is_over() {
            // Ties go round, since a favourite direction would hold a corner by accident.
            let mut ways = Direction::ALL;
            ways.rotate_left(game.cursor() % 4);
            let gain = |way: &Direction| { *game.board() }.slide(*way);
            game.play(ways.into_iter().max_by_key(gain).unwrap()).unwrap();
        }
        assert_eq!(coach().review(&game).fault, Some(Reason::Stray), "{seed}");
    }
}

#[test]
fn a_long_game_is_judged_by_the_stretch_that_was_lost() {
    let mut game = thoughtless_game("4", 1);
    game.seek(80).unwrap();
    play_quickly(&mut game, 4000);
    let going = coach().review(&game);
    assert!(!game.is_over() && going.moves[..80].iter().any(|graded| graded.reason.is_some()));
    assert_eq!((going.fault, going.turning_point, going.endgame), (None, None, None));

    for turn in 0..2000 {
        game.play(Direction::ALL[turn % 4]);
    }
    let lost = coach().review(&game);
    assert!(
        !lost.moments.is_empty() && lost.moments.iter().all(|&at| at >= 4000),
        "{:?}",
        lost.moments
    );
    // This player knows to take a corner, whatever happened to it at the end.
    let named = lost.stakes.iter().filter_map(|stake| stake.reason);
    let named: Vec<Reason> = named.filter(|&reason| reason != Reason::Stray).collect();
    assert!(lost.fault.map_or(named.is_empty(), |fault| named.contains(&fault)), "{named:?}");
}

#[test]
fn a_game_that_a_forced_move_spoilt_has_that_turning_point_and_no_blame() {
    let mut game = coached_game("4", 0, 1, u64::MAX);
    let review = coach().review(&game);
    assert_eq!((review.moments, review.fault), (vec![], None));
    let point = review.turning_point.unwrap();
    assert!(point.is_forced && point.before >= point.after + 20, "{point:?}");
    assert!(point.index + 50 < game.end());

    game.go_to(point.index);
    assert!(game.legal_moves().count() == 1 && game.board().is_cornered());
    let edge = game.board().main_edge();
    let lodged = game.redo().unwrap().spawn;
    assert!(edge.has(lodged.square()), "{:?}", game.board());
}

#[test]
fn a_fatal_new_tile_is_a_turning_point_unless_the_game_was_lost_already() {
    let turning_point = |text| {
        let mut game = Game::from_position(board(text), Seed::new(12).ok()).unwrap();
        assert!(game.play(Left).unwrap().ends);
        coach().review(&game).turning_point.map(|it| (it.index, it.after, it.is_forced))
    };
    let hopeful = "0 8 4 2 / 4 16 32 2 / 8 32 64 128 / 1024 512 256 4";
    assert_eq!(turning_point(hopeful), Some((0, 0, false)));
    assert_eq!(turning_point("0 8 16 2 / 16 32 64 8 / 4 8 16 32 / 1024 512 256 128"), None);
}

#[test]
fn a_game_that_has_just_made_a_tile_is_judged_by_the_moves_that_led_to_it() {
    let mut tiles = Vec::new();
    for seed in 0..4 {
        let mut game = Game::with_seed(Size::CLASSIC, Seed::new(seed).unwrap());
        while !game.is_won() && !game.is_over() {
            let next = game.moves() + 1;
            if next.is_multiple_of(15) {
                Direction::ALL.into_iter().find_map(|direction| game.play(direction));
            }
            play_quickly(&mut game, next);
        }
        if game.is_won() {
            tiles.extend(coach().review(&game).stakes.iter().map(|stake| stake.tile));
        }
    }
    assert!(!tiles.is_empty() && tiles.iter().all(|&tile| tile == 2048), "{tiles:?}");
}

#[test]
fn the_fault_is_that_of_the_moment_with_most_at_stake() {
    let review = coach().review(&thoughtless_game("2x4", 0));
    let costliest = review.stakes.iter().max_by_key(|stake| stake.best - stake.played).unwrap();
    assert!(review.fault.is_some() && review.fault == costliest.reason, "{:?}", review.stakes);
}

#[test]
fn an_endgame_is_offered_for_a_loss_with_most_of_a_long_chain_built() {
    for (text, endgame) in [
        ("2 4 2 4 / 4 8 16 2 / 8 32 64 8 / 2048 1024 512 16", Some(4096)),
        ("2 4 2 4 / 4 8 16 2 / 8 32 64 8 / 2048 1024 128 16", None),
        ("2 4 2 4 / 4 8 16 2 / 8 32 64 8 / 512 256 128 16", None),
        ("0 4 2 4 / 4 8 16 2 / 8 32 64 8 / 2048 1024 512 16", None),
        ("4 8 16 2 / 8 32 64 8 / 2048 1024 512 16", None),
    ] {
        assert_eq!(coach().review(&Game::parse(text).unwrap()).endgame, endgame, "{text}");
    }
}

#[test]
fn a_reviews_progress_rises_and_is_whole_only_at_the_end() {
    let (mut reviewer, mut coach) = (Reviewer::new(thoughtless_game("4", 3)), coach());
    while !reviewer.is_done() {
        let before = reviewer.progress();
        reviewer.advance(&mut coach);
        assert!(before < 1.0 && before <= reviewer.progress());
    }
    assert_eq!(reviewer.progress(), 1.0);
}

#[test]
fn a_review_is_the_same_whatever_the_coach_did_before() {
    let game = thoughtless_game("4", 5);
    let first = coach().review(&game);
    coached_game("4", 5, 4, 150);
    assert_eq!(coach().review(&game), first);
}

#[test]
fn a_checked_hint_is_never_a_mistake_however_little_it_searched() {
    let mut corrected = 0;
    for (size, seed) in [("4", 1), ("4", 2), ("3", 1), ("3", 2), ("2x4", 1)] {
        let (mut game, mut coach) = (thoughtless_game(size, seed), coach());
        for _ in 0..40 {
            game.undo();
            let (board, limits) = (*game.board(), SearchLimits::depth(1));
            let hinted = coach.checked_hint(&board, limits).best().unwrap();
            assert!(coach.judge(&board, hinted).unwrap().grade < Grade::Mistake, "{board:?}");
            corrected += usize::from(coach.hint(&board, limits).best() != Some(hinted));
        }
    }
    assert!(corrected > 0);
}

#[test]
fn an_example_loses_after_the_mistake_and_not_after_the_better_move() {
    let (mut reviewer, mut coach) = (Reviewer::new(thoughtless_game("4", 3)), coach());
    let mut shown = 0;
    while let Some((board, graded)) = reviewer.advance(&mut coach) {
        let Some(mut games) = coach.example(&board, &graded) else {
            assert!(graded.risk.is_none_or(|risk| risk.added() < 5), "{graded:?}");
            continue;
        };
        assert_eq!(games.each_ref().map(Game::is_over), [true, false]);
        for (game, first) in games.iter_mut().zip([graded.played, graded.best]) {
            game.seek(0).unwrap();
            assert_eq!((*game.board(), game.redo().unwrap().direction), (board, first));
        }
        shown += 1;
    }
    assert!(shown > 0);
}
