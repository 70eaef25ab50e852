//! The coach plays a game, and prints its score and its record.
//!
//!     cargo run --profile fast --features coach --example hints

use game2048::{Coach, Game, SearchLimits, Size};

fn main() -> Result<(), game2048::Error> {
    let (mut coach, mut game) = (Coach::load()?, Game::new(Size::CLASSIC)?);
    while let Some(direction) = coach.hint(game.board(), SearchLimits::depth(2)).best() {
        game.play(direction);
    }
    println!("{} points in {} moves: {}", game.score(), game.moves(), game.record());
    Ok(())
}
