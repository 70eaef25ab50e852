//! A game as formats 1 to 3 have it: `SUMMARY`, `SUMMARY.RECORD` or `SUMMARY.RECORD.GIVENUP`.

use crate::entry::{Entry, Log, Rival, Standing, Summary};
use crate::row::{Row, State};
use crate::values::{challenge_row, checksum_of, game_name};
use crate::version::Version;
use game2048_engine::daily::day_of;
use game2048_engine::envelope::{Reader, Writer, ensure};
use game2048_engine::error::Result;
use game2048_engine::record::{Line, Record};
use game2048_engine::tile::LARGEST_RANK;
use game2048_engine::{Aid, Aids, Rules, Seed};

const IS_OVER: u8 = 1 << 5;

#[derive(Clone, Debug)]
pub(crate) struct OldEntry {
    pub entry: Entry,
    /// It rose with every change.
    pub revision: u64,
    pub rival_record: Option<String>,
    pub given_up: Vec<GivenUp>,
}

/// Moves that the player undid and then played another way.
#[derive(Clone, Debug)]
pub(crate) struct GivenUp {
    /// The same moves count again if they were played after this date.
    pub at: u64,
    /// The hash of the moves that were kept, which stands in for them.
    pub kept: u64,
    pub tail: Line,
}

impl OldEntry {
    pub(crate) fn decode(text: &str) -> Result<Self> {
        let mut parts = text.split(['.']);
        let mut reader = Reader::open(parts.next().unwrap_or_default())?;
        let mut old = Self::read_summary(&mut reader)?;
        reader.finish()?;
        if let Some(record) = parts.next() {
            old.set_record(Record::decode(record)?);
        }
        if let Some(given_up) = parts.next() {
            old.given_up = Reader::open(given_up)?.list(GivenUp::read)?;
        }
        ensure(parts.next().is_none())?;
        Ok(old)
    }

    pub(crate) fn read_summary(reader: &mut Reader) -> Result<Self> {
        let ((rules, flags), top_rank) = (Rules::read(reader)?, reader.byte()?);
        let [score, moves, id, revision, started, updated, played, daily] = reader.numbers()?;
        let splits = reader.list(Reader::number)?;
        ensure(top_rank <= LARGEST_RANK && splits.len() <= LARGEST_RANK.into())?;
        let deadline = if rules.time_limit().is_some() { reader.number()? } else { 0 };
        let (aids, is_over) = (Aids(flags & Aids::BITS), flags & IS_OVER != 0);
        // Before version 3, these follow from the rest.
        let (is_late, is_retry) =
            (daily > 0 && daily < day_of(started), daily > 0 && aids.has(Aid::Seed));
        let mut log = Log {
            id,
            started,
            moved: updated,
            updated,
            played,
            daily,
            splits,
            deadline,
            is_late,
            is_retry,
            ..Log::default()
        };
        let mut seed = if daily > 0 { Seed::daily(daily) } else { Seed::from_low_bits(0) };
        let mut rival_record = None;
        if reader.version() >= 3 {
            let has_rival;
            [log.moved, log.looked_back] = reader.numbers()?;
            [log.is_late, log.is_retry, log.has_beaten_best, has_rival, log.has_undone_result] =
                reader.flags()?;
            if has_rival {
                let ([rivals_seed, score], record) = (reader.numbers()?, reader.text()?);
                ensure(record.is_ascii())?;
                seed = Seed::from_low_bits(rivals_seed);
                log.rival = Some(Rival { score, checksum: checksum_of(&record) });
                rival_record = Some(record);
            }
        }
        let standing = Standing { rules, seed, aids, is_over, top_rank, score, moves };
        let entry = Entry { summary: Summary { log, standing }, record: None };
        Ok(Self { entry, revision, rival_record, given_up: Vec::new() })
    }

    pub(crate) fn set_record(&mut self, record: Record) {
        self.entry.summary.standing.seed = record.seed;
        self.entry.record = Some(record);
    }

    pub(crate) fn log(&self) -> &Log {
        &self.entry.summary.log
    }

    /// The record of any game that it answers, and then its own row.
    pub(crate) fn into_rows(self) -> Vec<Row> {
        let Self { entry, revision, rival_record, .. } = self;
        let Entry { summary, record } = &entry;
        let date = summary.log.updated.max(1);
        let state = record.as_ref().map_or(State::Kept, |it| summary.state(it.line.moves.len()));
        // Copies with the same moves have the same writer, so the later revision covers the earlier.
        let mut line = Writer::of_version(1);
        line.number(summary.standing.moves * u64::from(record.is_none()));
        if let Some(record) = record {
            record.line.write(0..record.line.moves.len(), &mut line);
        }
        let version = Version::of(checksum_of(&line.finish()) + 1, revision.max(1));
        let game =
            Row::new(&game_name(summary.log.id), date, version, state, &|out| entry.write(out));
        rival_record.map(|record| challenge_row(&record, date)).into_iter().chain([game]).collect()
    }
}

impl GivenUp {
    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let ([at, kept], mut tail) = (reader.numbers()?, Line::default());
        tail.read_more(reader)?;
        Ok(Self { at, kept, tail })
    }

    /// Whether a line that was last played at this date ends on one of these moves.
    pub(crate) fn holds(&self, line: &Line, moved: u64) -> bool {
        let whole = hashes(0, line).last();
        self.at >= moved && hashes(self.kept, &self.tail).any(|hash| Some(hash) == whole)
    }
}

/// The hash after each move of a line.
fn hashes(start: u64, line: &Line) -> impl Iterator<Item = u64> {
    (0..line.moves.len()).scan(start, |hash, at| {
        let spawn = line.spawns.get(at).map_or(0, |spawn| u64::from(spawn.0) + 1);
        let mixed =
            (*hash ^ (spawn << 3 | 4 | line.moves[at] as u64)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        *hash = (mixed ^ mixed >> 29) >> 11;
        Some(*hash)
    })
}
