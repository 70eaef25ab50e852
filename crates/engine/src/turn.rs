//! A game between two moves, and the step to the next: slide, score, spawn.

use crate::board::Board;
use crate::direction::Direction;
use crate::outcome::{Motion, Outcome};
use crate::record::Record;
use crate::size::MOST_SQUARES;
use crate::spawn::{Spawn, Spawner};

/// All that decides what the next move does.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub board: Board,
    pub score: u64,
    spawner: Spawner,
}

impl Turn {
    pub(crate) fn first(record: &Record) -> Self {
        let mut spawner = Spawner::new(record.seed);
        if let Some(start) = &record.start {
            return Self { board: start.board, score: start.score, spawner };
        }
        let mut board = Board::empty(record.rules.size());
        for _ in 0..2 {
            board.place(spawner.draw(&board));
        }
        Self { board, score: 0, spawner }
    }

    /// `None` if nothing moved, or if the written spawn has no room.
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        direction: Direction,
        written: Option<Spawn>,
        report: impl FnMut(Motion),
    ) -> Option<Spawn> {
        self.score += self.board.slide_with(direction, report)?;
        let spawn = match written {
            Some(spawn) => spawn,
            None => self.spawner.draw(&self.board),
        };
        self.board.place(spawn).then_some(spawn)
    }

    /// [`Self::step`] with a full report.
    pub(crate) fn play(
        &mut self,
        direction: Direction,
        written: Option<Spawn>,
        goal_rank: u8,
    ) -> Option<Outcome> {
        let (score, was_won) = (self.score, self.board.top_rank() >= goal_rank);
        let mut motions = [Motion::default(); MOST_SQUARES];
        let mut tiles = 0;
        let spawn = self.step(direction, written, |motion| {
            motions[tiles % MOST_SQUARES] = motion;
            tiles += 1;
        })?;
        let (wins, ends) = (self.board.top_rank() >= goal_rank && !was_won, self.board.is_stuck());
        Some(Outcome { direction, gain: self.score - score, spawn, wins, ends, motions, tiles })
    }
}
