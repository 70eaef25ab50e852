//! Shared by the integration tests.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod strategies;

use game2048::{Direction, Game};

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

/// What editors and mail programs do to any text.
pub fn saved_variants(text: &str) -> Vec<String> {
    vec![
        format!("\u{feff}{text}"),
        format!("{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n \n{}\n\n", text.replace('\n', "\n\n")),
        format!("My best game, 25/12/2026\n{text}"),
        format!("\u{feff}2048 - endgame 2\r\n\r\n{text}"),
        format!("[2048] Position\n{text}"),
        format!("2048\n{text}"),
        format!("```\n{text}\n```"),
    ]
}
