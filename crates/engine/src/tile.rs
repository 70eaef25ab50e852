//! What a tile is worth, and which tiles join.
//!
//! A board holds ranks: 1 is the smallest tile, 2 the next, and 0 an empty square.

/// No board that was given or played holds a tile past this.
pub const LARGEST_RANK: u8 = 50;

/// The rank of the usual winning tile.
pub const GOAL_RANK: u8 = 11;

/// The number on a tile, or 0 for an empty square.
#[inline]
pub fn value_of(rank: u8) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// The rank with this value, unless no tile has it.
#[inline]
pub fn rank_of(value: u64) -> Option<u8> {
    let rank = value.checked_ilog2().unwrap_or(0) as u8;
    (value_of(rank) == value).then_some(rank)
}

/// The rank that two tiles make when they meet, unless they do not join.
#[inline]
pub fn joined(one: u8, other: u8) -> Option<u8> {
    (one == other).then_some(one + 1)
}
