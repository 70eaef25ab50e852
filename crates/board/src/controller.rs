//! What each command does to a session, as far as the host allows, and what the player is told.

use crate::command::Command;
use crate::warnings::{Turn, Warnings};
use game2048_engine::error::Result;
use game2048_engine::{Aid, Direction, Outcome, Spawn};
use game2048_store::{NewGame, Problem, Session};

/// A fast player's next key must not sweep the win away unseen.
const WIN_STAYS_MS: u64 = 2000;

/// From this score, a stray letter would cost a game that took some minutes.
const MUCH_TO_LOSE: u64 = 2000;

/// The host's attributes that change behaviour. Those that change looks are read by CSS.
#[derive(Clone, Copy)]
pub struct Settings {
    pub takes_page_input: bool,
    pub is_readonly: bool,
    pub is_strict: bool,
    pub can_restart: bool,
    pub has_letter_keys: bool,
    pub wants_warnings: bool,
    pub has_win_card: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            takes_page_input: false,
            is_readonly: false,
            is_strict: false,
            can_restart: true,
            has_letter_keys: true,
            wants_warnings: false,
            has_win_card: true,
        }
    }
}

/// What the view should show or say, besides the game's new state.
#[derive(Clone, Debug)]
pub enum Feedback {
    Slid(Box<Outcome>),
    Blocked(Direction),
    /// The player pressed Enter on the card over the board.
    Confirmed,
    /// The game is at another move, by an undo or a take back, or the player asked where it stands.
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
    /// A key was held back, since it would make the game assisted.
    AsksAgain,
    /// A mistake was held back.
    Warned(Direction),
    /// A move was played before the coach could warn of it, or before its warning could be read.
    Unwarned(Direction),
    /// A command is waiting for a verdict. Call `run_waiting` after this many milliseconds.
    Waiting(u64),
}

pub struct GameController {
    pub session: Box<Session>,
    pub settings: Settings,
    pub warnings: Warnings,
    /// Oldest first.
    pub feedback: Vec<Feedback>,
    /// When the win was announced, and the game and move that it is on show for.
    win: Option<(u64, (u64, u64))>,
    /// The game and move whose result the player has put aside.
    hidden_result: Option<(u64, u64)>,
    /// Whether the undo key, while it has been held, has taken a new game back.
    has_key_taken_back: bool,
    /// The command that was held back, until the next one runs.
    asked: Option<Command>,
    /// A function, so that a module with no coach links none of the warnings' code.
    handle: fn(&mut Self, Command),
    /// The row and column that were read aloud last.
    reading: (usize, usize),
}

impl GameController {
    pub fn new(session: Box<Session>) -> Self {
        Self {
            session,
            settings: Settings::default(),
            warnings: Warnings::default(),
            feedback: Vec::new(),
            win: None,
            hidden_result: None,
            has_key_taken_back: false,
            asked: None,
            handle: Self::obey_unwarned,
            reading: (0, 0),
        }
    }

    /// Whether a command is for the game. If not, its key is left to the page.
    pub fn takes(&self, command: Command) -> bool {
        match command {
            _ if self.settings.is_readonly => command.only_looks() && command != Command::HideCard,
            Command::NewGame => self.settings.can_restart,
            Command::Confirm => {
                self.shows_win() || (self.session.game().is_over() && self.settings.can_restart)
            }
            Command::HideCard => self.shows_win() || self.shows_result(),
            _ => true,
        }
    }

    /// Does what the player asked.
    pub fn run(&mut self, command: Command) {
        if self.settings.is_readonly && !command.only_looks() {
            return;
        }
        self.note_input();
        self.asked = None;
        (self.handle)(self, command);
    }

    /// Whether moves are to wait for the coach's verdicts.
    pub fn set_warnings(&mut self, is_on: bool) {
        self.warnings.is_on = is_on;
        self.handle = |controller, command| {
            controller.warnings.add(command, controller.session.now());
            controller.run_waiting();
        };
    }

    /// The letters for a hint and for undo lie beside those that move. Where one would end a long
    /// unassisted game, it counts only if it is pressed twice.
    pub fn run_key(&mut self, command: Command, repeats: bool) {
        let game = self.session.game();
        let is_costly = matches!(command, Command::Hint | Command::UndoKey { .. })
            && game.aids().is_empty()
            && game.score() >= MUCH_TO_LOSE
            && !self.settings.is_strict;
        if is_costly && repeats {
            return;
        }
        if is_costly && self.asked.replace(command) != Some(command) {
            return self.feedback.push(Feedback::AsksAgain);
        }
        self.run(command);
    }

    /// Deals with one command in line, since each move is painted by itself. False if none is due.
    pub fn run_waiting(&mut self) -> bool {
        let board = *self.session.game().board();
        let is_over = self.session.game().is_over();
        let turn = self.warnings.next_turn(Some(&board).filter(|_| !is_over), self.session.now());
        match turn {
            Some(Turn::Run(command)) => self.obey(command),
            Some(Turn::RunUnwarned(direction)) => self.obey_unwarned(Command::Move(direction)),
            Some(Turn::Warn(direction)) if self.session.accept_help(Aid::Hint, &board) => {
                self.feedback.push(Feedback::Warned(direction));
            }
            // Another tab has moved since the verdict.
            Some(Turn::Warn(direction)) => self.obey(Command::Move(direction)),
            Some(Turn::Ignore) | None => {}
        }
        self.feedback.extend(self.warnings.wait_left(self.session.now()).map(Feedback::Waiting));
        turn.is_some()
    }

    fn obey_unwarned(&mut self, command: Command) {
        let before = self.place();
        self.obey(command);
        if self.settings.wants_warnings && self.place() != before {
            self.feedback.extend(command.direction().map(Feedback::Unwarned));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Move(direction) | Command::RepeatMove(direction) => {
                if self.play(direction, None) == Ok(false) {
                    self.feedback.push(Feedback::Blocked(direction));
                }
            }
            // Before a new game's first move, the thing to undo is the new game.
            Command::UndoKey { repeats: false } => {
                self.has_key_taken_back = self.session.game().end() == 0;
                self.obey(if self.has_key_taken_back { Command::TakeBack } else { Command::Undo });
            }
            // A held key must not run on into the game that it brought back.
            Command::UndoKey { .. } if self.has_key_taken_back => {}
            Command::UndoKey { .. } => self.obey(Command::Undo),
            Command::Undo | Command::Redo | Command::Hint if self.settings.is_strict => {}
            Command::NewGame | Command::TakeBack | Command::GoBack
                if !self.settings.can_restart => {}
            Command::Undo => _ = self.undo(),
            Command::Redo => _ = self.redo(),
            Command::Hint => self.feedback.push(Feedback::WantsHint),
            Command::TakeBack => self.take_back(),
            Command::NewGame => {
                if self.new_game(&NewGame::default()).is_err() {
                    self.session.warn(Problem::CannotStart);
                }
            }
            Command::GoBack => {
                if self.resume(NewGame::default()).is_err() {
                    self.session.warn(Problem::CannotStart);
                }
            }
            Command::Confirm => self.feedback.push(Feedback::Confirmed),
            Command::HideCard => self.hide_card(),
            Command::ShowResult => {
                (self.hidden_result, self.session.events.needs_paint) = (None, true)
            }
            Command::ReadScore => self.feedback.push(Feedback::Returned),
            Command::ReadRow(row) => self.read_row(row.into()),
            Command::ReadSquare(direction) => self.read_square(direction),
        }
    }

    /// Any input of the player's, whether or not it is a command.
    pub fn note_input(&mut self) {
        if !self.settings.is_readonly {
            self.feedback.push(Feedback::Acted);
        }
    }

    pub fn play(&mut self, direction: Direction, spawn: Option<Spawn>) -> Result<bool> {
        let shown_at = self.win.filter(|_| self.shows_win()).map(|(shown_at, _)| shown_at);
        let Some(outcome) = self.session.make_move(direction, spawn)? else { return Ok(false) };
        let shown_at = if outcome.wins && self.settings.has_win_card {
            Some(self.session.now())
        } else {
            shown_at.filter(|at| self.session.now() < at + WIN_STAYS_MS)
        };
        // A move that wins and ends the game has the one card of the result.
        self.win = shown_at.filter(|_| !outcome.ends).map(|at| (at, self.place()));
        self.hidden_result = None;
        self.warnings.forget_verdicts();
        self.feedback.push(Feedback::Slid(outcome.into()));
        Ok(true)
    }

    pub fn undo(&mut self) -> bool {
        self.win = None;
        self.feedback.push(Feedback::Returned);
        self.session.undo()
    }

    pub fn redo(&mut self) -> bool {
        let Some(mut outcome) = self.session.redo() else { return false };
        // A move that is played again wins nothing new.
        (outcome.wins, self.win) = (false, None);
        self.feedback.push(Feedback::Slid(outcome.into()));
        true
    }

    pub fn new_game(&mut self, wanted: &NewGame) -> Result<()> {
        self.session.new_game(wanted)?;
        self.win = None;
        self.feedback.push(Feedback::Began);
        Ok(())
    }

    pub fn resume(&mut self, wanted: NewGame) -> Result<()> {
        let before = self.place();
        self.session.resume(wanted)?;
        self.feedback.extend((self.place() != before).then_some(Feedback::Began));
        Ok(())
    }

    fn take_back(&mut self) {
        if self.session.take_back() {
            self.feedback.push(Feedback::Returned);
        }
    }

    fn place(&self) -> (u64, u64) {
        (self.session.play.log.id, self.session.game().moves())
    }

    pub fn shows_win(&self) -> bool {
        // Time can run out under the win.
        self.win.is_some_and(|(_, place)| place == self.place()) && !self.session.game().is_over()
    }

    pub fn shows_result(&self) -> bool {
        self.session.game().is_over() && self.hidden_result != Some(self.place())
    }

    fn hide_card(&mut self) {
        (self.win, self.hidden_result) =
            (None, self.session.game().is_over().then(|| self.place()));
        self.session.events.needs_paint = true;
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

#[cfg(test)]
mod tests {
    use super::*;
    use game2048_engine::{Direction::*, Game, Seed, Size};
    use game2048_store::{Time, store::Store};

    fn controller(position: &str) -> GameController {
        let mut session =
            Session::open(Store::new(None), None, "", NewGame::default(), Time::default()).unwrap();
        let board = *Game::parse(position).unwrap().board();
        session.load(Game::from_position(board, Seed::new(1).ok()).unwrap()).unwrap();
        GameController::new(session)
    }

    fn at(game: &mut GameController, now: u64) -> &mut GameController {
        game.session.set_time(Time { now, ..Time::default() });
        game
    }

    #[test]
    fn the_win_swallows_no_move_and_goes_with_one_once_it_has_been_seen() {
        let mut game = controller("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
        let mut press = |direction, now| {
            at(&mut game, now).run(Command::Move(direction));
            (game.session.game().moves(), game.shows_win())
        };
        let seen = [press(Left, 0), press(Down, 1999), press(Right, 2000)];
        assert_eq!(seen, [(1, true), (2, true), (3, false)]);
    }

    #[test]
    fn a_letter_that_would_assist_a_long_game_must_be_pressed_twice() {
        let mut game = controller("2 0 0 0 / 0 0 0 0");
        game.new_game(&NewGame { size: Size::new(8, 8).ok(), ..NewGame::default() }).unwrap();
        let is_taken = |game: &mut GameController, repeats| {
            game.run_key(Command::Hint, repeats);
            game.feedback.drain(..).any(|feedback| matches!(feedback, Feedback::WantsHint))
        };
        assert!(is_taken(&mut game, false));
        while game.session.game().score() < MUCH_TO_LOSE {
            Direction::ALL.into_iter().for_each(|direction| game.run(Command::Move(direction)));
        }
        assert!(!is_taken(&mut game, false) && !is_taken(&mut game, true));
        Direction::ALL.into_iter().for_each(|direction| game.run(Command::Move(direction)));
        game.run_key(Command::UndoKey { repeats: false }, false);
        assert!(game.session.game().aids().is_empty());
        assert_eq!([is_taken(&mut game, false), is_taken(&mut game, false)], [false, true]);
    }

    #[test]
    fn a_held_undo_key_takes_a_new_game_back_and_no_more_and_the_button_never_does() {
        let mut game = controller("2 0 0 0 / 0 0 0 0");
        game.run(Command::Move(Right));
        game.run(Command::NewGame);
        game.run(Command::Undo);
        assert_eq!(game.session.game().moves(), 0);
        for repeats in [false, true, true] {
            game.run(Command::UndoKey { repeats });
        }
        assert_eq!(game.session.game().moves(), 1);
        game.run(Command::UndoKey { repeats: false });
        assert_eq!(game.session.game().moves(), 0);
    }

    /// Up opens the corner.
    fn with_warnings() -> GameController {
        let mut game = controller("0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128");
        game.set_warnings(true);
        game
    }

    fn judge(game: &mut GameController, direction: Direction, is_mistake: bool) {
        game.warnings.note_verdict(game.session.game().board(), direction, is_mistake);
    }

    fn played(game: &GameController) -> Vec<Direction> {
        let slid = |feedback: &Feedback| match feedback {
            Feedback::Slid(outcome) => Some(outcome.direction),
            _ => None,
        };
        game.feedback.iter().filter_map(slid).collect()
    }

    #[test]
    fn a_mistake_is_held_back_until_its_key_is_pressed_afresh() {
        let mut game = with_warnings();
        judge(&mut game, Up, true);
        assert!(!game.session.game().aids().has(Aid::Hint));
        for command in [Command::Move(Up), Command::RepeatMove(Up)] {
            game.run(command);
        }
        assert!(played(&game).is_empty() && game.session.game().aids().has(Aid::Hint));
        game.run(Command::Move(Up));
        assert_eq!(played(&game), [Up]);

        game.run(Command::Undo);
        assert_eq!(game.warnings.unjudged(game.session.game().board()), Some(Up));
    }

    #[test]
    fn commands_that_outrun_the_coach_keep_their_order_and_wait_40_ms_at_most() {
        let mut game = with_warnings();
        game.run(Command::Move(Right));
        at(&mut game, 1).run(Command::Undo);
        at(&mut game, 2).run(Command::Move(Left));
        at(&mut game, 3).run(Command::Move(Up));
        assert_eq!(game.warnings.unjudged(game.session.game().board()), Some(Right));
        let mut played_by = |now| {
            while at(&mut game, now).run_waiting() {}
            (played(&game), game.session.game().moves())
        };
        assert_eq!(played_by(39), (vec![], 0));
        assert_eq!(played_by(40), (vec![Right], 0));
        assert_eq!(played_by(43), (vec![Right, Left, Up], 2));
    }

    #[test]
    fn a_move_is_reported_if_no_warning_of_it_could_be_read() {
        let is_reported = |prepare: &dyn Fn(&mut GameController), second_press| {
            let mut game = with_warnings();
            game.settings.wants_warnings = true;
            prepare(&mut game);
            at(&mut game, second_press).run(Command::Move(Up));
            while at(&mut game, second_press + 40).run_waiting() {}
            assert_eq!(played(&game), [Up]);
            game.feedback.iter().any(|it| matches!(it, Feedback::Unwarned(Up)))
        };
        let warn = |game: &mut GameController| {
            judge(game, Up, true);
            game.run(Command::Move(Up));
        };
        assert!(is_reported(&|_| {}, 0), "the verdict is late");
        assert!(is_reported(&|game| game.warnings.is_on = false, 0), "the coach is loading");
        assert!(is_reported(&warn, 150), "a double press");
        assert!(!is_reported(&warn, 1000));
        assert!(!is_reported(&|game| judge(game, Up, false), 0));
    }

    #[test]
    fn a_verdict_or_the_end_of_warnings_lets_a_waiting_move_go() {
        let mut game = with_warnings();
        game.run(Command::Move(Left));
        game.run(Command::Move(Up));
        judge(&mut game, Left, false);
        while at(&mut game, 1).run_waiting() {}
        assert_eq!(played(&game), [Left]);
        game.warnings.is_on = false;
        while at(&mut game, 1).run_waiting() {}
        assert_eq!(played(&game), [Left, Up]);
    }
}
