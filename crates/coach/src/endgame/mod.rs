//! Exact endgames: the last stretch before a big tile, in which the large tiles stand still.
//! It needs no network. `docs/coach.md` explains the method.

mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub use rules::EndgameMove;
pub use solver::Endgame;
