//! What is kept of a review: the game's accuracy, its faults, and its mistakes, to be practised.

use crate::row::Row;
use game2048_engine::envelope::{Reader, Writer, damaged, ensure};
use game2048_engine::error::Result;
use game2048_engine::verdict::{Reason, ReasonCounts};
use game2048_engine::{Board, Direction, Size};

/// Tells one from a game, among a backup's lines.
pub(crate) const PREFIX: &str = "review.";
/// A mistake comes round until it has been solved this often.
const SOLVED_FOR_GOOD: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub board: Board,
    pub played: Direction,
    pub solved: u8,
    /// When it was last practised, or 0.
    pub tried: u64,
}

impl Mistake {
    pub(crate) fn is_open(&self) -> bool {
        self.solved < SOLVED_FOR_GOOD
    }

    /// One that has been solved waits for a later day. `midnight` is when today began.
    pub fn is_due(&self, midnight: u64) -> bool {
        self.solved == 0 || self.tried < midnight
    }

    pub(crate) fn answer(&mut self, is_right: bool, now: u64, midnight: u64) {
        let counts = is_right && self.is_due(midnight);
        self.solved = (self.solved + u8::from(counts)).min(SOLVED_FOR_GOOD);
        self.tried = now.max(self.tried);
    }

    fn write(&self, writer: &mut Writer) {
        writer.byte(self.board.size().code());
        self.board.ranks().iter().for_each(|&rank| writer.byte(rank));
        writer.numbers(&[self.played as u64, self.solved.into(), self.tried]);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let size = Size::from_code(reader.byte()?)?;
        let board = Board::from_ranks(size, reader.bytes(size.squares())?);
        ensure(board.top_rank() < 53)?;
        let played = *Direction::ALL.get(usize::from(reader.byte()?)).ok_or_else(damaged)?;
        let solved = reader.byte()?;
        ensure(board.can_slide(played) && solved <= SOLVED_FOR_GOOD)?;
        Ok(Self { board, played, solved, tried: reader.number()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedGame {
    pub id: u64,
    /// The game's move count when it was reviewed.
    pub moves: u64,
    pub accuracy_tenths: u64,
    pub mistakes: Vec<Mistake>,
    /// `None` in a review of version 2, whose accuracy is on another scale.
    pub faults: Option<ReasonCounts>,
}

impl ReviewedGame {
    /// Takes in another review of the same game. No mistake is lost, and no practice.
    pub(crate) fn join(&mut self, other: &Self) {
        let order = |it: &Self| (it.moves, it.faults.map(|faults| faults.0), it.accuracy_tenths);
        if order(other) > order(self) {
            (self.moves, self.accuracy_tenths, self.faults) =
                (other.moves, other.accuracy_tenths, other.faults);
        }
        for mistake in &other.mistakes {
            match self.mistakes.iter_mut().find(|known| known.board == mistake.board) {
                Some(known) => {
                    if (mistake.played as u8) < known.played as u8 {
                        known.played = mistake.played;
                    }
                    known.solved = known.solved.max(mistake.solved);
                    known.tried = known.tried.max(mistake.tried);
                }
                None => self.mistakes.push(mistake.clone()),
            }
        }
    }

    /// `made` orders the reviews, since a row's own date changes with each practice.
    pub(crate) fn write(&self, made: u64, writer: &mut Writer) {
        writer.number(made);
        writer.text(&self.encode());
    }

    pub(crate) fn of(row: &Row) -> Result<(Self, u64)> {
        let reader = &mut row.body()?;
        let made = reader.number()?;
        Ok((Self::decode(&reader.text()?)?, made))
    }

    fn version(&self) -> u8 {
        if self.faults.is_some() { 3 } else { 2 }
    }

    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::of_version(self.version());
        writer.numbers(&[self.id, self.moves, self.accuracy_tenths]);
        writer.list(&self.mistakes, Mistake::write);
        if let Some(ReasonCounts(counts)) = &self.faults {
            writer.list(counts, |&count, writer| writer.number(count));
        }
        [PREFIX, &writer.finish()].concat()
    }

    pub(crate) fn decode(text: &str) -> Result<Self> {
        let mut reader = Reader::open(text.strip_prefix(PREFIX).ok_or_else(damaged)?)?;
        let (id, moves, accuracy_tenths) = (reader.number()?, reader.number()?, reader.number()?);
        let mistakes = reader.list(Mistake::read)?;
        let faults = (reader.version() >= 3).then(|| read_faults(&mut reader)).transpose()?;
        ensure(accuracy_tenths <= 1000)?;
        reader.finish().map(|()| Self { id, moves, accuracy_tenths, mistakes, faults })
    }
}

/// A count for each reason, in the order of their codes.
fn read_faults(reader: &mut Reader) -> Result<ReasonCounts> {
    let counts: [u64; Reason::ALL.len()] =
        reader.list(Reader::number)?.try_into().map_err(|_| damaged())?;
    Ok(ReasonCounts(counts))
}

pub(crate) fn review_name(id: u64) -> String {
    format!("review:{id}")
}
