//! The body of a game's row: a summary, which is enough to list and rank it, and then its moves.

use crate::kind::Slot;
use crate::row::{Row, State};
use crate::values::{Try, best_row, try_row};
use game2048_engine::challenge::verdict;
use game2048_engine::envelope::{Reader, Writer, ensure};
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::replay::Replay;
use game2048_engine::tile::LARGEST_RANK;
use game2048_engine::{Aids, Game, Rules, Seed};

/// How a game was played. Times are milliseconds, and dates count them from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub id: u64,
    /// The finished game that this one was played on from, at any remove, or 0.
    pub origin: u64,
    /// The date of the first move or, until then, of the game's making.
    pub started: u64,
    /// The date of the last move. An undo or a hint changes only `updated`.
    pub moved: u64,
    pub updated: u64,
    pub played: u64,
    /// When a time limit runs out. It is 0 without one, and before the first move.
    pub deadline: u64,
    /// For a daily game, its day counted from 1970; otherwise 0.
    pub daily: u64,
    pub rival: Option<Rival>,
    /// How many moves before its end a finished game is on show.
    pub looked_back: u64,
    /// Whether an undo took it there, which is no aid until play goes on.
    pub has_undone_result: bool,
    /// A daily game that was begun after its day.
    pub is_late: bool,
    /// A daily game or a challenge that had been tried before.
    pub is_retry: bool,
    pub has_beaten_best: bool,
    /// The time played when each tile was first made, from the 2 up. Empty if unknown.
    pub splits: Vec<u64>,
}

/// The friend's game that a challenge is to beat. Its record has a row of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub score: u64,
    pub checksum: u64,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rules: Rules,
    pub seed: Seed,
    pub aids: Aids,
    pub is_over: bool,
    pub top_rank: u8,
    pub score: u64,
    pub moves: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub log: Log,
    pub standing: Standing,
}

/// One copy of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub summary: Summary,
    /// The whole line, with the moves that can be redone. An earlier release may have dropped it.
    pub record: Option<Record>,
}

impl Log {
    pub(crate) fn is_past_deadline(&self, now: u64) -> bool {
        self.deadline > 0 && now >= self.deadline
    }

    pub(crate) fn as_try(&self) -> Try {
        Try { id: self.id, started: self.started, is_late: self.is_late }
    }

    /// Whether the same tiles were tried before this game began.
    pub(crate) fn comes_after(&self, first: Option<Try>) -> bool {
        first.is_some_and(|first| first.id != self.id && first.started < self.started)
    }

    pub(crate) fn slot(&self, rules: Rules, seed: Seed) -> Slot {
        match (self.daily, self.rival) {
            (0, None) => Slot::Rules(rules),
            (0, Some(_)) => Slot::Challenge(seed, rules),
            (day, _) => Slot::Daily(day),
        }
    }
}

impl Standing {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            seed: game.seed(),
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

    /// Ends the replay of a record, and checks that its moves give this standing.
    pub(crate) fn verify(&self, replay: Replay) -> Result<Game> {
        let mut game = replay.finish()?;
        ensure(game.seek(self.moves).is_ok() && Self::of(&game) == *self)?;
        Ok(game)
    }
}

impl Summary {
    pub fn slot(&self) -> Slot {
        self.log.slot(self.standing.rules, self.standing.seed)
    }

    /// Whether a finished game beat the one that it answers.
    pub fn verdict(&self) -> Option<&'static str> {
        let rival = self.log.rival.filter(|_| self.standing.is_over)?;
        Some(verdict(self.standing.score, rival.score))
    }

    /// A game with no move is not worth keeping, unless its score is the player's own or its clock has run.
    pub(crate) fn state(&self, moves: usize) -> State {
        let was_played = moves > 0 || self.standing.earned() > 0 || self.log.deadline > 0;
        if was_played { State::Kept } else { State::Draft }
    }

    /// The best score and the first try that this game makes.
    pub(crate) fn value_rows(&self, date: u64) -> Vec<Row> {
        let (slot, earned) = (self.slot(), self.standing.earned());
        let best = (earned > 0).then(|| best_row(self.standing.rules, earned, date));
        best.into_iter()
            .chain(slot.has_tries().then(|| try_row(slot, self.log.as_try(), date)))
            .collect()
    }

    /// `line` is the record, and how many of its moves belong to the game.
    pub(crate) fn write(&self, line: Option<(&Record, usize)>, writer: &mut Writer) {
        let Self { log, standing } = self;
        let Rival { score, checksum } = log.rival.unwrap_or(Rival { score: 0, checksum: 0 });
        standing.rules.write(standing.aids.0, writer);
        writer.flags([
            standing.is_over,
            line.is_some(),
            log.rival.is_some(),
            log.has_undone_result,
            log.is_late,
            log.is_retry,
            log.has_beaten_best,
        ]);
        writer.numbers(&[
            standing.top_rank.into(),
            standing.seed.get(),
            standing.score,
            standing.moves,
            log.id,
            log.origin,
            log.started,
            log.moved,
            log.updated,
            log.played,
            log.deadline,
            log.daily,
            log.looked_back,
            score,
            checksum,
            log.splits.len() as u64,
        ]);
        writer.numbers(&log.splits);
        if let Some((record, end)) = line {
            record.write_opening(end, writer);
            record.line.write(0..end, writer);
        }
    }

    /// Also tells whether the moves follow.
    pub(crate) fn read(reader: &mut Reader) -> Result<(Self, bool)> {
        let (rules, aids) = Rules::read(reader)?;
        let [is_over, has_moves, has_rival, has_undone_result, is_late, is_retry, has_beaten_best] =
            reader.flags()?;
        let top_rank = reader.byte()?;
        let [
            seed,
            score,
            moves,
            id,
            origin,
            started,
            moved,
            updated,
            played,
            deadline,
            daily,
            looked_back,
            to_beat,
            checksum,
        ] = reader.numbers()?;
        let splits = reader.list(Reader::number)?;
        ensure(top_rank <= LARGEST_RANK)?;
        let rival = has_rival.then_some(Rival { score: to_beat, checksum });
        let (seed, aids) = (Seed::from_low_bits(seed), Aids(aids & Aids::BITS));
        let standing = Standing { rules, seed, aids, is_over, top_rank, score, moves };
        let log = Log {
            id,
            origin,
            started,
            moved,
            updated,
            played,
            deadline,
            daily,
            rival,
            looked_back,
            has_undone_result,
            is_late,
            is_retry,
            has_beaten_best,
            splits,
        };
        Ok((Self { log, standing }, has_moves))
    }
}

impl Entry {
    pub(crate) fn of(row: &Row) -> Result<Self> {
        let reader = &mut row.body()?;
        let (summary, has_moves) = Summary::read(reader)?;
        let record = has_moves.then(|| Record::read(reader)).transpose()?;
        Ok(Self { summary, record })
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let line = self.record.as_ref().map(|record| (record, record.line.moves.len()));
        self.summary.write(line, writer);
    }

    /// Whether it has every move of another copy of its game.
    pub(crate) fn begins_with(&self, other: &Self) -> bool {
        let (own, others) = (self.summary.standing, other.summary.standing);
        match (&self.record, &other.record) {
            (Some(own), Some(other)) => own.shared_moves(other) == Some(other.line.moves.len()),
            (None, Some(_)) => false,
            // All that can be compared where the moves are gone.
            (_, None) => {
                (own.moves, own.score) == (others.moves, others.score)
                    || (!others.is_over && others.moves < own.moves)
            }
        }
    }
}

/// Whether a line makes its sibling not worth showing. Of two with the same moves, the later does.
pub(crate) fn hides(row: &Row, sibling: &Row) -> bool {
    let (Ok(one), Ok(other)) = (Entry::of(row), Entry::of(sibling)) else { return false };
    let is_later = (row.date, &row.text) > (sibling.date, &sibling.text);
    one.begins_with(&other) && (is_later || !other.begins_with(&one))
}
