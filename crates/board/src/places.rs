//! Which parts of the element take a press or a key.

use game2048::dom::passes;
use game2048::swipe::Place;
use game2048_js::fields::get;
use web_sys::Event;

/// The host's own controls, in a slot.
pub const KEEPS_TYPING: &str = "input,textarea,select";
pub const KEEPS_ENTER: &str = "input,textarea,select,a,button,summary,[role=button]";

/// With `input="tap"`, a finger belongs to the page until the game has the focus.
fn scrolls_page(press: &Event) -> bool {
    passes(press, "[input=tap]:not(:focus-within)")
        && get(press, "pointerType").as_string().is_some_and(|kind| kind == "touch")
}

pub fn place_of(press: &Event, takes_page_input: bool) -> Place {
    if takes_page_input && passes(press, ".toolbar,.status") {
        if passes(press, "button,slot") { Place::Button } else { Place::Page }
    } else if passes(press, "button,input,slot") || scrolls_page(press) {
        Place::Elsewhere
    } else if passes(press, ".board-area") {
        Place::Board
    } else if takes_page_input {
        Place::Page
    } else {
        Place::Elsewhere
    }
}
