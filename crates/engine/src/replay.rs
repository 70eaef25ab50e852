//! Turning a record into a game by playing it, so that a loaded score is one that was played.

use crate::error::{Result, RuleError};
use crate::game::{Game, SNAPSHOT_GAP};
use crate::record::Record;

/// A record being replayed. It can go in slices, so that a long one freezes no page.
pub struct Replay(Game);

impl Replay {
    pub fn new(record: Record) -> Self {
        Self(Game::at_start(record))
    }

    /// Skips the moves that `known` has already played.
    pub fn skip_shared(mut self, known: &Game) -> Self {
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
    pub fn advance(&mut self, moves: usize) -> Result<bool> {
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

    pub fn finish(mut self) -> Result<Game> {
        self.advance(usize::MAX)?;
        Ok(self.0)
    }
}
