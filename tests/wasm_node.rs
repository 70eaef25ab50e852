//! The engine as wasm, under `wasm-pack test --node`.
#![cfg(target_arch = "wasm32")]

use game2048::{Game, Size};
use game2048_js::Thrown;
use js_sys::Reflect;
use serde_json::Value;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn the_pinned_records_give_the_same_games_on_32_bits() {
    let pinned: Vec<Value> =
        serde_json::from_str(include_str!("fixtures/records-v1.json")).unwrap();
    assert!(pinned.len() >= 6);
    for vector in pinned {
        let game = Game::parse(vector["record"].as_str().unwrap()).unwrap();
        assert_eq!(Value::from_iter(game.board().cells()), vector["cells"]);
        assert_eq!(game.score(), vector["score"]);
        assert_eq!(game.record(), vector["record"]);
    }
}

#[wasm_bindgen_test]
fn javascript_gives_each_game_a_seed_of_its_own() {
    let seed = || Game::new(Size::CLASSIC).unwrap().seed();
    assert_ne!(seed(), seed());
}

#[wasm_bindgen_test]
fn an_error_reaches_javascript_with_its_code_and_details() {
    let error = JsValue::from(Thrown::from("9x9".parse::<Size>().unwrap_err()));
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap();
    assert_eq!(field(&error, "code"), "bad-size");
    assert_eq!(field(&field(&error, "details"), "text"), "9x9");
}
