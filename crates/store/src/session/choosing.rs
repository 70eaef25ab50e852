//! Starting a game or returning to one, and the way back from it.

use super::state::Session;
use crate::entry::{Entry, Rival};
use crate::events::SessionEvent;
use crate::kind::Slot;
use crate::new_game::NewGame;
use crate::play::Play;
use crate::randomness::start_game;
use crate::row::{Row, State};
use crate::values::{self, Occupant, slot_name};
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::{Aid, Game, Rules, Seed, Size};

impl Session {
    pub fn new_game(&mut self, wanted: &NewGame) -> Result<()> {
        self.catch_up();
        let play = self.start(wanted, self.game().rules())?;
        self.begin(play);
        Ok(())
    }

    /// A game with moves keeps its own rules, and a position takes the host's.
    pub fn load(&mut self, mut game: Game) -> Result<()> {
        self.catch_up();
        if game.end() == 0 && game.rules().is_usual() {
            game.set_rules(self.host.rules.on(game.size()));
        }
        game.mark(Aid::Loaded);
        self.begin(Play::new(game, self.time.now)?);
        Ok(())
    }

    /// Follows a change of the host's attributes.
    pub fn switch(&mut self, host: NewGame) -> Result<()> {
        self.catch_up();
        let wanted =
            NewGame { size: host.size.or(Some(self.game().size())), ..host.without_challenge() };
        self.host = host;
        if wanted.fits(self.game()) { Ok(()) } else { self.open_slot(&wanted) }
    }

    /// Returns to the game that was last played as `wanted` says, or starts one. If it asks for
    /// nothing, that is the player's own game.
    pub fn resume(&mut self, mut wanted: NewGame) -> Result<()> {
        self.catch_up();
        if wanted.slot().is_none() && !wanted.names_rules() {
            wanted = NewGame {
                size: Some(self.store.rows.own_rules().size()),
                ..self.host.without_challenge()
            };
        }
        if self.slot_for(&wanted, self.game().rules())? != self.play.slot() {
            self.open_slot(&wanted)?;
        }
        let rival = self.keep_rival(&wanted);
        if rival.is_some() && rival != self.play.log.rival {
            self.play.log.rival = rival;
            self.commit();
        } else if self.play.slot().kind() == "sprint" && self.game().is_over() {
            // Its result has been seen. One that ran out off the board is not over until it is shown.
            self.new_game(&wanted)?;
        }
        Ok(())
    }

    /// Whether the game is of a kind that has taken the place of the player's own.
    pub fn can_go_back(&self) -> bool {
        let is_sprint = self.game().rules().time_limit().is_some();
        self.play.slot().has_tries() || (is_sprint && self.host.rules.time_limit == 0)
    }

    pub fn can_take_back(&self) -> bool {
        self.game().cursor() == 0 && self.latest_row(self.way_back.displaced).is_some()
    }

    /// Returns to the game that this one displaced, and gives the slot back to the game that had it.
    pub fn take_back(&mut self) -> bool {
        self.catch_up();
        let (slot, Occupant { displaced, previous, .. }) = (self.play.slot(), self.way_back);
        let Some(row) = self.latest_row(displaced).cloned() else { return false };
        self.put_in_slot(slot, Occupant { id: previous, ..Occupant::default() });
        self.open_row(&row, Occupant::default())
    }

    /// Puts one of the library's games on the board: the first of these rows.
    pub fn open_listed(&mut self, lines: &str) -> Result<()> {
        self.catch_up();
        let row = Row::decode(lines.split(['\n']).next().unwrap_or_default())?;
        self.store.take(lines);
        let way_back = self.way_back_from(Entry::of(&row)?.summary.slot());
        if self.open_row(&row, way_back) && self.play.log.looked_back > 0 {
            self.play.game.go_to(self.game().end());
            self.play.keep_result();
        }
        self.follow();
        Ok(())
    }

    /// Shows a stored game by the player's choice, and gives it its slot.
    pub(super) fn open_row(&mut self, row: &Row, way_back: Occupant) -> bool {
        let is_other = row.name != self.name();
        if !self.show(row) {
            return false;
        }
        if is_other {
            self.way_back = way_back;
            self.emit(SessionEvent::Start);
        }
        self.wish = None;
        self.take_slot();
        self.emit(SessionEvent::Change);
        self.emit(SessionEvent::NeedsSync);
        true
    }

    /// Puts a game that is not stored yet on the board, by the player's choice.
    fn begin(&mut self, play: Box<Play>) {
        let way_back = self.way_back_from(play.slot());
        let is_same_position = play.game.board() == self.game().board();
        let is_draft = self.state() == State::Draft;
        let own_way_back = self.way_back.displaced;
        self.replace(play, None);
        self.way_back = way_back;
        // A second press of "Play" on a position must not bury the game that the first displaced.
        if is_draft && is_same_position {
            self.way_back.displaced = own_way_back;
        }
        self.emit(SessionEvent::Start);
        self.commit();
        if self.store.keeps() {
            self.emit(SessionEvent::NeedsSync);
        } else {
            self.store.tidy(&self.wanted_names(), self.time.now);
        }
    }

    /// For a game that is about to take the board and this slot. An unplayed game passes its own on.
    fn way_back_from(&self, slot: Slot) -> Occupant {
        let is_worth_it = self.state() == State::Kept || self.game().as_record().start.is_some();
        let displaced = if is_worth_it { self.play.log.id } else { self.way_back.displaced };
        let Occupant { id, previous, .. } = self.store.rows.occupant(&slot_name(slot));
        let is_draft = self.latest_row(id).is_some_and(|row| row.state == State::Draft);
        Occupant {
            id: 0,
            displaced,
            previous: if is_draft && id != displaced { previous } else { id },
        }
    }

    fn rules_for(&self, wanted: &NewGame, current: Rules) -> Result<Rules> {
        let host = self.host.rules;
        if !wanted.names_rules() && host.is_empty() {
            return Ok(current);
        }
        let rules = host.on(wanted.size.unwrap_or(current.size()));
        if wanted.rules == host { Ok(rules) } else { wanted.rules.change(rules) }
    }

    pub(super) fn slot_for(&self, wanted: &NewGame, current: Rules) -> Result<Slot> {
        wanted.slot().map_or_else(|| self.rules_for(wanted, current).map(Slot::Rules), Ok)
    }

    /// A new game. If `wanted` names no rules, it has the `current` ones.
    pub(super) fn start(&mut self, wanted: &NewGame, current: Rules) -> Result<Box<Play>> {
        let game = match self.slot_for(wanted, current)? {
            Slot::Daily(day) => {
                Game::at_start(Record::new(Rules::new(Size::CLASSIC), Seed::daily(day)))
            }
            Slot::Challenge(seed, rules) => start_game(rules, Some(seed))?,
            Slot::Rules(rules) => start_game(rules, wanted.seed.or(self.host.seed))?,
        };
        let mut play = Play::new(game, self.time.now)?;
        play.log.daily = wanted.daily.unwrap_or(0);
        play.log.is_late = !wanted.is_utc_day && (1..self.time.today).contains(&play.log.daily);
        play.log.rival = self.keep_rival(wanted);
        Ok(play)
    }

    fn keep_rival(&mut self, wanted: &NewGame) -> Option<Rival> {
        let challenge = wanted.challenge.as_ref()?;
        self.store.put(values::challenge_row(&challenge.record, self.date_for("")));
        Some(Rival { score: challenge.score, checksum: values::checksum_of(&challenge.record) })
    }
}
