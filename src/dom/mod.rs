//! The thin layer: a board's cells, and the listeners that play it. `style.scss` has their look.

mod grid;
mod listeners;
mod nodes;

pub use grid::{Face, Grid};
pub use listeners::{Controls, Listener, listen, passes};
pub use nodes::{add_div, document, window};
