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
    assert_eq!(coach().grade(&forced, Down).grade, Grade::Best);
    // Right leaves one gap, beside nothing that a new tile could merge with.
    let graded =
        coach().grade(&board("1024 512 256 128 / 8 16 32 64 / 128 64 16 4 / 32 64 8 0"), Right);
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
fn a_grade_follows_from_the_risks_that_it_shows_on_every_size() {
    for size in ["4", "3", "2x4", "3x4"] {
        let review = coach().review(&thoughtless_game(size, 7));
        assert!(mistakes(&review) > 0, "{size}");
        for graded in review.moves {
            let added = graded.risk.map_or(0, |risk| risk.played - risk.best);
            let expected = match added {
                0 if graded.played == graded.best => Grade::Best,
                0 => Grade::Good,
                2..=4 => Grade::Inaccuracy,
                5..=19 => Grade::Mistake,
                _ => Grade::Blunder,
            };
            assert_eq!((graded.grade, graded.loss), (expected, added.into()), "{size}");
        }
    }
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
            assert!(coach.grade(&board, hinted).grade < Grade::Mistake, "{board:?}");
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
            assert!(graded.grade < Grade::Mistake, "{graded:?}");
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
