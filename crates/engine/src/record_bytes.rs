//! A record's bytes.

use crate::board::LARGEST_SUM;
use crate::envelope::{Reader, Writer, ensure};
use crate::error::Result;
use crate::record::{LARGEST_SCORE, Line, Record, Start, check_length};
use crate::tile::LARGEST_RANK;
use crate::{Aid, Aids, Board, Direction, Game, Rules, Seed, Size, Spawn};
use std::ops::Range;

/// Centuries of autoplay, and low enough that every score stays exact in JavaScript.
const LARGEST_COUNT: u64 = 1 << 40;
const LATEST_VERSION: u8 = 2;
const HAS_START: u8 = 1 << 5;
const IS_TIMED_OUT: u8 = 1 << 7;

impl Game {
    /// The game up to the current move, as URL-safe text.
    pub fn record(&self) -> String {
        self.record.encode(self.cursor)
    }
}

impl Record {
    /// The text of the game up to `moves` moves after its start.
    pub fn encode(&self, moves: usize) -> String {
        let mut writer = Writer::of_version(1);
        self.write_opening(moves, &mut writer);
        self.line.write(0..moves, &mut writer);
        writer.finish()
    }

    /// The text of the game up to a move count, which includes those before its start.
    pub fn encode_to(&self, moves: u64) -> String {
        let first = self.start.as_ref().map_or(0, |start| start.moves);
        self.encode(moves.saturating_sub(first).min(self.line.moves.len() as u64) as usize)
    }

    pub fn decode(text: &str) -> Result<Self> {
        let mut reader = Reader::open_up_to(LATEST_VERSION, text)?;
        let record = Self::read(&mut reader)?;
        reader.finish()?;
        Ok(record)
    }

    pub fn read(reader: &mut Reader) -> Result<Self> {
        let mut record = Self::read_opening(reader)?;
        record.line.read_more(reader)?;
        ensure(record.line.spawns.is_empty() || record.aids.has(Aid::Loaded))?;
        Ok(record)
    }

    /// Writes all but the line, of which `moves` will follow.
    pub fn write_opening(&self, moves: usize, writer: &mut Writer) {
        let start = if self.start.is_some() { HAS_START } else { 0 };
        let time =
            if self.is_timed_out && moves == self.line.moves.len() { IS_TIMED_OUT } else { 0 };
        self.rules.write(self.aids.0 | start | time, writer);
        if let Some(start) = &self.start {
            start.board.ranks().iter().for_each(|&rank| writer.byte(rank));
            writer.number(start.score);
            writer.number(start.moves);
        }
        writer.number(self.seed.get());
    }

    pub fn read_opening(reader: &mut Reader) -> Result<Self> {
        let (rules, flags) = Rules::read(reader)?;
        let (size, is_timed_out) = (rules.size(), flags & IS_TIMED_OUT != 0);
        ensure(!is_timed_out || rules.time_limit().is_some())?;
        let start = if flags & HAS_START == 0 { None } else { Some(Start::read(size, reader)?) };
        let seed = Seed::from_low_bits(reader.number()?);
        Ok(Self { aids: Aids(flags & Aids::BITS), start, is_timed_out, ..Self::new(rules, seed) })
    }
}

impl Start {
    fn read(size: Size, reader: &mut Reader) -> Result<Self> {
        let mut board = Board::empty(size);
        for (square, &rank) in board.ranks.iter_mut().zip(reader.bytes(size.squares())?) {
            *square = rank.min(LARGEST_RANK);
        }
        let (score, moves) = (reader.number()?, reader.number()?);
        ensure(board.top_rank() > 0 && moves <= LARGEST_COUNT)?;
        // A game that began at the limits may have passed them by playing.
        let played_score = if moves == 0 { 0 } else { LARGEST_SCORE / 2 };
        ensure(board.cells().sum::<u64>() <= LARGEST_SUM + 4 * moves)?;
        ensure(score <= LARGEST_SCORE + played_score)?;
        Ok(Self { board, score, moves })
    }
}

impl Line {
    pub fn write(&self, range: Range<usize>, writer: &mut Writer) {
        let written = self.spawns.len();
        let spawns = &self.spawns[range.start.min(written)..range.end.min(written)];
        writer.number(spawns.len() as u64);
        spawns.iter().for_each(|spawn| writer.byte(spawn.0));
        writer.number(range.len() as u64);
        for four in self.moves[range].chunks(4) {
            writer.byte(four.iter().rfold(0, |bits, &direction| bits << 2 | direction as u8));
        }
    }

    /// Appends what one [`Self::write`] wrote.
    pub fn read_more(&mut self, reader: &mut Reader) -> Result<()> {
        let spawns = self.read_count(reader)?;
        ensure(spawns == 0 || self.spawns.len() == self.moves.len())?;
        for &code in reader.bytes(spawns)? {
            ensure(code < 128)?;
            self.spawns.push(Spawn(code));
        }
        let moves = self.read_count(reader)?;
        ensure(spawns <= moves)?;
        let packed = reader.bytes(moves.div_ceil(4))?;
        let unpack = |at: usize| Direction::from_low_bits(packed[at / 4] >> (at % 4 * 2));
        self.moves.extend((0..moves).map(unpack));
        Ok(())
    }

    fn read_count(&self, reader: &mut Reader) -> Result<usize> {
        let count = reader.number()?;
        check_length(self.moves.len() as u64 + count)?;
        Ok(count as usize)
    }
}
