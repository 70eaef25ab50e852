//! What makes the network play the corner, in training and in search alike.

use super::bitboard::Bitboard;

/// The cost starts with a largest tile of 32.
pub const FROM_RANK: u8 = 5;
/// From 8192 up, a game is won by using every square, so the corner counts for less.
const LATE_RANK: u8 = 13;
const KEPT: f32 = 0.99;
const KEPT_LATE: f32 = 0.997;

/// The share of its value that a slid board keeps: less if its largest tile is in no corner.
/// A network that is left to learn this cost never takes to the corner.
#[inline(always)]
pub fn corner_factor(slid: Bitboard) -> f32 {
    let in_corner = slid.rank(0).max(slid.rank(3)).max(slid.rank(12)).max(slid.rank(15));
    if !slid.has_rank_above(in_corner.max(FROM_RANK - 1)) {
        1.0
    } else if slid.has_rank_above(LATE_RANK - 1) {
        KEPT_LATE
    } else {
        KEPT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_tile_outside_the_corners_costs() {
        for (square, rank, other_corner, expected) in [
            (5, 4, 0, 1.0),
            (5, 5, 4, KEPT),
            (14, 12, 11, KEPT),
            (14, 12, 12, 1.0),
            (15, 15, 1, 1.0),
            (1, 13, 12, KEPT_LATE),
            (1, 15, 14, KEPT_LATE),
        ] {
            let mut ranks = [0; 16];
            (ranks[square], ranks[3]) = (rank, other_corner);
            assert_eq!(corner_factor(Bitboard::from_ranks(&ranks)), expected, "{ranks:?}");
        }
    }
}
