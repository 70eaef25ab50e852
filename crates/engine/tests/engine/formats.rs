//! What earlier releases wrote must give the same games for ever.

use crate::common::cells;
use game2048_engine::Game;
use serde_json::{Value, json};

#[test]
fn the_pinned_records_give_the_pinned_games() {
    let files = [
        include_str!("../../../../tests/fixtures/records-v1.json"),
        include_str!("../../../../tests/fixtures/records-v2.json"),
    ];
    let vectors = files.map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap()).concat();
    assert!(vectors.len() >= 10);
    for vector in vectors {
        let game = Game::parse(vector["record"].as_str().unwrap()).unwrap();
        assert_eq!(json!(cells(&game)), vector["cells"]);
        assert_eq!(json!([game.score(), game.moves()]), json!([vector["score"], vector["moves"]]));
        assert_eq!(game.record(), vector["record"]);
    }
}
