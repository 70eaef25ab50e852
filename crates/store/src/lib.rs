//! How games are kept: the game in play and its journal in [`save`], and every game that was
//! played in [`library`]. The storage behind both is a trait, so all of it runs without a browser.

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod library;
mod randomness;
pub mod save;
#[cfg(test)]
mod test_randomness;
