//! Tile downgrading: a late board is searched as the earlier one of the same shape, which the
//! network knows better and which fits the bitboard.

use super::bitboard::{Bitboard, TOP_RANK};
use game2048_engine::{Board, Size};

/// Downgrading goes on while the board has a tile of this rank or more.
const DOWNGRADE_FROM: u8 = 14;
/// Closing a gap below 128 would invent merges that the search can reach.
const LOWEST_GAP: u8 = 7;

/// Halves every tile above the largest missing value, repeatedly. Equal tiles stay equal and
/// others stay apart, so the legal moves are the same. `None` if the board cannot be made to fit.
pub(super) fn downgraded(board: &Board) -> Option<Bitboard> {
    let mut ranks: [u8; 16] =
        board.ranks().try_into().ok().filter(|_| board.size() == Size::CLASSIC)?;
    loop {
        let top = ranks.iter().copied().max()?;
        // Two 32768s would merge into a tile that the bitboard cannot hold.
        let fits = top < TOP_RANK || ranks.iter().filter(|&&rank| rank >= TOP_RANK).eq(&[TOP_RANK]);
        let lowest = if fits { LOWEST_GAP } else { 3 };
        match (lowest..top).rfind(|rank| !ranks.contains(rank)) {
            Some(gap) if top >= DOWNGRADE_FROM => {
                ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap))
            }
            _ => return fits.then(|| Bitboard::from_ranks(&ranks)),
        }
    }
}
