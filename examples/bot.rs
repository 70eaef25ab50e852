//! A bot that tries each move in games that go on clockwise, and takes the one that scores most.
//!
//!     cargo run --profile fast --example bot

use game2048::{Direction, Error, Game, Size};

const TRIES: usize = 50;

/// The points that `TRIES` games reach after this move, each with other coming tiles.
fn promise(game: &Game, first: Direction) -> Result<u64, Error> {
    let mut points = 0;
    for _ in 0..TRIES {
        let mut trial = game.clone_with_seed(None)?;
        trial.play(first);
        while !trial.is_over() {
            for direction in Direction::ALL {
                trial.play(direction);
            }
        }
        points += trial.score();
    }
    Ok(points)
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(Size::CLASSIC)?;
    while !game.is_over() {
        let mut best = (0, Direction::Up);
        for direction in game.legal_moves() {
            let points = promise(&game, direction)?;
            if points >= best.0 {
                best = (points, direction);
            }
        }
        game.play(best.1);
    }
    println!("{} points:\n{}", game.score(), game.board().to_rows());
    Ok(())
}
