//! Moves that the player undid and then played another way. They are remembered, so that an older
//! copy of the game cannot bring them back.

use game2048_engine::envelope::{Reader, Writer};
use game2048_engine::error::Result;
use game2048_engine::record::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenUp {
    /// The same moves count again if they are played after this date.
    pub at: u64,
    /// The hash of the moves that were kept, which stands in for them.
    kept: u64,
    tail: Line,
}

/// Hashes the first moves of a line, with 53 bits.
pub(crate) fn hash_of(line: &Line, moves: usize) -> u64 {
    (0..moves).fold(0, |hash, at| add_move(hash, line, at))
}

fn add_move(hash: u64, line: &Line, at: usize) -> u64 {
    let spawn = line.spawns.get(at).map_or(0, |spawn| u64::from(spawn.0) + 1);
    let step = spawn << 3 | 4 | line.moves[at] as u64;
    let mixed = (hash ^ step).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29) >> 11
}

impl GivenUp {
    /// Gives up the moves of a line from number `kept` to its `end`.
    pub(crate) fn new(line: &Line, kept: usize, end: usize, at: u64) -> Self {
        let spawns = line.spawns.get(kept..end.min(line.spawns.len())).unwrap_or_default();
        let tail = Line { moves: line.moves[kept..end].to_vec(), spawns: spawns.to_vec() };
        Self { at, kept: hash_of(line, kept), tail }
    }

    /// Whether the line with this hash ends on one of the moves that were given up.
    pub(crate) fn holds(&self, wanted: u64) -> bool {
        let mut hash = self.kept;
        (0..self.tail.moves.len()).any(|at| {
            hash = add_move(hash, &self.tail, at);
            hash == wanted
        })
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.numbers(&[self.at, self.kept]);
        self.tail.write(0..self.tail.moves.len(), writer);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let ([at, kept], mut tail) = (reader.numbers()?, Line::default());
        tail.read_more(reader)?;
        Ok(Self { at, kept, tail })
    }
}
