use super::*;
use game2048_engine::tile::rank_of;
use game2048_engine::{Board, Direction, Game, Seed, Spawn};
use std::collections::HashMap;

fn board(hex: &str) -> Board {
    *Game::parse(hex).unwrap().board()
}

/// A second solver, straight from the definition and on the engine's own boards.
struct Naive {
    start: Board,
    rank: u8,
    known: HashMap<Vec<u8>, f64>,
}

impl Naive {
    fn outcome(&self, slid: &Board) -> EndgameMove {
        let pairs = || self.start.ranks().iter().zip(slid.ranks());
        let locked = || pairs().filter(|&(&was, _)| was >= self.rank);
        if locked().all(|(&was, &is)| is == was + u8::from(was == self.rank)) {
            EndgameMove::Wins
        } else if locked().any(|(was, is)| was != is)
            || pairs().any(|(&was, &is)| was < self.rank && is > self.rank)
        {
            EndgameMove::Loses
        } else {
            EndgameMove::GoesOn
        }
    }

    fn chance(&mut self, mut board: Board, direction: Direction) -> Option<f64> {
        board.slide(direction)?;
        match self.outcome(&board) {
            EndgameMove::Wins => return Some(1.0),
            EndgameMove::Loses => return Some(0.0),
            EndgameMove::GoesOn => {}
        }
        let empty: Vec<usize> = (0..16).filter(|&square| board.ranks()[square] == 0).collect();
        let mut sum = 0.0;
        for &square in &empty {
            for (is_four, odds) in [(false, 0.9), (true, 0.1)] {
                let mut next = board;
                next.place(Spawn::new(square, is_four));
                sum += odds * self.best(next);
            }
        }
        Some(sum / empty.len() as f64)
    }

    fn best(&mut self, board: Board) -> f64 {
        if let Some(&best) = self.known.get(board.ranks()) {
            return best;
        }
        let chances = Direction::ALL.map(|direction| self.chance(board, direction));
        let best = chances.into_iter().flatten().fold(0.0, f64::max);
        self.known.insert(board.ranks().to_vec(), best);
        best
    }
}

#[test]
fn it_agrees_with_a_naive_solver_wherever_play_leads() {
    let mut compared = 0;
    for (hex, tile) in [
        ("120021001345a987", 8),
        ("1200210045679abc", 16),
        ("10212105fedcba98", 32),
        // Locked tiles that are too large for a bitboard, and some that stand apart.
        ("120021047b89ghfe", 16),
        ("900a1201400bdcef", 16),
        ("cba9456712011002", 16),
    ] {
        let start = board(hex);
        let solved = Endgame::new(&start, tile).unwrap();
        let mut naive = Naive { start, rank: rank_of(tile).unwrap(), known: HashMap::new() };
        for seed in 0..30 {
            let mut game = Game::from_position(start, Seed::new(seed).ok()).unwrap();
            loop {
                let (now, mut onwards) = (*game.board(), Vec::new());
                for (direction, ours) in
                    Direction::ALL.into_iter().zip(solved.chances(&now).unwrap())
                {
                    let theirs = naive.chance(now, direction);
                    assert_eq!(ours.is_some(), theirs.is_some(), "{now:?}");
                    assert!(
                        (f64::from(ours.unwrap_or(0.0)) - theirs.unwrap_or(0.0)).abs() < 1e-5,
                        "{now:?}"
                    );
                    let mut slid = now;
                    let outcome = slid.slide(direction).map(|_| naive.outcome(&slid));
                    assert_eq!(Endgame::outcome(&start, tile, &now, direction), Ok(outcome));
                    onwards.extend((outcome == Some(EndgameMove::GoesOn)).then_some(direction));
                    compared += usize::from(theirs.is_some_and(|it| it > 0.0 && it < 0.999));
                }
                let Some(&next) = onwards.get(seed as usize % onwards.len().max(1)) else { break };
                game.play(next);
            }
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn the_last_stretch_to_8192_has_its_known_chance() {
    let start = board("120021001678cba9");
    let mut reports = Vec::new();
    let solved = Endgame::with_progress(&start, 64, &mut |done| reports.push(done)).unwrap();
    let best = solved.chances(&start).unwrap().into_iter().flatten().fold(0.0, f32::max);
    assert!((best - 0.99886).abs() < 1e-5, "{best}");
    assert!(reports.is_sorted() && reports.last() == Some(&1.0));
}

#[test]
fn what_is_no_endgame_or_too_large_is_refused() {
    for (hex, tile, code) in [
        ("120021001678cba9", 32, "bad-endgame"),
        ("120021001678cba9", 48, "bad-endgame"),
        ("120021001678cbaa", 64, "bad-endgame"),
        ("160021001678cba9", 64, "bad-endgame"),
        ("000000000001cba9", 2, "bad-endgame"),
        ("120100987", 128, "bad-endgame"),
        ("120021001678cba9", 128, "endgame-too-large"),
        ("1200210019abfedc", 512, "endgame-too-large"),
    ] {
        assert_eq!(Endgame::new(&board(hex), tile).err().map(|it| it.code()), Some(code), "{hex}");
    }
    let solved = Endgame::new(&board("120021001345a987"), 8).unwrap();
    for other in ["120021001345b987", "000000101345a987", "420021001345a987", "120100987"] {
        assert_eq!(solved.chances(&board(other)).unwrap_err().code(), "bad-endgame", "{other}");
    }
}
