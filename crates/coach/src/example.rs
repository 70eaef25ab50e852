//! Showing a risk as two games.

use super::hint::{Coach, SearchLimits};
use super::judge::GradedMove;
use super::playout::{horizon, quick_depth};
use game2048_engine::{Board, Direction, Game, Seed};

const SEEDS_FOR_EXAMPLE: u64 = 200;

impl Coach {
    /// One way that it can go wrong: two games from a board, on one seed, of which the one that
    /// opens with the played move is lost and the one with the best move is not.
    pub fn example(&mut self, board: &Board, graded: &GradedMove) -> Option<[Game; 2]> {
        graded.risk.filter(|risk| risk.added() > 0)?;
        (0..SEEDS_FOR_EXAMPLE).find_map(|seed| {
            let played = self.play_on(board, graded.played, seed).filter(Game::is_over)?;
            let best = self.play_on(board, graded.best, seed).filter(|game| !game.is_over())?;
            Some([played, best])
        })
    }

    fn play_on(&mut self, board: &Board, first: Direction, seed: u64) -> Option<Game> {
        let mut game = Game::from_position(*board, Seed::new(seed).ok()).ok()?;
        let mut next = Some(first);
        while let Some(direction) = next.filter(|_| game.moves() < horizon(board.size()).into()) {
            game.play(direction)?;
            let depth = quick_depth(game.board().empty_squares().count_ones());
            next = self.search(game.board(), SearchLimits::depth(depth)).best();
        }
        Some(game)
    }
}
