//! A game as its start, its seed and its moves. `docs/formats.md` gives the bytes.

use super::aids::{Aid, Aids};
use super::board::{Board, LARGEST_SUM};
use super::direction::Direction;
use super::error::{Result, invalid};
use super::sealed::{Reader, Writer, ensure};
use super::seed::Seed;
use super::size::Size;
use super::spawn::Spawn;
use std::ops::Range;

pub(crate) const MOST_MOVES: usize = 10_000_000;
pub(crate) const LARGEST_SCORE: u64 = 1 << 52;
/// Centuries of autoplay, and low enough that every score stays exact in JavaScript.
const LARGEST_COUNT: u64 = 1 << 40;
const HAS_START: u8 = 1 << 5;

/// A position that a record begins from, in place of the seed's two tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

/// Moves in order. The first `spawns.len()` of them have their new tile written down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub moves: Vec<Direction>,
    pub spawns: Vec<Spawn>,
}

/// Well formed, but not known to be playable until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub size: Size,
    pub aids: Aids,
    pub start: Option<Start>,
    pub seed: Seed,
    pub line: Line,
}

impl Record {
    pub(crate) fn new(size: Size, seed: Seed) -> Self {
        Self { size, aids: Aids::default(), start: None, seed, line: Line::default() }
    }

    /// A game that begins from a position that somebody gave.
    pub(crate) fn given(board: Board, score: u64, seed: Seed) -> Result<Self> {
        if board.top_rank() == 0 {
            return Err(invalid!("The board is empty: a game needs at least one tile."));
        }
        if score > LARGEST_SCORE {
            return Err(invalid!("The score is more than 2^52."));
        }
        let mut record = Self::new(board.size(), seed);
        record.start = Some(Start { board, score, moves: 0 });
        record.aids.add(Aid::Loaded);
        Ok(record)
    }

    /// The text of the game up to `moves` moves after its start.
    pub(crate) fn encode(&self, moves: usize) -> String {
        let mut writer = Writer::new();
        self.write_opening(&mut writer);
        self.line.write(0..moves, &mut writer);
        writer.seal()
    }

    pub(crate) fn decode(text: &str) -> Result<Self> {
        let mut reader = Reader::open(text)?;
        let mut record = Self::read_opening(&mut reader)?;
        record.line.read_more(&mut reader)?;
        ensure(record.line.spawns.is_empty() || record.aids.has(Aid::Loaded))?;
        reader.finish()?;
        Ok(record)
    }

    /// How many first moves two records of one game have in common.
    pub(crate) fn shared_moves(&self, other: &Self) -> usize {
        if (self.size, self.seed, &self.start) != (other.size, other.seed, &other.start) {
            return 0;
        }
        let step =
            |line: &Line, at: usize| (line.moves.get(at).copied(), line.spawns.get(at).copied());
        (0..self.line.moves.len())
            .take_while(|&at| step(&self.line, at) == step(&other.line, at))
            .count()
    }

    /// Writes all but the line.
    pub(crate) fn write_opening(&self, writer: &mut Writer) {
        writer.byte(self.size.code());
        writer.byte(self.aids.0 | if self.start.is_some() { HAS_START } else { 0 });
        if let Some(start) = &self.start {
            start.board.ranks().iter().for_each(|&rank| writer.byte(rank));
            writer.number(start.score);
            writer.number(start.moves);
        }
        writer.number(self.seed.get());
    }

    pub(crate) fn read_opening(reader: &mut Reader) -> Result<Self> {
        let size = Size::from_code(reader.byte()?)?;
        let flags = reader.byte()?;
        ensure(flags & !(Aids::BITS | HAS_START) == 0)?;
        let start = if flags & HAS_START == 0 { None } else { Some(Start::read(size, reader)?) };
        let seed = Seed::from_low_bits(reader.number()?);
        Ok(Self { aids: Aids(flags & Aids::BITS), start, ..Self::new(size, seed) })
    }
}

impl Start {
    fn read(size: Size, reader: &mut Reader) -> Result<Self> {
        let mut board = Board::empty(size);
        for (square, &rank) in board.ranks.iter_mut().zip(reader.bytes(size.squares())?) {
            *square = rank.min(50);
        }
        let (score, moves) = (reader.number()?, reader.number()?);
        ensure(board.top_rank() > 0 && moves <= LARGEST_COUNT)?;
        // A game that began at the limits may have passed them by playing.
        let played_score = if moves == 0 { 0 } else { LARGEST_SCORE / 2 };
        if board.cells().sum::<u64>() > LARGEST_SUM + 4 * moves
            || score > LARGEST_SCORE + played_score
        {
            return Err(invalid!(
                "The tiles sum to more than 2^40, or the score is more than 2^52."
            ));
        }
        Ok(Self { board, score, moves })
    }
}

impl Line {
    pub(crate) fn write(&self, range: Range<usize>, writer: &mut Writer) {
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
    pub(crate) fn read_more(&mut self, reader: &mut Reader) -> Result<()> {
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

    pub(crate) fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.spawns.truncate(moves);
    }
}

pub(crate) fn check_length(moves: u64) -> Result<()> {
    if moves > MOST_MOVES as u64 {
        return Err(invalid!("The game has {moves} moves, and the limit is 10,000,000."));
    }
    Ok(())
}
