//! One board's game, and every command that changes it. Each is saved before it returns.

use super::chain::Chain;
use super::clock::Clock;
use super::notice::Notice;
use super::saved::Saved;
use super::shelf::{DAILY, Shelf};
use crate::engine::daily::day_of;
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::format::envelope::crc32;
use crate::{Aid, Board, Direction, ErrorKind, Game, Outcome, Seed, Size, Spawn};

/// What a host asks of a game.
#[derive(Clone, Copy, Default)]
pub(crate) struct NewGame {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    /// Today's game, whatever the size and seed.
    pub is_daily: bool,
}

impl NewGame {
    fn fits(self, game: &Game) -> bool {
        self.size.is_none_or(|size| size == game.size())
            && self.seed.is_none_or(|seed| seed == game.seed())
    }
}

pub(crate) struct Session {
    pub(super) shelf: Shelf,
    pub(super) saved: Saved,
    pub(super) chain: Chain,
    pub(super) best: u64,
    pub(super) clock: Clock,
    /// Whether the store knows this as its size's current game.
    is_current: bool,
    has_warned: bool,
    /// The game that the last new one displaced.
    pub(super) displaced: Option<Saved>,
    /// The last daily game tried, for when there is no store to remember it.
    pub(super) daily_tried: u64,
    /// Each with the score at its moment, oldest first.
    pub notices: Vec<(Notice, u64)>,
}

impl Session {
    /// Resumes the saved game that fits `wanted`, or starts one.
    pub(crate) fn open(shelf: Shelf, wanted: NewGame, now: u64) -> Result<Self> {
        let size = wanted.size.or_else(|| shelf.last_size()).unwrap_or(Size::CLASSIC);
        let mut session = Self {
            shelf,
            saved: Saved::new(Game::new(size)?, now)?,
            chain: Chain::default(),
            best: 0,
            clock: Clock::default(),
            is_current: false,
            has_warned: false,
            displaced: None,
            daily_tried: 0,
            notices: Vec::new(),
        };
        session.open_stored(NewGame { size: Some(size), ..wanted }, now)?;
        Ok(session)
    }

    /// Changes to the game of a size that has the wanted seed: this one, the stored one or a new one.
    pub(crate) fn switch(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        self.catch_up();
        if wanted.fits(self.game()) { Ok(()) } else { self.open_stored(wanted, now) }
    }

    fn open_stored(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        match self.shelf.open(wanted.size.unwrap_or(self.game().size())) {
            Ok(Some((chain, saved))) if wanted.fits(&saved.game) => {
                let left = self.seat(saved, now);
                self.displaced = None;
                self.adopt(chain);
                self.point_here();
                self.tell(Notice::Change);
                self.retire(&left.entry());
                return Ok(());
            }
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::Newer => {
                self.tell(Notice::Problem("newerSave".into()))
            }
            Err(_) => self.tell(Notice::Problem("damagedSave".into())),
        }
        self.new_game(wanted, now)
    }

    pub(crate) fn new_game(&mut self, wanted: NewGame, now: u64) -> Result<()> {
        let size = wanted.size.unwrap_or(self.game().size());
        let day = if wanted.is_daily { day_of(now) } else { 0 };
        let game = match wanted.seed {
            _ if wanted.is_daily => Game::at_start(Record::new(Size::CLASSIC, Seed::daily(day))),
            Some(seed) => Game::with_seed(size, seed),
            None => Game::new(size)?,
        };
        let mut saved = Saved::new(game, now)?;
        saved.log.daily = day;
        if self.has_tried(day) {
            saved.game.mark(Aid::Seed);
        }
        self.begin(saved, now);
        Ok(())
    }

    fn has_tried(&self, day: u64) -> bool {
        day > 0 && (self.daily_tried == day || self.shelf.number(DAILY) == Some(day))
    }

    /// A try begins with its first move. Every one after the first plays a seed that is known.
    fn count_daily_try(&mut self) {
        let day = self.saved.log.daily;
        if self.has_tried(day) {
            self.saved.game.mark(Aid::Seed);
        } else if day > 0 {
            self.daily_tried = day;
            self.shelf.set(DAILY, &format!("{day}"));
        }
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.displaced.is_some() && !self.game().can_undo()
    }

    /// Returns to the game that this one displaced.
    pub(crate) fn take_back(&mut self, now: u64) -> bool {
        self.displaced.take().map(|saved| self.begin(saved, now)).is_some()
    }

    pub(crate) fn load(&mut self, mut game: Game, now: u64) -> Result<()> {
        game.mark(Aid::Loaded);
        self.begin(Saved::new(game, now)?, now);
        Ok(())
    }

    /// Puts a game on the board in place of its size's current one, which goes to the library.
    pub(crate) fn begin(&mut self, saved: Saved, now: u64) {
        self.catch_up();
        let replaced = self.shelf.current_id(saved.game.size());
        let left = self.seat(saved, now);
        self.tell(Notice::Start);
        self.commit(now);
        let entry = left.entry();
        self.retire(&entry);
        if let Some(id) = replaced.filter(|&id| id != left.log.id) {
            self.retire_stored(id);
        }
        // A second press of "New game" must not bury the game that the first one displaced.
        if entry.was_played() {
            self.displaced = Some(left);
        }
        self.displaced.take_if(|displaced| displaced.log.id == self.saved.log.id);
    }

    /// Gives back the game that was on the board.
    fn seat(&mut self, saved: Saved, now: u64) -> Saved {
        let size = saved.game.size();
        let known_best = if size == self.game().size() { self.best } else { 0 };
        self.best = self.shelf.raise_best(size, known_best);
        self.chain = Chain::default();
        self.is_current = false;
        self.clock.lap(now);
        std::mem::replace(&mut self.saved, saved)
    }

    /// Takes a chain that was read from the store as this tab's own.
    pub(super) fn adopt(&mut self, mut chain: Chain) {
        chain.seen = chain.head.as_ref().map_or(0, |head| crc32(head.as_bytes()));
        self.chain = chain;
    }

    pub(crate) fn play(&mut self, direction: Direction, now: u64) -> Option<Outcome> {
        self.make_move(&mut |game| game.play(direction), now)
    }

    /// A move with the tile that appeared in a game played elsewhere.
    pub(crate) fn follow(
        &mut self,
        direction: Direction,
        spawn: Spawn,
        now: u64,
    ) -> Result<Option<Outcome>> {
        let mut refusal = Ok(());
        let mut follow = |game: &mut Game| {
            game.follow(direction, spawn).map_err(|error| refusal = Err(error)).ok()?
        };
        let outcome = self.make_move(&mut follow, now);
        refusal.map(|()| outcome)
    }

    fn make_move(
        &mut self,
        play: &mut dyn FnMut(&mut Game) -> Option<Outcome>,
        now: u64,
    ) -> Option<Outcome> {
        self.catch_up();
        let (top_before, had_begun) = (self.game().board().top_rank(), self.game().end > 0);
        let outcome = play(&mut self.saved.game)?;
        self.chain.cut_at(self.game().cursor - 1);
        if !had_begun {
            self.count_daily_try();
        }
        // The clock starts with the first move.
        let lap = self.clock.lap(now);
        self.saved.log.played += if had_begun { lap } else { 0 };
        self.saved.time_splits(top_before);
        self.tell(Notice::Move { direction: outcome.direction, gain: outcome.gain });
        if outcome.wins {
            self.tell(Notice::Win(self.game().record()));
        }
        if outcome.ends {
            self.tell(Notice::Over(self.game().record()));
        }
        self.commit(now);
        Some(outcome)
    }

    pub(crate) fn undo(&mut self, now: u64) -> bool {
        self.catch_up();
        let undone = self.saved.game.undo();
        if undone {
            self.commit(now);
        }
        undone
    }

    pub(crate) fn redo(&mut self, now: u64) -> Option<Outcome> {
        self.catch_up();
        let outcome = self.saved.game.redo()?;
        self.commit(now);
        Some(outcome)
    }

    pub(crate) fn seek(&mut self, moves: u64, now: u64) -> Result<()> {
        self.catch_up();
        self.saved.game.seek(moves)?;
        self.commit(now);
        Ok(())
    }

    /// Notes the coach's help with a board. False, and no mark, if the game has left that board.
    pub(crate) fn accept_help(&mut self, aid: Aid, board: &Board, now: u64) -> bool {
        self.catch_up();
        let is_in_time = self.game().board() == board;
        if is_in_time && !self.game().aids().has(aid) {
            self.saved.game.mark(aid);
            self.commit(now);
        }
        is_in_time
    }

    /// Saves a change and tells of it.
    pub(super) fn commit(&mut self, now: u64) {
        self.saved.log.revision += 1;
        self.saved.log.updated = now;
        let earned = if self.game().aids().allow_best() { self.game().score() } else { 0 };
        // After a failed write, the store may be behind the best score that this tab knows.
        if earned > self.best || self.has_warned {
            self.best = self.shelf.raise_best(self.game().size(), earned.max(self.best));
        }
        self.write();
        self.tell(Notice::Change);
    }

    pub(super) fn write(&mut self) {
        if !self.shelf.keeps() {
            return;
        }
        if self.chain.write(&self.shelf, &self.saved) {
            self.point_here();
        } else if !std::mem::replace(&mut self.has_warned, true) {
            self.tell(Notice::Problem("notSaved".into()));
        }
    }

    /// Once per game: a move never takes the place back from another tab's new game.
    fn point_here(&mut self) {
        self.is_current =
            self.is_current || self.shelf.make_current(self.game().size(), self.saved.log.id);
    }

    #[inline(never)]
    pub(crate) fn tell(&mut self, notice: Notice) {
        self.notices.push((notice, self.saved.game.score()));
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    /// A number that is new after every change that this session has made or followed.
    pub(crate) fn revision(&self) -> u64 {
        self.saved.log.revision ^ u64::from(self.chain.seen) << 32
    }

    /// The time played, with the thought that has gone into the coming move.
    pub(crate) fn time_played(&self, now: u64) -> u64 {
        let is_running = self.game().end > 0 && !self.game().is_over();
        self.saved.log.played + if is_running { self.clock.since_last_move(now) } else { 0 }
    }

    /// A daily game's day, or 0.
    pub(crate) fn daily(&self) -> u64 {
        self.saved.log.daily
    }

    pub(crate) fn best(&self) -> u64 {
        self.best
    }

    pub(crate) fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.clock.set_visible(is_visible, now);
    }
}
