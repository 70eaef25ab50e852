//! What the targets in `fuzz/` check. Each function takes any input, and panics on a fault.

mod backup;
#[cfg(test)]
mod tests;

pub use backup::check_backup;
use backup::with_checksum;
use game2048_engine::{Direction, Game};

/// A pasted text is refused with a message, or gives a game that can be saved and played on.
pub fn check_text(text: &str) {
    match Game::parse(text) {
        Ok(game) => check_game(game),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// The same for a record's bytes. They get their checksum here, since a fuzzer cannot guess it.
pub fn check_record(bytes: &[u8]) {
    check_text(&with_checksum(bytes));
}

fn check_game(mut game: Game) {
    check_reads_back(&game);
    for direction in Direction::ALL {
        game.play(direction);
    }
    check_reads_back(&game);
    game.seek(game.first_move()).unwrap();
    check_reads_back(&game);
}

fn check_reads_back(game: &Game) {
    let facts = |game: &Game| (*game.board(), game.score(), game.moves(), game.record());
    assert_eq!(Game::parse(&game.record()).as_ref().map(facts), Ok(facts(game)));
}
