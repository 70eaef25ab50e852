//! What is known of a game without replaying it: enough to list and rank it.

use game2048_engine::challenge::Challenge;
use game2048_engine::daily::day_of;
use game2048_engine::envelope::{Reader, Writer, ensure};
use game2048_engine::error::Result;
use game2048_engine::{Aid, Aids, Game, Rules, Seed};

/// How a game was played. Times are milliseconds, and dates count them from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayLog {
    pub id: u64,
    /// Rises with every change. It tells the later of two copies that have the same moves.
    pub revision: u64,
    /// The date of the first move or, until then, of the game's making.
    pub started: u64,
    /// The date of the last move. An undo or a hint changes only `updated`.
    pub moved: u64,
    pub updated: u64,
    pub played: u64,
    /// The time played when each tile was first made, from the 2 up. Empty if unknown.
    pub splits: Vec<u64>,
    /// When a time limit runs out. It is 0 without one, and before the first move.
    pub deadline: u64,
    /// For a daily game, its day counted from 1970; otherwise 0.
    pub daily: u64,
    pub challenge: Option<Challenge>,
    /// A daily game that was begun after its day.
    pub is_late: bool,
    /// A daily game or a challenge that had been tried before.
    pub is_retry: bool,
    pub has_beaten_best: bool,
    /// How many moves before its end a finished game is on show.
    pub looked_back: u64,
    /// Whether an undo took it there, which is no aid until play goes on.
    pub has_undone_result: bool,
}

impl PlayLog {
    pub(crate) fn is_past_deadline(&self, now: u64) -> bool {
        self.deadline > 0 && now >= self.deadline
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rules: Rules,
    pub aids: Aids,
    pub is_over: bool,
    pub top_rank: u8,
    pub score: u64,
    pub moves: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub log: PlayLog,
    pub standing: Standing,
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
    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::of_version(1);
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
        writer.need_version(3);
        standing.rules.write(standing.aids.0 | if standing.is_over { IS_OVER } else { 0 }, writer);
        writer.byte(standing.top_rank);
        writer.numbers(&[standing.score, standing.moves, log.id, log.revision]);
        writer.numbers(&[log.started, log.updated, log.played, log.daily, log.splits.len() as u64]);
        writer.numbers(&log.splits);
        if standing.rules.time_limit().is_some() {
            writer.number(log.deadline);
        }
        writer.numbers(&[log.moved, log.looked_back]);
        let PlayLog { is_late, is_retry, has_beaten_best, has_undone_result, .. } = *log;
        writer.flags([
            is_late,
            is_retry,
            has_beaten_best,
            log.challenge.is_some(),
            has_undone_result,
        ]);
        if let Some(challenge) = &log.challenge {
            writer.numbers(&[challenge.seed.get(), challenge.score]);
            writer.text(&challenge.record);
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let ((rules, flags), top_rank) = (Rules::read(reader)?, reader.byte()?);
        let [score, moves, id, revision, started, updated, played, daily] = reader.numbers()?;
        let splits = reader.list(Reader::number)?;
        ensure(top_rank <= 50 && splits.len() <= 50)?;
        let deadline = if rules.time_limit().is_some() { reader.number()? } else { 0 };
        let (aids, is_over) = (Aids(flags & Aids::BITS), flags & IS_OVER != 0);
        let mut log = PlayLog {
            id,
            revision,
            started,
            updated,
            played,
            daily,
            splits,
            deadline,
            // What the fields of version 3 are in an earlier one.
            moved: updated,
            is_late: daily > 0 && daily < day_of(started),
            is_retry: daily > 0 && aids.has(Aid::Seed),
            ..PlayLog::default()
        };
        if reader.version() >= 3 {
            let has_challenge;
            [log.moved, log.looked_back] = reader.numbers()?;
            [
                log.is_late,
                log.is_retry,
                log.has_beaten_best,
                has_challenge,
                log.has_undone_result,
            ] = reader.flags()?;
            if has_challenge {
                let ([seed, score], record) = (reader.numbers()?, reader.text()?);
                ensure(record.is_ascii())?;
                log.challenge =
                    Some(Challenge { record, rules, seed: Seed::from_low_bits(seed), score });
            }
        }
        Ok(Self { log, standing: Standing { rules, aids, is_over, top_rank, score, moves } })
    }
}
