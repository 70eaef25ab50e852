//! The coach with its weights inside, for Rust programs.

use super::hint::Coach;
use super::weights;
use game2048_engine::error::Result;
use std::sync::LazyLock;
use web_time::Instant;

fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

impl Coach {
    /// Unpacks the trained network, which takes about a second and 30 MB.
    ///
    /// ```
    /// # use game2048_coach::{Coach, SearchLimits};
    /// # use game2048_engine::{Game, Seed, Size};
    /// let mut coach = Coach::load()?;
    /// let mut game = Game::with_seed(Size::CLASSIC, Seed::new(7)?);
    /// while game.moves() < 200
    ///     && let Some(direction) = coach.hint(game.board(), SearchLimits::depth(2)).best()
    /// {
    ///     game.play(direction);
    /// }
    /// assert!(coach.review(&game).accuracy > 90.0);
    /// # Ok::<(), game2048_engine::Error>(())
    /// ```
    pub fn load() -> Result<Self> {
        Ok(Self::new(weights::read(include_bytes!("../weights.bin"))?, milliseconds))
    }
}
