//! Whether a review's moments mattered to the player who made them. `benches/moments.js` runs it,
//! with the first seed and the number of games, and reads a line of JSON for each game.

mod snake;

use game2048_coach::Coach;
use game2048_coach::bitboard::Bitboard;
use game2048_engine::{Game, Seed, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use snake::Snake;
use std::error::Error;
use std::time::Instant;

/// Of each of a moment's two moves.
const REPLAYS: u32 = 400;

fn play(snake: &Snake, seed: Seed, rng: &mut impl Rng) -> Game {
    let mut game = Game::with_seed(Size::CLASSIC, seed);
    while let Some(direction) = snake.choose(Bitboard::from_ranks(game.board().ranks()), rng) {
        game.play(direction);
    }
    game
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let Ok(&[first, games]) = numbers.as_deref() else {
        return Err("Give the first seed, and the number of games.".into());
    };
    let (mut coach, snake) = (Coach::load()?, Snake::new());
    for seed in first..first.saturating_add(games) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = play(&snake, Seed::new(seed)?, &mut rng);
        let start = Instant::now();
        let review = coach.review(&game);
        let milliseconds = start.elapsed().as_millis();

        let mut gains = Vec::new();
        for (&at, stake) in review.moments.iter().zip(&review.stakes) {
            game.seek(at as u64)?;
            let (board, rank) = (Bitboard::from_ranks(game.board().ranks()), stake.tile.ilog2());
            let [played, best] = [review.moves[at].played, review.moves[at].best].map(|opening| {
                let made =
                    (0..REPLAYS).filter(|_| snake.makes(rank as u8, board, opening, &mut rng));
                100.0 * made.count() as f64 / f64::from(REPLAYS)
            });
            gains.push(best - played);
        }
        println!(r#"{{ "gains": {gains:?}, "milliseconds": {milliseconds} }}"#);
    }
    Ok(())
}
