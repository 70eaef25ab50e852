//! The numbers that only rise, and outlive the games that set them.

use crate::Size;
use crate::engine::error::Result;
use crate::format::envelope::{Reader, Writer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BestScores {
    pub scores: Vec<(Size, u64)>,
    /// The last day whose daily game was tried, or 0.
    pub last_daily: u64,
}

impl BestScores {
    pub(crate) fn raise(&mut self, size: Size, score: u64) {
        match self.scores.iter_mut().find(|(known, _)| *known == size) {
            Some((_, best)) => *best = score.max(*best),
            None if score > 0 => self.scores.push((size, score)),
            None => {}
        }
    }

    pub(crate) fn of(&self, size: Size) -> u64 {
        self.scores.iter().find(|(known, _)| *known == size).map_or(0, |&(_, score)| score)
    }

    pub(crate) fn raise_all(&mut self, other: &Self) {
        other.scores.iter().for_each(|&(size, score)| self.raise(size, score));
        self.last_daily = self.last_daily.max(other.last_daily);
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.list(&self.scores, |(size, score), writer| {
            writer.byte(size.code());
            writer.number(*score);
        });
        writer.number(self.last_daily);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let score = |reader: &mut Reader| Ok((Size::from_code(reader.byte()?)?, reader.number()?));
        Ok(Self { scores: reader.list(score)?, last_daily: reader.number()? })
    }
}
