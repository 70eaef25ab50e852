//! The thin layer: the board's cells, the listeners that play it, and `localStorage`.
//! `style.scss` decides how the cells look, and `www/element/view/` holds all that surrounds them.

mod board;
mod grid;
mod listeners;
mod nodes;
mod storage;

pub(crate) use board::{BoardView, Observer, now, today};
pub(crate) use grid::Face;
pub(crate) use listeners::Listeners;
pub(crate) use nodes::add_div;
pub(crate) use storage::{open_session, save_store};
