//! Turning a record into a game by playing it, so that a loaded score is one that was played.

use super::error::{Result, RuleError};
use super::game::{Game, SNAPSHOT_GAP};
use super::record::Record;

/// A record being replayed. It can go in slices, so that a long one freezes no page.
pub(crate) struct Replay(Game);

impl Replay {
    pub(crate) fn new(record: Record) -> Self {
        Self(Game::at_start(record))
    }

    /// Skips the moves that `known` has already played.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn skip_shared(mut self, known: &Game) -> Self {
        let snapshot =
            known.record.shared_moves(&self.0.record).unwrap_or(0).min(known.end) / SNAPSHOT_GAP;
        if snapshot > 0 {
            self.0.snapshots.clear();
            self.0.snapshots.extend_from_slice(&known.snapshots[..=snapshot]);
            self.0.go_to(snapshot * SNAPSHOT_GAP);
        }
        self
    }

    /// Plays up to `moves` more. True once the record is played out.
    pub(crate) fn advance(&mut self, moves: usize) -> Result<bool> {
        let game = &mut self.0;
        let length = game.record.line.moves.len();
        let wanted = length.min(game.cursor.saturating_add(moves));
        let allowed =
            game.moves_left().map_or(wanted, |left| wanted.min(game.cursor + left as usize));
        if !game.run_to(allowed) || allowed < wanted {
            return Err(RuleError::ImpossibleMove { number: game.moves() + 1 }.into());
        }
        game.end = game.cursor;
        Ok(game.cursor == length)
    }

    pub(crate) fn finish(mut self) -> Result<Game> {
        self.advance(usize::MAX)?;
        Ok(self.0)
    }
}
