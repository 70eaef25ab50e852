//! Sharing thinking time out among the moves of a game.

use game2048_engine::Board;

/// Tiles of this rank and more stay put for a long while, and each takes a square from play.
const LOCKED_RANK: u8 = 7;
/// Each locked tile multiplies a move's share by this, as it roughly does the risk.
const GROWTH: f64 = 3.0;
/// The share of the saved time that a move gets with no locked tile, and the most that it can.
const SHARES: (f64, f64) = (1.0 / 200_000.0, 1.0 / 100.0);
/// Enough moves' worth to carry from a game's safe stretches to its risky ones.
const MOST_MOVES_SAVED: f64 = 4000.0;

/// Every move pays the average in, and a risky one takes more out.
#[derive(Default)]
pub(super) struct TimeBudget {
    saved_milliseconds: f64,
}

impl TimeBudget {
    /// The time limit for a board.
    pub(super) fn allow(&mut self, board: &Board, average: f64) -> f64 {
        self.saved_milliseconds =
            (self.saved_milliseconds + average).min(MOST_MOVES_SAVED * average);
        let locked = board.ranks().iter().filter(|&&rank| rank >= LOCKED_RANK).count();
        let share = (SHARES.0 * GROWTH.powi(locked as i32)).min(SHARES.1);
        (self.saved_milliseconds * share).max(0.0)
            + (average / 3.0).min(self.saved_milliseconds).max(0.0)
    }

    pub(super) fn spend(&mut self, milliseconds: f64) {
        self.saved_milliseconds -= milliseconds;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game2048_engine::Game;

    #[test]
    fn risky_boards_get_more_time_and_the_average_holds() {
        let [safe, risky] = [
            "2 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0",
            "8192 4096 2048 1024 / 64 128 256 512 / 0 0 0 0 / 0 0 0 0",
        ]
        .map(|text| *Game::parse(text).unwrap().board());
        let mut budget = TimeBudget::default();
        let [on_safe, on_risky] = [(safe, 900), (risky, 100)].map(|(board, moves)| {
            let mut spend = |_| {
                let allowed = budget.allow(&board, 1.0);
                budget.spend(allowed);
                allowed
            };
            (0..moves).map(&mut spend).sum::<f64>()
        });
        assert!(on_risky / 100.0 > 5.0 * on_safe / 900.0, "{on_safe} {on_risky}");
        assert!(on_safe + on_risky <= 1000.0);
    }
}
