//! The top scores of one board size.

use crate::Size;
use crate::library::summary::Card;
use std::cmp::Reverse;

const PLACES: usize = 20;

/// The best games, either all assisted or all not. A tie goes to fewer moves, then the earlier game.
pub(crate) fn ranking(cards: &[Card], size: Size, assisted: bool) -> Vec<&Card> {
    let belongs =
        |card: &&Card| card.standing.size == size && card.standing.aids.is_empty() != assisted;
    let mut ranked: Vec<&Card> = cards.iter().filter(belongs).collect();
    ranked.sort_unstable_by_key(|Card { standing, log }| {
        (Reverse(standing.score), standing.moves, log.updated, log.id)
    });
    ranked.truncate(PLACES);
    ranked
}
