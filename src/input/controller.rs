//! What each command does to a session, as far as the host allows, and what the player is told.

use super::Command;
use crate::engine::error::Result;
use crate::save::{NewGame, Problem, Session};
use crate::{Direction, Outcome, Spawn};

/// A fast player's next key must not sweep the win away unseen.
const WIN_STAYS_MS: u64 = 1200;

/// The host's attributes that change behaviour. Those that change looks are read by CSS.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub takes_page_input: bool,
    pub is_readonly: bool,
    pub is_strict: bool,
    pub has_letter_keys: bool,
    pub animates: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            takes_page_input: false,
            is_readonly: false,
            is_strict: false,
            has_letter_keys: true,
            animates: true,
        }
    }
}

impl Settings {
    pub(crate) fn allows(self, command: Command) -> bool {
        !self.is_readonly || command.only_looks()
    }
}

/// What the view should show or say, besides the game's new state.
#[derive(Clone, Debug)]
pub(crate) enum Feedback {
    Slid(Box<Outcome>),
    Blocked,
    /// The game is at another move, by an undo or a take back.
    Returned,
    Began,
    ReadRow(usize),
    ReadSquare {
        row: usize,
        column: usize,
    },
    /// The player did something, which stops autoplay.
    Acted,
    WantsHint,
}

pub(crate) struct GameController {
    pub session: Box<Session>,
    pub settings: Settings,
    /// Oldest first.
    pub feedback: Vec<Feedback>,
    /// When the win was announced, and the game and move that it is on show for.
    win: Option<(u64, (u64, u64))>,
    /// The row and column that were read aloud last.
    reading: (usize, usize),
}

impl GameController {
    pub(crate) fn new(session: Box<Session>) -> Self {
        Self {
            session,
            settings: Settings::default(),
            feedback: Vec::new(),
            win: None,
            reading: (0, 0),
        }
    }

    /// Does what the player asked.
    pub(crate) fn run(&mut self, command: Command, now: u64) {
        if !self.settings.allows(command) {
            return;
        }
        self.note_input();
        match command {
            Command::Move(direction) => {
                if self.play(direction, None, now) == Ok(false) {
                    self.feedback.push(Feedback::Blocked);
                }
            }
            // Before a new game's first move, the thing to undo is the new game.
            Command::Undo if self.session.game().end == 0 => self.take_back(now),
            Command::Undo | Command::Redo | Command::Hint if self.settings.is_strict => {}
            Command::Undo => _ = self.undo(now),
            Command::Redo => _ = self.redo(now),
            Command::Hint => self.feedback.push(Feedback::WantsHint),
            Command::TakeBack => self.take_back(now),
            Command::NewGame => {
                if self.new_game(NewGame::default(), now).is_err() {
                    self.session.warn(Problem::CannotStart);
                }
            }
            Command::KeepGoing => (self.win, self.session.needs_paint) = (None, true),
            Command::ReadRow(row) => self.read_row(row.into()),
            Command::ReadSquare(direction) => self.read_square(direction),
        }
    }

    /// Any input of the player's, whether or not it is a command.
    pub(crate) fn note_input(&mut self) {
        if !self.settings.is_readonly {
            self.feedback.push(Feedback::Acted);
        }
    }

    pub(crate) fn play(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        now: u64,
    ) -> Result<bool> {
        let shown_at = self.win.filter(|_| self.shows_win()).map(|(shown_at, _)| shown_at);
        let Some(outcome) = self.session.play(direction, spawn, now)? else { return Ok(false) };
        let shown_at =
            if outcome.wins { Some(now) } else { shown_at.filter(|at| now < at + WIN_STAYS_MS) };
        self.win = shown_at.map(|at| (at, self.place()));
        self.feedback.push(Feedback::Slid(outcome.into()));
        Ok(true)
    }

    pub(crate) fn undo(&mut self, now: u64) -> bool {
        self.win = None;
        self.feedback.push(Feedback::Returned);
        self.session.undo(now)
    }

    pub(crate) fn redo(&mut self, now: u64) -> bool {
        let Some(mut outcome) = self.session.redo(now) else { return false };
        // A move that is played again wins nothing new.
        (outcome.wins, self.win) = (false, None);
        self.feedback.push(Feedback::Slid(outcome.into()));
        true
    }

    pub(crate) fn new_game(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        self.session.new_game(wanted, now)?;
        self.win = None;
        self.feedback.push(Feedback::Began);
        Ok(())
    }

    fn take_back(&mut self, now: u64) {
        if self.session.take_back(now) {
            self.feedback.push(Feedback::Returned);
        }
    }

    fn place(&self) -> (u64, u64) {
        (self.session.saved().log.id, self.session.game().moves())
    }

    pub(crate) fn shows_win(&self) -> bool {
        self.win.is_some_and(|(_, place)| place == self.place())
    }

    fn read_row(&mut self, row: usize) {
        if row < self.session.game().size().rows() {
            self.reading = (row, 0);
            self.feedback.push(Feedback::ReadRow(row));
        }
    }

    /// Steps the reading place one square, and stops at the edge.
    fn read_square(&mut self, direction: Direction) {
        let ((row, column), size) = (self.reading, self.session.game().size());
        let (down, across) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        let row = row.saturating_add_signed(down).min(size.rows() - 1);
        let column = column.saturating_add_signed(across).min(size.columns() - 1);
        self.reading = (row, column);
        self.feedback.push(Feedback::ReadSquare { row, column });
    }
}
