//! What an endgame is, and what a move does to it.

use crate::bitboard::Bitboard;
use game2048_engine::error::Result;
use game2048_engine::tile::{rank_of, value_of};
use game2048_engine::{Board, Size, error_enum};

/// By the number of free squares: the rank of the largest `tile` that is solved.
const LARGEST_RANK: [u8; 16] = [10, 10, 10, 10, 10, 10, 10, 10, 10, 8, 5, 4, 3, 2, 2, 2];

error_enum! {
    /// Why an endgame is not solved.
    EndgameError {
        Bad => Invalid, "bad-endgame",
            "This is no endgame. On a 4x4 board, the tiles from `tile` up must all differ, and one must be `tile`, of 4 or more.";
        TooLarge { squares: usize, largest: u64 } => Invalid, "endgame-too-large",
            "This endgame is too large: with {squares} free squares, `tile` may be {largest} at most.";
        NotReached => Invalid, "bad-endgame", "The endgame does not lead to this position.";
    }
}

/// What a legal move does to an endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndgameMove {
    /// It doubles `tile` on its square, and leaves the other locked tiles alone.
    Wins,
    /// It changes a locked square in another way, or makes a tile above `tile` elsewhere.
    Loses,
    /// Neither.
    GoesOn,
}

pub(super) struct EndgameRules {
    rank: u8,
    /// The position with its free squares empty.
    locked_ranks: [u8; 16],
    /// All four bits of each locked square, and what those hold now and after a win.
    locked_bits: u64,
    standing: u64,
    won: u64,
}

impl EndgameRules {
    pub(super) fn new(board: &Board, tile: u64) -> Result<Self> {
        let is_classic = board.size() == Size::CLASSIC;
        let rank =
            rank_of(tile).filter(|&rank| rank >= 2 && is_classic).ok_or(EndgameError::Bad)?;
        let locked_ranks: [u8; 16] = std::array::from_fn(|square| {
            Some(board.ranks()[square]).filter(|&own| own >= rank).unwrap_or(0)
        });
        let count = |wanted: u8| locked_ranks.iter().filter(|&&own| own == wanted).count();
        if count(rank) == 0 || locked_ranks.iter().any(|&own| own > 0 && count(own) > 1) {
            return Err(EndgameError::Bad.into());
        }
        let (squares, largest) = (count(0), LARGEST_RANK[count(0)]);
        if rank > largest {
            return Err(EndgameError::TooLarge { squares, largest: value_of(largest) }.into());
        }
        let standing = packed(&locked_ranks, rank).0;
        Ok(Self {
            rank,
            locked_ranks,
            locked_bits: Bitboard::from_ranks(&locked_ranks.map(|own| own.min(1) * 15)).0,
            standing,
            won: standing + Bitboard::from_ranks(&locked_ranks.map(|own| (own == rank).into())).0,
        })
    }

    /// `None` unless the locked tiles stand as they did, with none above `tile` elsewhere.
    pub(super) fn pack(&self, board: &Board) -> Option<Bitboard> {
        let fits = |(&own, &locked): (&u8, &u8)| own == locked || (locked == 0 && own <= self.rank);
        let holds = board.ranks().iter().zip(&self.locked_ranks).all(fits);
        (holds && board.size() == Size::CLASSIC).then(|| packed(board.ranks(), self.rank))
    }

    /// Half the sum of the free tiles. A move keeps it, a new 2 adds one, and a new 4 two.
    pub(super) fn half_sum(&self, board: Bitboard) -> usize {
        let free = Bitboard(board.0 & !self.locked_bits);
        (0..16).map(|square| value_of(free.rank(square)) as usize / 2).sum()
    }

    /// Of the move that gave this board.
    #[inline(always)]
    pub(super) fn judge(&self, slid: Bitboard) -> EndgameMove {
        let (locked, free) = (slid.0 & self.locked_bits, Bitboard(slid.0 & !self.locked_bits));
        if locked == self.standing && !free.has_rank_above(self.rank) {
            EndgameMove::GoesOn
        } else if locked == self.won {
            EndgameMove::Wins
        } else {
            EndgameMove::Loses
        }
    }
}

/// Tiles above `tile` may be too large for a bitboard. They only have to differ from their
/// neighbours, so they become 14s and 15s, like a chessboard's colours.
fn packed(ranks: &[u8], tile_rank: u8) -> Bitboard {
    let stand_in = |square: usize| 14 + (square + square / 4) as u8 % 2;
    let ranks: [u8; 16] = std::array::from_fn(|square| {
        if ranks[square] > tile_rank { stand_in(square) } else { ranks[square] }
    });
    Bitboard::from_ranks(&ranks)
}
