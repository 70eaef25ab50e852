//! What a session holds, and how it opens.

use crate::clock::{Clock, Time};
use crate::events::{Events, Problem, SessionEvent};
use crate::hold::Hold;
use crate::kind::Slot;
use crate::new_game::NewGame;
use crate::play::Play;
use crate::randomness::{fresh_seed, start_game};
use crate::row::State;
use crate::storage::Storage;
use crate::store::Store;
use crate::values::{Occupant, game_name};
use game2048_engine::digits::whole_number;
use game2048_engine::error::Result;
use game2048_engine::{Game, Rules, Seed, Size};

/// About five merges.
const FIRST_MERGES_SCORE: u64 = 28;
/// In the tab's own storage: the id of the game that a reload opens.
pub(super) const TAB_GAME: &str = "game";

pub struct Session {
    pub store: Store,
    pub play: Box<Play>,
    pub events: Events,
    pub(super) hold: Hold,
    pub(super) tab: Option<Box<dyn Storage>>,
    /// What the host's attributes ask for. Every new game has their seed and rules.
    pub(super) host: NewGame,
    pub(super) wish: Option<Wish>,
    /// The way back from a game that has no move yet.
    pub(super) way_back: Occupant,
    /// Without storage, a first game's best is only its own score.
    pub(super) has_best_to_beat: bool,
    /// What is on show that depends on other rows: the best score, and whether there is a way back.
    pub(super) surroundings: (u64, bool),
    /// The names in the transaction that is under way.
    pub(super) asked: Vec<String>,
    pub(super) clock: Clock,
    pub(super) time: Time,
}

/// A stored game that the board was asked for. Until the player acts, whatever is on the board
/// gives way to it, since the database may know more than `localStorage`.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) slot: Slot,
    pub(super) seed: Option<Seed>,
    /// For a page that has just opened, the tab's own game or 0. That and the last slot come first.
    pub(super) tab_game: Option<u64>,
}

impl Session {
    /// Opens the last game that suits the host, or starts one. `lines` are more rows to know of.
    pub fn open(
        mut store: Store,
        tab: Option<Box<dyn Storage>>,
        lines: &str,
        host: NewGame,
        time: Time,
    ) -> Result<Box<Self>> {
        store.take(lines);
        let tab_game = tab.as_ref().and_then(|tab| whole_number(&tab.get(TAB_GAME)?)).unwrap_or(0);
        let mut session = Box::new(Self {
            store,
            play: Play::new(start_game(Rules::new(Size::CLASSIC), None)?, time.now)?,
            events: Events::default(),
            hold: Hold::new(fresh_seed()?.get() / 2 + 1),
            tab,
            host,
            wish: None,
            way_back: Occupant::default(),
            has_best_to_beat: false,
            surroundings: (0, false),
            asked: Vec::new(),
            clock: Clock::default(),
            time,
        });
        // A board with no storage is given the game that it had when it left the page.
        let given = session
            .store
            .rows
            .iter()
            .find(|row| row.name.starts_with("game"))
            .filter(|_| !session.store.keeps());
        if given.cloned().is_some_and(|row| session.show(&row)) {
            session.emit(SessionEvent::Change);
        } else {
            session.open_last(tab_game)?;
        }
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// Under the game's rules.
    pub fn best(&self) -> u64 {
        self.store.rows.best(self.game().rules()).max(self.play.earned())
    }

    /// Whether this game has set a new best score. A tie has not, and nor has a later try.
    pub fn is_new_best(&self) -> bool {
        let log = &self.play.log;
        log.has_beaten_best && !log.is_retry && self.play.earned() == self.best()
    }

    pub fn is_beginner(&self) -> bool {
        self.best().max(self.game().score()) < FIRST_MERGES_SCORE
    }

    /// The record of the game to beat.
    pub fn rival_record(&self) -> Option<String> {
        Some(self.store.rows.challenge_record(self.play.log.rival?.checksum))
    }

    pub(super) fn emit(&mut self, event: SessionEvent) {
        if event == SessionEvent::Change {
            self.events.needs_paint = true;
            self.note_surroundings();
        }
        self.events.queue.push((event, self.play.game.score()));
    }

    /// True if they have changed.
    pub(super) fn note_surroundings(&mut self) -> bool {
        let now = (self.best(), self.can_take_back());
        std::mem::replace(&mut self.surroundings, now) != now
    }

    pub fn warn(&mut self, problem: Problem) {
        self.emit(SessionEvent::Problem(problem));
    }

    pub(super) fn name(&self) -> String {
        game_name(self.play.log.id)
    }

    pub(super) fn state(&self) -> State {
        self.play.summary().state(self.game().end())
    }
}
