use super::*;

/// Plays the four directions in turn, until the game is lost.
fn thoughtless_game(size: &str, seed: u64) -> Game {
    let mut game = Game::with_seed(size.parse().unwrap(), Seed::new(seed).unwrap());
    for turn in 0..2000 {
        game.play(Direction::ALL[turn % 4]);
    }
    game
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
            let shown = [graded.reason.is_some(), !graded.squares.is_empty(), graded.loss > 0.0];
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
    assert_eq!((review.moments, review.fault), (vec![0], Some(Reason::Corner)));
}

#[test]
fn a_lost_games_moments_are_three_flawed_moves_that_lie_apart() {
    let review = coach().review(&thoughtless_game("4", 2048));
    assert_eq!(review.moments.len(), 3);
    assert!(review.moments.windows(2).all(|pair| pair[0] + 4 <= pair[1]));
    assert!(review.moments.iter().all(|&at| review.moves[at].grade.is_mistake()));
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
    while let Some((board, graded)) = reviewer.grade_next(&mut coach) {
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
