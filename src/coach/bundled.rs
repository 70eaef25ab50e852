//! The coach with its weights inside, for Rust programs.

use super::{Coach, weights};
use crate::engine::error::Result;

fn milliseconds() -> f64 {
    #[cfg(target_arch = "wasm32")]
    return js_sys::Date::now();
    #[cfg(not(target_arch = "wasm32"))]
    {
        use std::{sync::LazyLock, time::Instant};
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1000.0
    }
}

impl Coach {
    /// Unpacks the trained network, which takes about a second and 30 MB.
    ///
    /// ```
    /// use game2048::{Coach, Game, SearchLimits, Seed, Size};
    ///
    /// let mut coach = Coach::load()?;
    /// let mut game = Game::with_seed(Size::CLASSIC, Seed::new(7)?);
    /// while game.moves() < 200
    ///     && let Some(direction) = coach.hint(game.board(), SearchLimits::depth(2)).best()
    /// {
    ///     game.play(direction);
    /// }
    /// assert!(coach.review(&game).accuracy > 90.0);
    /// # Ok::<(), game2048::Error>(())
    /// ```
    pub fn load() -> Result<Self> {
        Ok(Self::new(weights::read(include_bytes!("../../www/coach/weights.bin"))?, milliseconds))
    }
}
