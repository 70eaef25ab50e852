//! A game in play: its record, a place in it, and undo.

use crate::aids::{Aid, Aids};
use crate::board::Board;
use crate::direction::Direction;
use crate::error::{Result, RuleError};
use crate::outcome::{Ending, Outcome};
use crate::record::{Line, Record, Start};
use crate::rules::{MOST_MOVES, Rules};
use crate::seed::Seed;
use crate::size::Size;
use crate::spawn::Spawn;
use crate::turn::Turn;

/// Moves between snapshots: the most that an undo or a seek replays.
pub(crate) const SNAPSHOT_GAP: usize = 1024;

/// A game of 2048. One seed and the same moves give the same game, on any platform.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) record: Record,
    /// Moves played since the record's start.
    pub(crate) cursor: usize,
    /// How far redo reaches. The record's line can run further: while moves repeat it,
    /// its written spawns still apply.
    pub(crate) end: usize,
    pub(crate) turn: Turn,
    /// The turn before every `SNAPSHOT_GAP`th move.
    pub(crate) snapshots: Vec<Turn>,
}

impl Game {
    /// A game with a fresh seed and no aids.
    pub fn new(size: Size) -> Result<Self> {
        Self::with_rules(Rules::new(size), None)
    }

    /// The game that this seed gives. It has the aid [`Aid::Seed`].
    pub fn with_seed(size: Size, seed: Seed) -> Self {
        let mut game = Self::at_start(Record::new(Rules::new(size), seed));
        game.mark(Aid::Seed);
        game
    }

    /// A game under these rules. With a seed it has the aid [`Aid::Seed`], and without, a fresh one.
    pub fn with_rules(rules: Rules, seed: Option<Seed>) -> Result<Self> {
        let mut game = Self::at_start(Record::new(rules, seed.map_or_else(Seed::fresh, Ok)?));
        if seed.is_some() {
            game.mark(Aid::Seed);
        }
        Ok(game)
    }

    /// A game from exactly this position, which needs a tile. It has the aid [`Aid::Loaded`].
    pub fn from_position(board: Board, seed: Option<Seed>) -> Result<Self> {
        let mut game = Self::at_start(Record::given(board, 0, seed.map_or_else(Seed::fresh, Ok)?)?);
        if seed.is_some() {
            game.mark(Aid::Seed);
        }
        Ok(game)
    }

    /// This position, score, move count and rules with other coming tiles, for a bot to look
    /// ahead in: a fresh seed unless one is given. It has the aid [`Aid::Loaded`].
    /// [`Clone::clone`] keeps the coming tiles.
    pub fn clone_with_seed(&self, seed: Option<Seed>) -> Result<Self> {
        let mut game = self.restarted(seed.map_or_else(Seed::fresh, Ok)?);
        game.mark(Aid::Loaded);
        Ok(game)
    }

    /// The record's first turn, with none of its line checked yet.
    #[doc(hidden)]
    pub fn at_start(record: Record) -> Self {
        let turn = Turn::first(&record);
        Self { record, cursor: 0, end: 0, snapshots: vec![turn.clone()], turn }
    }

    fn is_legal(&self, direction: Direction) -> bool {
        !self.record.is_timed_out
            && self.moves_left() != Some(0)
            && self.board().can_slide(direction)
    }

    /// The directions that [`Self::play`] would take, clockwise from up.
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + '_ {
        Direction::ALL.into_iter().filter(|&direction| self.is_legal(direction))
    }

    /// Makes a move. `None` means that nothing moved, and so nothing spawned.
    pub fn play(&mut self, direction: Direction) -> Option<Outcome> {
        if !self.is_legal(direction) {
            return None;
        }
        if self.cursor < self.end {
            self.mark(Aid::Undo);
        }
        if self.cursor == MOST_MOVES {
            *self = self.restarted(self.seed());
        }
        if self.record.line.moves.get(self.cursor) != Some(&direction) {
            self.branch(direction);
        }
        self.end = self.cursor + 1;
        self.redo()
    }

    /// Whether the next move can have its new tile written down. A record's written spawns
    /// come first, and only a loaded game has any.
    #[doc(hidden)]
    pub fn can_follow(&self) -> bool {
        let written = self.record.line.spawns.len().min(MOST_MOVES - 1);
        self.aids().has(Aid::Loaded) && self.cursor <= written
    }

    /// Makes a move of a game that is played elsewhere, with the tile that appeared there.
    #[doc(hidden)]
    pub fn follow(&mut self, direction: Direction, spawn: Spawn) -> Result<Option<Outcome>> {
        let mut slid = *self.board();
        if !self.can_follow() {
            return Err(RuleError::CannotFollow.into());
        } else if !self.is_legal(direction) || slid.slide(direction).is_none() {
            return Ok(None);
        } else if !slid.place(spawn) {
            return Err(RuleError::SquareTaken.into());
        }
        self.branch(direction);
        self.record.line.spawns.push(spawn);
        Ok(self.play(direction))
    }

    /// Makes `direction` the line's last move.
    fn branch(&mut self, direction: Direction) {
        self.record.line.truncate(self.cursor);
        self.snapshots.truncate(self.cursor / SNAPSHOT_GAP + 1);
        self.record.line.moves.push(direction);
        // Snapshots grow in step with the line, so no other move allocates.
        let wanted = self.record.line.moves.capacity() / SNAPSHOT_GAP + 1;
        self.snapshots.reserve(wanted.saturating_sub(self.snapshots.len()));
    }

    /// This position, score and move count as the start of a new record.
    #[doc(hidden)]
    pub fn restarted(&self, seed: Seed) -> Self {
        let start = Start { board: *self.board(), score: self.score(), moves: self.moves() };
        let (line, is_timed_out) = (Line::default(), self.is_out_of_time());
        Self::at_start(Record { start: Some(start), seed, line, is_timed_out, ..self.record })
    }

    /// For a game with no move yet, on the same size.
    #[doc(hidden)]
    pub fn set_rules(&mut self, rules: Rules) {
        (self.record.rules, self.record.is_timed_out) = (rules, false);
    }

    /// Ends the game where it stands. It can still be looked through, but not played or undone.
    #[doc(hidden)]
    pub fn time_out(&mut self) {
        if self.can_redo() {
            self.mark(Aid::Undo);
        }
        self.end = self.cursor;
        self.record.line.truncate(self.end);
        self.record.is_timed_out = true;
    }

    /// Takes the last move back, unless the game is at its record's start or its time is up.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        if can_undo {
            self.mark(Aid::Undo);
            self.go_to(self.cursor - 1);
        }
        can_undo
    }

    /// Plays the next undone move again, if there is one.
    pub fn redo(&mut self) -> Option<Outcome> {
        let line = &self.record.line;
        let direction = *line.moves[..self.end].get(self.cursor)?;
        let written = line.spawns.get(self.cursor).copied();
        let mut outcome = self.turn.play(direction, written, self.rules().goal_rank)?;
        self.cursor += 1;
        outcome.ends |= self.moves_left() == Some(0) || self.is_out_of_time();
        self.keep_snapshot();
        Some(outcome)
    }

    /// Shows the game after this many moves. Looking is free: [`Aid::Undo`] is marked only
    /// when play goes on from before the end.
    pub fn seek(&mut self, moves: u64) -> Result<()> {
        let (first, last) = (self.first_move(), self.length());
        if !(first..=last).contains(&moves) {
            return Err(RuleError::NoSuchMove { wanted: moves, first, last }.into());
        }
        self.go_to((moves - first) as usize);
        Ok(())
    }

    /// Jumps within the part of the line that has been played.
    #[doc(hidden)]
    pub fn go_to(&mut self, cursor: usize) {
        let snapshot = cursor / SNAPSHOT_GAP;
        if !(snapshot * SNAPSHOT_GAP..=cursor).contains(&self.cursor) {
            self.turn = self.snapshots[snapshot].clone();
            self.cursor = snapshot * SNAPSHOT_GAP;
        }
        self.run_to(cursor);
    }

    /// Plays the line forward without reports. False if a move of it is impossible.
    pub(crate) fn run_to(&mut self, cursor: usize) -> bool {
        while self.cursor < cursor {
            let line = &self.record.line;
            let written = line.spawns.get(self.cursor).copied();
            if self.turn.step(line.moves[self.cursor], written, |_| {}).is_none() {
                return false;
            }
            self.cursor += 1;
            self.keep_snapshot();
        }
        true
    }

    #[inline(always)]
    fn keep_snapshot(&mut self) {
        if self.cursor == self.snapshots.len() * SNAPSHOT_GAP {
            self.snapshots.push(self.turn.clone());
        }
    }

    /// Notes that the game had this help.
    pub fn mark(&mut self, aid: Aid) {
        self.record.aids.add(aid);
    }

    /// Puts other aids in place of the game's, for a store that keeps a finished game's as they were.
    #[doc(hidden)]
    pub fn set_aids(&mut self, aids: Aids) {
        self.record.aids = aids;
    }

    /// The start, the seed and the line, which may run on past [`Self::end`].
    #[doc(hidden)]
    pub fn as_record(&self) -> &Record {
        &self.record
    }

    /// The moves played since the record's start.
    #[doc(hidden)]
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The same, with those undone.
    #[doc(hidden)]
    pub fn end(&self) -> usize {
        self.end
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.turn.board
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.rules().size()
    }

    /// The size, the goal and the limits.
    pub fn rules(&self) -> Rules {
        self.record.rules
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> Seed {
        self.record.seed
    }

    /// The score now.
    pub fn score(&self) -> u64 {
        self.turn.score
    }

    /// Whether the board holds the goal tile or a larger one.
    pub fn is_won(&self) -> bool {
        self.board().top_rank() >= self.rules().goal_rank
    }

    /// Whether no move is left, or a limit has been reached.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    #[doc(hidden)]
    pub fn ending(&self) -> Option<Ending> {
        if self.board().is_stuck() {
            Some(Ending::Stuck)
        } else if self.moves_left() == Some(0) {
            Some(Ending::Moves)
        } else {
            self.is_out_of_time().then_some(Ending::Time)
        }
    }

    pub(crate) fn moves_left(&self) -> Option<u64> {
        Some(self.rules().move_limit()?.saturating_sub(self.moves()))
    }

    fn is_out_of_time(&self) -> bool {
        self.record.is_timed_out && !self.can_redo()
    }

    /// Whether the seed made every tile, the first two included: what a contest checks.
    pub fn is_from_seed(&self) -> bool {
        self.record.start.is_none() && self.record.line.spawns.is_empty()
    }

    /// The help that the game had.
    pub fn aids(&self) -> Aids {
        self.record.aids
    }

    /// The move count at the record's start: 0, unless it began in mid-game.
    pub fn first_move(&self) -> u64 {
        self.record.start.as_ref().map_or(0, |start| start.moves)
    }

    /// The number of moves made.
    pub fn moves(&self) -> u64 {
        self.first_move() + self.cursor as u64
    }

    /// The number of moves made, with those undone.
    pub fn length(&self) -> u64 {
        self.first_move() + self.end as u64
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0 && !self.record.is_timed_out
    }

    /// Whether there is an undone move to play again.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.end
    }
}
