//! The DOM layer in a real page, under `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

use game2048::{Game, MountedBoard, mount};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    AnimationEvent, AnimationEventInit, Element, Event, KeyboardEvent, KeyboardEventInit,
    PointerEvent, PointerEventInit, window,
};

wasm_bindgen_test_configure!(run_in_browser);

const ARROWS: [&str; 4] = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

struct Page {
    parent: Element,
    board: Option<MountedBoard>,
}

impl Page {
    fn fresh() -> Self {
        window().unwrap().local_storage().unwrap().unwrap().clear().unwrap();
        Self::reopened()
    }

    fn reopened() -> Self {
        let document = window().unwrap().document().unwrap();
        let parent = document.create_element("main").unwrap();
        parent.set_inner_html(r#"<b class="js-score"></b><b class="js-best-score"></b>"#);
        document.body().unwrap().append_child(&parent).unwrap();
        Self { board: Some(mount(parent.clone()).unwrap()), parent }
    }

    fn game(&self) -> Game {
        Game::parse(&self.board.as_ref().unwrap().record()).unwrap()
    }

    fn all(&self, selector: &str) -> Vec<Element> {
        let found = self.parent.query_selector_all(selector).unwrap();
        (0..found.length()).map(|at| found.get(at).unwrap().unchecked_into()).collect()
    }

    fn numbers(&self, selector: &str) -> Vec<u64> {
        let number = |element: &Element| element.text_content().unwrap().parse().unwrap_or(0);
        self.all(selector).iter().map(number).collect()
    }

    /// Whether the game took the key.
    fn press(&self, key: &str) -> bool {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        init.set_cancelable(true);
        !self.send(&KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap())
    }

    fn play(&self, keys: usize) {
        ARROWS.iter().cycle().take(keys).for_each(|key| assert!(self.press(key)));
    }

    fn point(&self, name: &str, x: i32, y: i32) {
        let init = PointerEventInit::new();
        init.set_bubbles(true);
        init.set_is_primary(true);
        init.set_pointer_type("touch");
        init.set_client_x(x);
        init.set_client_y(y);
        self.send(&PointerEvent::new_with_event_init_dict(name, &init).unwrap());
    }

    fn send(&self, event: &Event) -> bool {
        self.parent.dispatch_event(event).unwrap()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if let Some(board) = self.board.take() {
            board.unmount();
        }
        self.parent.remove();
    }
}

#[wasm_bindgen_test]
fn keys_repaint_the_same_cells_with_their_values_and_classes() {
    let page = Page::fresh();
    let cells = page.all(".grid-cell");
    page.play(40);
    let game = page.game();
    assert!(game.moves() >= 20 && page.all(".grid-cell") == cells);
    assert_eq!(page.numbers(".grid-cell"), game.board().cells().collect::<Vec<_>>());
    for (cell, value) in cells.iter().zip(game.board().cells()) {
        assert_eq!(cell.matches(&format!(".tile-{value}")).unwrap(), value > 0);
    }
    assert_eq!(page.numbers(".js-score, .js-best-score"), [game.score(); 2]);
}

#[wasm_bindgen_test]
fn tile_updated_goes_with_its_own_animation_and_not_the_move_befores() {
    let page = Page::fresh();
    page.play(4);
    let cell = page.all(".tile-updated").remove(0);
    let names = if cell.matches(".odd").unwrap() {
        ["grow-even", "grow-odd"]
    } else {
        ["grow-odd", "grow-even"]
    };
    let is_still_updated = names.map(|name| {
        let init = AnimationEventInit::new();
        init.set_bubbles(true);
        init.set_animation_name(name);
        cell.dispatch_event(
            &AnimationEvent::new_with_event_init_dict("animationend", &init).unwrap(),
        )
        .unwrap();
        cell.matches(".tile-updated").unwrap()
    });
    assert_eq!(is_still_updated, [true, false]);
}

#[wasm_bindgen_test]
fn a_swipe_moves_and_a_tap_does_not() {
    let page = Page::fresh();
    for travel in [2, 60] {
        for (across, down) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            page.point("pointerdown", 100, 100);
            page.point("pointerup", 100 + across * travel, 100 + down * travel);
        }
        assert_eq!(page.game().moves() > 0, travel == 60);
    }
}

#[wasm_bindgen_test]
fn the_game_and_its_best_come_back_and_a_new_game_leaves_no_keys_behind() {
    let first = Page::fresh();
    first.play(40);
    let game = first.game();
    drop(first);
    let second = Page::reopened();
    assert_eq!(second.game().record(), game.record());
    second.board.as_ref().unwrap().new_game().unwrap();
    assert_eq!(second.numbers(".js-score, .js-best-score"), [0, game.score()]);
    assert_eq!(window().unwrap().local_storage().unwrap().unwrap().length(), Ok(2));
}

#[wasm_bindgen_test]
fn the_end_is_marked_and_an_unmounted_board_takes_no_keys() {
    let mut page = Page::fresh();
    while !page.parent.has_attribute("data-game-over") {
        page.play(4);
    }
    assert!(page.game().is_over());
    page.board.take().unwrap().unmount();
    assert!(!page.press("ArrowLeft") && page.all(".grid-cell").is_empty());
}
