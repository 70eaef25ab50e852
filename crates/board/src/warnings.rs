//! Holding a mistake back. The coach judges each board's moves while the player thinks, and a
//! command that comes before its verdict waits a moment, with all later ones in line behind it.

use crate::command::Command;
use game2048_engine::{Board, Direction};

/// A move waits no longer for its verdict, and is then played without one. With a timer's delay,
/// that is under the 50 ms at which a key starts to feel slow.
const LONGEST_WAIT_MS: u64 = 40;

/// A second try that comes sooner than this was made before the warning could be read.
const READING_MS: u64 = 400;

#[derive(Clone, Copy, Default, PartialEq)]
enum Verdict {
    #[default]
    Unknown,
    Harmless,
    Mistake,
    /// A mistake that the player has been warned of.
    Warned,
}

/// What to do about the first command in line.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Run(Command),
    /// A move that may be a mistake, of which the player has seen no warning.
    RunUnwarned(Direction),
    Warn(Direction),
    /// A key that is still down after its warning is no second try.
    Ignore,
}

#[derive(Default)]
pub struct Warnings {
    /// Whether warnings are wanted, and the coach is ready to judge.
    pub is_on: bool,
    /// The board that `verdicts` are of.
    board: Option<Board>,
    verdicts: [Verdict; 4],
    /// When the last warning was given.
    warned_at: u64,
    /// Oldest first, each with the time at which it came.
    waiting: Vec<(Command, u64)>,
}

impl Warnings {
    fn verdict(&self, board: &Board, direction: Direction) -> Verdict {
        if !self.is_on || !board.can_slide(direction) {
            Verdict::Harmless
        } else if self.board == Some(*board) {
            self.verdicts[direction as usize]
        } else {
            Verdict::Unknown
        }
    }

    pub fn note_verdict(&mut self, board: &Board, direction: Direction, is_mistake: bool) {
        if self.board.replace(*board) != Some(*board) {
            self.verdicts = Default::default();
        }
        self.verdicts[direction as usize] =
            if is_mistake { Verdict::Mistake } else { Verdict::Harmless };
    }

    /// The move for the coach to judge next. One that is waiting comes first.
    pub fn unjudged(&self, board: &Board) -> Option<Direction> {
        let waiting = self.waiting.first().and_then(|(command, _)| command.direction());
        let mut all = waiting.into_iter().chain(Direction::ALL);
        all.find(|&direction| self.verdict(board, direction) == Verdict::Unknown)
    }

    pub(super) fn add(&mut self, command: Command, now: u64) {
        self.waiting.push((command, now));
    }

    /// How much longer the first command in line may wait. `None` if there is none.
    pub(super) fn wait_left(&self, now: u64) -> Option<u64> {
        let (_, since) = self.waiting.first()?;
        Some(LONGEST_WAIT_MS.saturating_sub(now.abs_diff(*since)))
    }

    /// Takes the first command out of the line, unless it is to wait. With no board, none does.
    pub(super) fn next_turn(&mut self, board: Option<&Board>, now: u64) -> Option<Turn> {
        let &(command, _) = self.waiting.first()?;
        let judged =
            command.direction().zip(board).map(|(way, board)| (way, self.verdict(board, way)));
        let turn = match judged {
            Some((_, Verdict::Unknown)) if self.wait_left(now) > Some(0) => return None,
            Some((direction, Verdict::Mistake)) => {
                self.verdicts[direction as usize] = Verdict::Warned;
                self.warned_at = now;
                Turn::Warn(direction)
            }
            Some((_, Verdict::Warned)) if matches!(command, Command::RepeatMove(_)) => Turn::Ignore,
            Some((direction, Verdict::Warned)) if now < self.warned_at + READING_MS => {
                Turn::RunUnwarned(direction)
            }
            Some((direction, verdict)) if verdict == Verdict::Unknown || !self.is_on => {
                Turn::RunUnwarned(direction)
            }
            _ => Turn::Run(command),
        };
        self.waiting.remove(0);
        Some(turn)
    }

    /// After a move, the same board is a new decision: undo may bring it back.
    pub(super) fn forget_verdicts(&mut self) {
        self.board = None;
    }
}
