//! What is known of a game without replaying it: enough to list and rank it.

use crate::engine::aids::Aids;
use crate::engine::error::Result;
use crate::engine::game::Game;
use crate::engine::rules::Rules;
use crate::format::envelope::{Reader, Writer, ensure};

/// When a game was played. Times are milliseconds, and dates count them from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayLog {
    pub id: u64,
    /// Rises with every change. It tells the later of two copies that have the same moves.
    pub revision: u64,
    pub started: u64,
    pub updated: u64,
    pub played: u64,
    /// For a daily game, its UTC day counted from 1970; otherwise 0.
    pub daily: u64,
    /// The time played when each tile was first made, from the 2 up. Empty if unknown.
    pub splits: Vec<u64>,
    /// When a time limit runs out. It is 0 without one, and before the first move.
    pub deadline: u64,
}

impl PlayLog {
    pub(crate) fn is_past_deadline(&self, now: u64) -> bool {
        self.deadline > 0 && now >= self.deadline
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub rules: Rules,
    pub aids: Aids,
    pub is_over: bool,
    pub top_rank: u8,
    pub score: u64,
    pub moves: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub log: PlayLog,
    pub standing: Standing,
}

/// What all the copies of one game share, however they have forked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Family(u64, u64);

impl Family {
    pub(super) fn of(id: u64, started: u64) -> Self {
        Self(id >> 32, started)
    }
}

const IS_OVER: u8 = 1 << 5;

impl Standing {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            aids: game.aids(),
            is_over: game.is_over(),
            top_rank: game.board().top_rank(),
            score: game.score(),
            moves: game.moves(),
        }
    }

    /// The score, as far as it counts for a best.
    pub(crate) fn earned(&self) -> u64 {
        if self.aids.allow_best() { self.score } else { 0 }
    }
}

impl Summary {
    pub(crate) fn family(&self) -> Family {
        Family::of(self.log.id, self.log.started)
    }

    /// A game's time runs out off the board too.
    pub(crate) fn is_over(&self, now: u64) -> bool {
        self.standing.is_over || self.log.is_past_deadline(now)
    }

    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::new();
        self.write(&mut writer);
        writer.finish()
    }

    pub(crate) fn decode(text: &str) -> Result<Self> {
        let mut reader = Reader::open(text)?;
        let summary = Self::read(&mut reader)?;
        reader.finish().map(|()| summary)
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Self { log, standing } = self;
        standing.rules.write(standing.aids.0 | if standing.is_over { IS_OVER } else { 0 }, writer);
        writer.byte(standing.top_rank);
        writer.numbers(&[
            standing.score,
            standing.moves,
            log.id,
            log.revision,
            log.started,
            log.updated,
            log.played,
            log.daily,
            log.splits.len() as u64,
        ]);
        writer.numbers(&log.splits);
        if standing.rules.time_limit().is_some() {
            writer.number(log.deadline);
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let ((rules, flags), top_rank) = (Rules::read(reader)?, reader.byte()?);
        let mut numbers = [0; 9];
        for number in &mut numbers {
            *number = reader.number()?;
        }
        let [score, moves, id, revision, started, updated, played, daily, count] = numbers;
        ensure(top_rank <= 50 && count <= 50)?;
        let mut splits = Vec::new();
        for _ in 0..count {
            splits.push(reader.number()?);
        }
        let deadline = if rules.time_limit().is_some() { reader.number()? } else { 0 };
        let (aids, is_over) = (Aids(flags & Aids::BITS), flags & IS_OVER != 0);
        Ok(Self {
            log: PlayLog { id, revision, started, updated, played, daily, splits, deadline },
            standing: Standing { rules, aids, is_over, top_rank, score, moves },
        })
    }
}
