//! A move allocates only when the record grows.

use game2048_engine::{Game, Seed, Size};

#[test]
fn only_the_records_growth_allocates() {
    let mut game = Game::with_seed(Size::new(8, 8).unwrap(), Seed::new(1).unwrap());
    crate::common::play_in_rotation(&mut game, 70_000);
    // The record last doubled at 65,536 moves, and does so next at 131,072.
    let counted =
        allocation_counter::measure(|| crate::common::play_in_rotation(&mut game, 131_000));
    assert_eq!((counted.count_total, game.moves()), (0, 131_000));
}
