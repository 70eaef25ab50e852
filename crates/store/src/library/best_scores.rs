//! The numbers that only rise, and outlive the games that set them.

use game2048_engine::Rules;
use game2048_engine::envelope::{Reader, Writer};
use game2048_engine::error::Result;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestScores {
    pub scores: Vec<(Rules, u64)>,
    /// The last day whose daily game was tried, or 0.
    pub last_daily: u64,
}

impl BestScores {
    pub(crate) fn raise(&mut self, rules: Rules, score: u64) {
        match self.scores.iter_mut().find(|(known, _)| *known == rules) {
            Some((_, best)) => *best = score.max(*best),
            None if score > 0 => self.scores.push((rules, score)),
            None => {}
        }
    }

    pub(crate) fn of(&self, rules: Rules) -> u64 {
        self.scores.iter().find(|(known, _)| *known == rules).map_or(0, |&(_, score)| score)
    }

    pub(crate) fn raise_all(&mut self, other: &Self) {
        other.scores.iter().for_each(|&(rules, score)| self.raise(rules, score));
        self.last_daily = self.last_daily.max(other.last_daily);
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.list(&self.scores, |(rules, score), writer| {
            rules.write(0, writer);
            writer.number(*score);
        });
        writer.number(self.last_daily);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let score = |reader: &mut Reader| Ok((Rules::read(reader)?.0, reader.number()?));
        Ok(Self { scores: reader.list(score)?, last_daily: reader.number()? })
    }
}
