//! Everything inside the shadow root. `style.scss` decides how it looks.

mod advice;
mod coaching;
mod controls;
mod frame;
mod grid;
mod listeners;
mod names;
mod nodes;
mod settings;
mod storage;
mod table;
mod voice;
mod words;

pub(crate) use listeners::Listeners;
pub(crate) use storage::shelf;
pub(crate) use table::{Table, TableState, now};
