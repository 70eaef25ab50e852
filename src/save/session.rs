//! One board's game: which game that is, and saving it. Each change is saved before it returns.

use super::chunked_save::ChunkedSave;
use super::clock::Clock;
use super::event::{Problem, SessionEvent};
use super::new_game::NewGame;
use super::save_store::{SaveStore, current_key, head_key};
use super::saved_game::SavedGame;
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::engine::rules::RuleOptions;
use crate::library::{deletions::Deletions, entry::Entry};
use crate::{Aid, ErrorKind, Game, Rules, Seed, Size};

/// About five merges.
const FIRST_MERGES_SCORE: u64 = 28;

/// How a session began, kept until the player or the library's first report changes that.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub wanted: NewGame,
    /// Whether the game on the board was started for want of a stored one.
    pub is_new: bool,
}

pub(crate) struct Session {
    pub(super) store: SaveStore,
    pub(super) saved: SavedGame,
    pub(super) chunks: ChunkedSave,
    pub(super) best: u64,
    pub(super) clock: Clock,
    /// The host's seed, which every new game repeats.
    pub(super) seed: Option<Seed>,
    /// The host's rules, which every new game has.
    host_rules: RuleOptions,
    /// Whether this tab has yet made its game the current one of its rules.
    pub(super) is_current: bool,
    /// Whether the last write failed.
    pub(super) is_unsaved: bool,
    /// The game that the last new one displaced, for the player to take back.
    pub(super) displaced: Option<SavedGame>,
    pub(super) has_library: bool,
    /// Games that have left the board, until the library has them. Storage may have been full.
    pub(super) unfiled: Vec<Entry>,
    /// Lines that the player has given up, until the library knows it.
    pub(super) undone: Vec<Entry>,
    /// The checksum of the board's game as the library last took it in.
    pub(super) filed_checksum: Option<u32>,
    pub(super) deletions: Deletions,
    /// The deletions as this tab last saw them in storage.
    pub(super) deletions_text: Option<String>,
    /// When storage last knew all to be cleared. If it was full, that is earlier than this tab knows.
    pub(super) store_cleared_at: u64,
    pub(super) opening: Option<Opening>,
    /// The last daily game tried, for when storage cannot remember it.
    pub(super) last_daily: u64,
    /// Whether anything on show has changed since this was last cleared.
    pub needs_paint: bool,
    /// Each with the score at its moment, oldest first.
    pub events: Vec<(SessionEvent, u64)>,
}

impl Session {
    /// Resumes the saved game that fits `wanted`, or starts one.
    pub(crate) fn open(store: SaveStore, wanted: NewGame, now: u64) -> Result<Box<Self>> {
        let last = store.last_rules().filter(|last| wanted.rules.suits(last.size()));
        let last = last.unwrap_or(Rules::new(Size::CLASSIC));
        let deletions = store.deletions();
        let mut session = Box::new(Self {
            store_cleared_at: deletions.cleared_at,
            deletions,
            has_library: store.keeps(),
            store,
            saved: SavedGame::new(Game::with_rules(last, None)?, now)?,
            chunks: ChunkedSave::default(),
            best: 0,
            clock: Clock::default(),
            seed: wanted.seed,
            host_rules: wanted.rules,
            is_current: false,
            is_unsaved: false,
            displaced: None,
            unfiled: Vec::new(),
            undone: Vec::new(),
            filed_checksum: None,
            deletions_text: None,
            opening: None,
            last_daily: 0,
            needs_paint: true,
            events: Vec::new(),
        });
        let is_new = !session.open_stored(wanted, now)?;
        session.opening = Some(Opening { wanted, is_new });
        Ok(session)
    }

    /// For a board with no library, where a game that leaves the board is gone.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn drop_library(&mut self) {
        self.has_library = false;
    }

    /// Goes on with the game that a board with no storage held when it left the page.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn unpark(&mut self, saved: SavedGame, now: u64) {
        self.replace_game(saved, now);
        self.raise_best(0);
        self.events.clear();
        self.emit(SessionEvent::Change);
    }

    /// Changes to the game that has the wanted rules and seed: this one, the stored one or a new one.
    pub(crate) fn switch(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        self.catch_up(now);
        (self.seed, self.host_rules) = (wanted.seed, wanted.rules);
        let wanted = NewGame { size: wanted.size.or(Some(self.game().size())), ..wanted };
        if !wanted.fits(self.game()) {
            self.open_stored(wanted, now)?;
        }
        Ok(())
    }

    /// False if there was no such game, and a new one has begun.
    fn open_stored(&mut self, wanted: NewGame, now: u64) -> Result<bool> {
        let stored = self.read_current(self.rules_for(wanted)?);
        let Some((chunks, saved)) = stored.filter(|(_, saved)| wanted.fits(&saved.game)) else {
            return self.new_game(wanted, now).map(|()| false);
        };
        let left = self.replace_game(saved, now);
        self.displaced = None;
        self.adopt(chunks);
        self.make_current();
        if self.earned() > self.best {
            self.raise_best(0);
            self.warn(Problem::Restored);
        }
        self.emit(SessionEvent::Change);
        self.retire(left.entry());
        self.take_up_unfiled();
        Ok(true)
    }

    fn rules_for(&self, wanted: NewGame) -> Result<Rules> {
        if !wanted.names_rules() && self.host_rules.is_empty() {
            return Ok(self.game().rules());
        }
        let rules = self.host_rules.on(wanted.size.unwrap_or(self.game().size()));
        if wanted.rules == self.host_rules { Ok(rules) } else { wanted.rules.change(rules) }
    }

    /// The stored game under these rules. A damaged one is set aside.
    fn read_current(&mut self, rules: Rules) -> Option<(ChunkedSave, SavedGame)> {
        let id = self.find_current(rules)?;
        let read = ChunkedSave::read(&self.store, self.store.get(&head_key(id))?)
            .and_then(|(chunks, entry)| Ok((chunks, SavedGame::from_entry(entry, self.game())?)));
        match read {
            Ok(found) if found.1.game.rules() == rules => return Some(found),
            Ok(_) => self.warn(Problem::DamagedSave),
            Err(error) if error.kind() == ErrorKind::Newer => self.warn(Problem::NewerSave),
            Err(_) => {
                self.store.set_game_aside(id);
                self.warn(Problem::DamagedSave);
            }
        }
        None
    }

    /// Where the key that names the current game leads to none, it is the latest under those rules.
    fn find_current(&mut self, rules: Rules) -> Option<u64> {
        self.store.get(&current_key(rules))?;
        let (named, ids) = (self.store.current_id(rules), self.store.game_ids());
        if named.is_some_and(|id| ids.contains(&id)) {
            return named;
        }
        let entries = ids.into_iter().filter_map(|id| ChunkedSave::read_entry(&self.store, id));
        let latest = entries
            .filter(|entry| entry.summary.standing.rules == rules)
            .max_by_key(|entry| entry.summary.log.updated);
        if named.is_none() {
            self.store.set_aside(&current_key(rules));
        }
        match latest {
            Some(_) => self.warn(Problem::Restored),
            None if named.is_none() => self.warn(Problem::DamagedSave),
            None => {}
        }
        Some(latest?.id())
    }

    pub(crate) fn new_game(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        let saved = self.make_game(wanted, now)?;
        self.begin(saved, now);
        Ok(())
    }

    pub(super) fn make_game(&self, wanted: NewGame, now: u64) -> Result<SavedGame> {
        let day = wanted.daily.unwrap_or(0);
        let game = match day {
            0 => Game::with_rules(self.rules_for(wanted)?, wanted.seed.or(self.seed))?,
            _ => Game::at_start(Record::new(Rules::new(Size::CLASSIC), Seed::daily(day))),
        };
        let mut saved = SavedGame::new(game, now)?;
        saved.log.daily = day;
        if self.has_tried(day) {
            saved.game.mark(Aid::Seed);
        }
        Ok(saved)
    }

    pub(super) fn has_tried(&self, day: u64) -> bool {
        day > 0 && (self.last_daily == day || self.store.raise_last_daily(0) == day)
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.displaced.is_some() && self.game().cursor == 0
    }

    /// Returns to the game that this one displaced.
    pub(crate) fn take_back(&mut self, now: u64) -> bool {
        self.catch_up(now);
        self.displaced.take().map(|saved| self.resume(saved, now)).is_some()
    }

    /// A game with moves keeps its own rules, and a position takes the host's.
    pub(crate) fn load(&mut self, mut game: Game, now: u64) -> Result<()> {
        if game.end == 0 && game.rules().is_usual() {
            game.set_rules(self.host_rules.on(game.size()));
        }
        game.mark(Aid::Loaded);
        self.begin(SavedGame::new(game, now)?, now);
        Ok(())
    }

    /// Puts an earlier game back on the board. Other copies of it may have gone further since.
    pub(crate) fn resume(&mut self, saved: SavedGame, now: u64) {
        self.catch_up(now);
        if saved.log.id == self.saved.log.id {
            self.take_up(saved.entry());
        } else {
            self.begin(saved, now);
            self.emit(SessionEvent::NeedsSync);
        }
    }

    /// Puts a game on the board in place of its rules' current one, which goes to the library.
    fn begin(&mut self, saved: SavedGame, now: u64) {
        self.catch_up(now);
        let replaced = self.store.current_id(saved.game.rules());
        let left = self.replace_game(saved, now);
        self.emit(SessionEvent::Start);
        self.catch_up(now);
        self.take_up_unfiled();
        self.commit(now);
        let entry = left.entry();
        // A second press of "New game" or "Play" must not bury the game that the first displaced.
        let is_position =
            left.game.record.start.is_some() && left.game.board() != self.game().board();
        let can_return = entry.was_played() || is_position;
        self.retire(entry);
        let replaced = replaced.filter(|&id| id != left.log.id);
        if let Some(entry) = replaced.and_then(|id| ChunkedSave::read_entry(&self.store, id)) {
            self.retire(entry);
        }
        if can_return {
            self.displaced = Some(left);
        }
        self.displaced.take_if(|displaced| displaced.log.id == self.saved.log.id);
    }

    /// Gives back the game that was on the board.
    pub(super) fn replace_game(&mut self, saved: SavedGame, now: u64) -> SavedGame {
        let rules = saved.game.rules();
        let known_best = if rules == self.game().rules() { self.best } else { 0 };
        self.best = self.share_best(rules, known_best);
        self.chunks = ChunkedSave::default();
        (self.is_current, self.opening) = (false, None);
        self.clock.lap(now);
        std::mem::replace(&mut self.saved, saved)
    }

    /// Takes what was read from storage as this tab's own.
    pub(super) fn adopt(&mut self, mut chunks: ChunkedSave) {
        chunks.seen = chunks.head_checksum().unwrap_or(0);
        (self.chunks, self.is_unsaved) = (chunks, false);
    }

    /// Saves a change and tells of it.
    pub(super) fn commit(&mut self, now: u64) {
        self.saved.log.revision += 1;
        self.saved.log.updated = now;
        self.opening = None;
        self.write();
        self.emit(SessionEvent::Change);
    }

    /// For a change that the player did not make. The game keeps its date, so a deletion since
    /// then still applies.
    pub(super) fn commit_undated(&mut self) {
        self.commit(self.saved.log.updated);
    }

    /// Only ever called once [`Self::catch_up`] has reconciled the game with its stored copy.
    pub(super) fn write(&mut self) {
        // After a failed write, storage may be behind the best score that this tab knows.
        if self.earned() > self.best || self.is_unsaved {
            self.raise_best(0);
        }
        if !self.store.keeps() {
            return;
        }
        let (summary, game) = (self.saved.summary(), &self.saved.game);
        let is_written = self.chunks.write(&self.store, &summary, &game.record, game.end);
        let is_saved = is_written && self.make_current();
        if !is_saved && !self.is_unsaved {
            self.warn(Problem::NotSaved);
        }
        self.is_unsaved = !is_saved;
    }

    /// Once per game: a move never takes the place back from another tab's new game.
    fn make_current(&mut self) -> bool {
        let rules = self.game().rules();
        // Another page with this storage key must not open under this host's rules.
        let last = if self.host_rules.is_empty() { rules } else { Rules::new(rules.size()) };
        self.is_current = self.is_current
            || (self.store.set_last_rules(last)
                && self.store.make_current(rules, self.saved.log.id));
        self.is_current
    }

    fn earned(&self) -> u64 {
        if self.game().aids().allow_best() { self.game().score() } else { 0 }
    }

    /// Brings the best score, here and in storage, up to all that is known and to `at_least`.
    pub(super) fn raise_best(&mut self, at_least: u64) {
        let best = self.share_best(self.game().rules(), self.earned().max(self.best).max(at_least));
        self.needs_paint |= best != self.best;
        self.best = best;
    }

    /// Gives the higher of a score and the stored best, unless that should have been cleared.
    fn share_best(&self, rules: Rules, score: u64) -> u64 {
        let best = self.store.raise_best(rules, score);
        if self.store_cleared_at < self.deletions.cleared_at { score } else { best }
    }

    pub(super) fn emit(&mut self, event: SessionEvent) {
        self.needs_paint |= event == SessionEvent::Change;
        self.events.push((event, self.saved.game.score()));
    }

    pub(crate) fn warn(&mut self, problem: Problem) {
        self.emit(SessionEvent::Problem(problem));
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    pub(crate) fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Whether this game's score is the best one.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn is_best(&self) -> bool {
        self.best > 0 && self.earned() == self.best
    }

    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn is_beginner(&self) -> bool {
        self.best.max(self.game().score()) < FIRST_MERGES_SCORE
    }

    pub(crate) fn best(&self) -> u64 {
        self.best
    }
}
