//! What the tests share.

use game2048_engine::{Direction, Game};

pub fn cells(game: &Game) -> Vec<u64> {
    game.board().cells().collect()
}

/// Plays left, down, right and up in turn, skipping what does not move.
pub fn play_in_rotation(game: &mut Game, moves: u64) {
    const ROTATION: [Direction; 4] =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    while game.moves() < moves && !game.is_over() {
        let first = game.moves() as usize;
        (first..first + 4).find_map(|turn| game.play(ROTATION[turn % 4]));
    }
}
