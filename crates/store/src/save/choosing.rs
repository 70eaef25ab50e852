//! Which game is on a session's board: a stored one, a new one, or an earlier one.

use super::clock::Clock;
use super::entry::Entry;
use super::events::{Events, Problem, SessionEvent};
use super::head::{Head, Place};
use super::journal::Journal;
use super::kind::Slot;
use super::messages::Opening;
use super::new_game::NewGame;
use super::save_store::{LAST_DAILY, SaveStore};
use super::saved_game::SavedGame;
use super::session::{InPlay, Session};
use crate::randomness::start_game;
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::{Aid, Error, ErrorKind, Game, Rules, Seed, Size};

impl Session {
    /// Opens the last game that suits the host, or starts one. `tab` is the tab's own storage.
    pub fn open(store: SaveStore, tab: SaveStore, host: NewGame, now: u64) -> Result<Box<Self>> {
        let journal = Journal::new(store, tab);
        let own = Some(journal.own_rules()).filter(|own| host.rules.suits(own.size()));
        let game = start_game(own.unwrap_or(Rules::new(Size::CLASSIC)), None)?;
        let play = InPlay {
            saved: SavedGame::new(game, now)?,
            best: 0,
            has_best_to_beat: false,
            clock: Clock::default(),
            opening: Opening::default(),
            host: host.clone(),
            displaced: None,
        };
        let mut session = Box::new(Self { play, journal, events: Events::default() });
        match session.journal.last_slot().map(|slot| (slot, session.read_slot(slot))) {
            Some((_, Ok(Some(found)))) if host.fits(&found.0.game) => {
                session.show_stored(found, now)
            }
            Some((slot, Err(error))) if slot != session.slot_for(&host)? => {
                session.open_slot(&host, now)?;
                session.warn_of_unreadable(&error);
            }
            _ => session.open_slot(&host, now)?,
        }
        session.play.opening.is_first = true;
        if session.journal.has_more_than_slots() {
            session.emit(SessionEvent::NeedsSync);
        }
        Ok(session)
    }

    /// Goes on with the game that a board with no storage held when it left the page.
    pub fn reattach(&mut self, saved: SavedGame, now: u64) {
        self.replace_game(saved, now);
        self.raise_best(0);
        self.events.queue.clear();
        self.emit(SessionEvent::Change);
    }

    /// Follows a change of the host's attributes.
    pub fn switch(&mut self, host: NewGame, now: u64) -> Result<()> {
        self.catch_up(now);
        let wanted = NewGame { size: host.size.or(Some(self.game().size())), ..host.clone() };
        self.play.host = host;
        if wanted.fits(self.game()) { Ok(()) } else { self.open_slot(&wanted, now) }
    }

    /// Returns to the game that was last played as `wanted` says, or starts one. If it asks for
    /// nothing, that is the player's own game.
    pub fn go_back(&mut self, mut wanted: NewGame, now: u64) -> Result<()> {
        self.catch_up(now);
        if wanted.slot().is_none() && !wanted.names_rules() {
            let (own, host) = (self.journal.own_rules(), &self.play.host);
            wanted = NewGame { size: Some(own.size()), ..host.clone() };
        }
        if self.slot_for(&wanted)? != self.slot() {
            self.open_slot(&wanted, now)?;
        }
        if wanted.challenge.is_some() && wanted.challenge != self.play.saved.log.challenge {
            self.play.saved.log.challenge = wanted.challenge;
            self.commit_undated();
        } else if self.saved().summary().kind() == "sprint" && self.game().is_over() {
            // Its result has been seen. One that ran out off the board is not over until it is shown.
            self.new_game(&wanted, now)?;
        }
        Ok(())
    }

    /// Whether the game is of a kind that has taken the place of the player's own.
    pub fn can_go_back(&self) -> bool {
        let is_sprint = self.game().rules().time_limit().is_some();
        self.slot().has_tries() || (is_sprint && self.play.host.rules.time_limit == 0)
    }

    fn rules_for(&self, wanted: &NewGame) -> Result<Rules> {
        let host = self.play.host.rules;
        if !wanted.names_rules() && host.is_empty() {
            return Ok(self.game().rules());
        }
        let rules = host.on(wanted.size.unwrap_or(self.game().size()));
        if wanted.rules == host { Ok(rules) } else { wanted.rules.change(rules) }
    }

    fn slot_for(&self, wanted: &NewGame) -> Result<Slot> {
        wanted.slot().map_or_else(|| self.rules_for(wanted).map(Slot::Rules), Ok)
    }

    fn read_slot(&self, slot: Slot) -> Result<Option<(SavedGame, Head)>> {
        let Some(key) = self.journal.store.head_in(slot) else { return Ok(None) };
        let mut head = self.journal.store.read_head(&key)?;
        // The record may be long, so it is moved and not copied.
        let entry = Entry { record: head.entry.record.take(), ..head.entry.clone() };
        Ok(Some((SavedGame::from_entry(entry, self.game())?, head)))
    }

    /// Shows the stored game that is wanted, or starts one.
    pub(super) fn open_slot(&mut self, wanted: &NewGame, now: u64) -> Result<()> {
        let slot = self.slot_for(wanted)?;
        let error = match self.read_slot(slot) {
            Ok(Some(found)) if found.0.summary().slot() == slot && wanted.fits(&found.0.game) => {
                self.show_stored(found, now);
                return Ok(());
            }
            found => found.err(),
        };
        self.new_game(wanted, now)?;
        self.play.displaced.take_if(|saved| saved.summary().slot() != slot);
        self.play.opening = Opening { is_first: false, is_new: true, was_damaged: error.is_some() };
        error.inspect(|error| self.warn_of_unreadable(error));
        Ok(())
    }

    /// The library may have the game.
    fn warn_of_unreadable(&mut self, error: &Error) {
        let is_newer = error.kind() == ErrorKind::Newer;
        self.warn(if is_newer { Problem::NewerSave } else { Problem::DamagedSave });
        self.emit(SessionEvent::NeedsSync);
    }

    fn show_stored(&mut self, (saved, head): (SavedGame, Head), now: u64) {
        let left = self.replace_game(saved, now);
        self.play.displaced = None;
        let best = if head.heard == self.journal.heard { head.best } else { 0 };
        if self.earned().max(best) > self.play.best {
            self.raise_best(best);
            self.warn(Problem::Restored);
        }
        self.journal.seen.clone_from(&head.place.key);
        self.journal.place = head.place;
        self.take_slot();
        // It may have left the board with moves that storage had no room for.
        let is_waiting = self.journal.waiting.iter().any(|entry| entry.id() == head.entry.id());
        if is_waiting {
            self.emit(SessionEvent::NeedsSync);
        }
        // An earlier release wrote it.
        if self.journal.place.key.is_none() {
            self.write();
        }
        self.emit(SessionEvent::Change);
        self.hand_over(&left);
    }

    pub fn new_game(&mut self, wanted: &NewGame, now: u64) -> Result<()> {
        self.catch_up(now);
        let game = match (wanted.daily, &wanted.challenge) {
            (Some(day), _) => {
                Game::at_start(Record::new(Rules::new(Size::CLASSIC), Seed::daily(day)))
            }
            (_, Some(challenge)) => start_game(challenge.rules, Some(challenge.seed))?,
            _ => start_game(self.rules_for(wanted)?, wanted.seed.or(self.play.host.seed))?,
        };
        let mut saved = SavedGame::new(game, self.after_deletions(now))?;
        saved.log.daily = wanted.daily.unwrap_or(0);
        saved.log.challenge.clone_from(&wanted.challenge);
        if wanted.daily.is_some() && wanted.daily == self.journal.store.number(LAST_DAILY) {
            saved.mark_retry();
        }
        self.begin(saved, now);
        // Only the library knows every earlier try.
        if wanted.slot().is_some() {
            self.emit(SessionEvent::NeedsSync);
        }
        Ok(())
    }

    /// A game with moves keeps its own rules, and a position takes the host's.
    pub fn load(&mut self, mut game: Game, now: u64) -> Result<()> {
        self.catch_up(now);
        if game.end() == 0 && game.rules().is_usual() {
            game.set_rules(self.play.host.rules.on(game.size()));
        }
        game.mark(Aid::Loaded);
        self.begin(SavedGame::new(game, self.after_deletions(now))?, now);
        Ok(())
    }

    pub fn can_take_back(&self) -> bool {
        self.play.displaced.is_some() && self.game().cursor() == 0
    }

    /// Returns to the game that this one displaced. Another tab may have played it on since.
    pub fn take_back(&mut self, now: u64) -> bool {
        self.catch_up(now);
        let Some(saved) = self.play.displaced.take() else { return false };
        self.begin(saved, now);
        self.emit(SessionEvent::NeedsSync);
        true
    }

    /// Puts one of the library's games on the board.
    pub fn resume(&mut self, mut saved: SavedGame, now: u64) {
        self.catch_up(now);
        // The journal may have another line of the game, which must not take this one's place.
        let store = &self.journal.store;
        if let Some(Ok(head)) = store.latest_head(saved.log.id).map(|key| store.read_head(&key)) {
            saved.log.revision = saved.log.revision.max(head.entry.summary.log.revision + 1);
        }
        self.begin(saved, now);
        self.emit(SessionEvent::NeedsSync);
    }

    /// Puts a game on the board and in its slot.
    fn begin(&mut self, saved: SavedGame, now: u64) {
        let replaced = self.journal.store.game_in(saved.summary().slot());
        let is_other = saved.log.id != self.play.saved.log.id;
        let left = self.replace_game(saved, now);
        if is_other {
            self.emit(SessionEvent::Start);
        }
        self.catch_up(now);
        self.commit(now);
        let was_played = self.hand_over(&left);
        let (left, _) = left;
        if replaced.is_some_and(|id| id != format!("{}", left.log.id)) {
            self.emit(SessionEvent::NeedsSync);
        }
        // A second press of "New game" or "Play" must not bury the game that the first displaced.
        let is_position =
            left.game.as_record().start.is_some() && left.game.board() != self.game().board();
        if is_other && (was_played || is_position) {
            self.play.displaced = Some(left);
        }
        self.play.displaced.take_if(|displaced| displaced.log.id == self.play.saved.log.id);
    }

    /// Gives back the game that was on the board, and where it is saved.
    pub(super) fn replace_game(&mut self, saved: SavedGame, now: u64) -> (SavedGame, Place) {
        let (play, journal, rules) = (&mut self.play, &mut self.journal, saved.game.rules());
        let known_best = if rules == play.saved.game.rules() { play.best } else { 0 };
        play.best = journal.share_best(rules, known_best);
        play.has_best_to_beat = play.best > 0 || journal.store.keeps();
        (play.opening, journal.has_slot, journal.seen) = (Opening::default(), false, None);
        play.clock.lap(now);
        (play.clock.steady_deadline, play.clock.has_seen_deadline) = (None, false);
        (std::mem::replace(&mut play.saved, saved), std::mem::take(&mut journal.place))
    }

    /// Sends a game that has left the board to the library. False if it was never played.
    pub(super) fn hand_over(&mut self, (saved, place): &(SavedGame, Place)) -> bool {
        let entry = saved.entry();
        let was_played = entry.was_played();
        if was_played && self.journal.store.keeps() {
            self.journal.waiting.push(entry);
            self.emit(SessionEvent::NeedsSync);
        } else {
            self.journal.discard(&entry, place);
        }
        was_played
    }
}
