//! What each reference file must give.

use crate::variants::saved_variants;
use game2048_engine::{Aid, Board, Game, Size};
use serde_json::{Value, json};

type Check = fn(&[u8]);

pub const ALL: [(&str, Check); 6] = [
    ("moves.jsonl", every_move_matches_the_original),
    ("verse-2x4.vrs", the_replay_plays_to_its_known_end),
    ("verse-older-4x4.txt", the_older_replay_plays_to_its_known_end),
    ("saves/fresh.json", the_originals_save_shows_what_its_page_showed),
    ("saves/midgame.json", the_originals_save_shows_what_its_page_showed),
    ("saves/just-won.json", the_originals_save_shows_what_its_page_showed),
];

fn every_move_matches_the_original(file: &[u8]) {
    let lines = str::from_utf8(file).unwrap();
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let numbers = |name: &str| serde_json::from_value::<Vec<u64>>(case[name].clone()).unwrap();
        let side = numbers("cells").len().isqrt();
        let mut board = Board::new(Size::new(side, side).unwrap(), &numbers("cells")).unwrap();
        assert_eq!(board.is_stuck(), case["stuck"], "{line}");
        let gain = board.slide(case["move"].as_str().unwrap().parse().unwrap());
        assert_eq!(gain.unwrap_or(0), case["gain"], "{line}");
        assert_eq!(board.cells().collect::<Vec<_>>(), numbers("after"), "{line}");
    }
    assert_eq!(lines.lines().count(), 1500);
}

fn the_replay_plays_to_its_known_end(file: &[u8]) {
    let text: String = file.iter().copied().map(char::from).collect();
    for text in saved_variants(&text) {
        let game = Game::parse(&text).unwrap();
        assert_eq!(
            (game.moves(), game.score(), game.board().cells().collect::<Vec<_>>()),
            (343, 5228, vec![4, 8, 16, 32, 2, 64, 128, 512])
        );
        assert!(game.aids().has(Aid::Loaded));
    }
}

fn the_older_replay_plays_to_its_known_end(file: &[u8]) {
    let text = str::from_utf8(file).unwrap();
    let end = vec![2, 8, 64, 4, 4, 16, 2, 16, 32, 128, 8, 4, 8, 2, 4, 2];
    let in_mail =
        [format!("Look: {text}. "), format!("{text}\n\nSee you"), text.replacen('_', ":", 1)];
    for text in saved_variants(text).into_iter().chain(in_mail) {
        let game = Game::parse(&text).unwrap();
        assert_eq!(
            (game.moves(), game.score(), &game.board().cells().collect::<Vec<_>>()),
            (138, 1328, &end),
            "{text}"
        );
    }
}

fn the_originals_save_shows_what_its_page_showed(file: &[u8]) {
    let save: Value = serde_json::from_slice(file).unwrap();
    let (storage, expected) = (&save["localStorage"], &save["expected"]);
    for text in [storage["gameState"].as_str().unwrap(), &storage.to_string(), &format!("{save:#}")]
    {
        let game = Game::parse(text).unwrap();
        let found = json!([game.board().cells().collect::<Vec<_>>(), game.score(), game.is_won()]);
        assert_eq!(found, json!([expected["cells"], expected["score"], expected["won"]]));
    }
}
