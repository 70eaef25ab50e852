//! A tab of a release before format 3, as far as its writes to `localStorage` go. It hears of
//! nothing, and has no library.

use super::{Memory, Storage};
use crate::randomness::{fresh_seed, start_game};
use crate::save::entry::Entry;
use game2048_engine::envelope::Writer;
use game2048_engine::{Direction, Game, Rules, Size};

pub(super) struct OldTab {
    storage: Memory,
    pub game: Game,
    id: u64,
    revision: u64,
    started: u64,
    updated: u64,
    pub is_saved: bool,
}

impl OldTab {
    pub(super) fn open(storage: &Memory, now: u64) -> Self {
        let (game, id) =
            (start_game(Rules::new(Size::CLASSIC), None).unwrap(), fresh_seed().unwrap().get());
        let storage = storage.clone();
        let mut tab =
            Self { storage, game, id, revision: 0, started: now, updated: now, is_saved: false };
        tab.save(now);
        tab.storage.set("key:current:4x4", &id.to_string());
        tab
    }

    /// Plays the first legal move from that direction on.
    pub(super) fn play(&mut self, first: usize, now: u64) -> bool {
        let undone = self.game.can_redo().then(|| self.entry_text());
        let play = |turn: usize| self.game.play(Direction::ALL[turn % 4]);
        let has_moved = (first..first + 4).find_map(play).is_some();
        if has_moved {
            undone.inspect(|text| {
                _ = self.storage.set(&format!("key:undone:{}", self.revision), text)
            });
            self.save(now);
        }
        has_moved
    }

    pub(super) fn undo(&mut self, now: u64) {
        if self.game.undo() {
            self.save(now);
        }
    }

    pub(super) fn entry(&self) -> Entry {
        Entry::decode(&self.entry_text()).unwrap()
    }

    fn entry_text(&self) -> String {
        format!("{}.{}", self.summary().finish(), self.game.as_record().encode(self.game.end()))
    }

    fn summary(&self) -> Writer {
        let (game, mut writer) = (&self.game, Writer::of_version(1));
        game.rules().write(game.aids().0 | u8::from(game.is_over()) << 5, &mut writer);
        writer.byte(game.board().top_rank());
        writer.numbers(&[game.score(), game.moves(), self.id, self.revision]);
        writer.numbers(&[self.started, self.updated, 0, 0, 0]);
        writer
    }

    fn save(&mut self, now: u64) {
        (self.revision, self.updated) = (self.revision + 1, now);
        let (game, mut writer) = (&self.game, self.summary());
        writer.number(0);
        game.as_record().write_opening(game.end(), &mut writer);
        writer.numbers(&[0, 0]);
        game.as_record().line.write(0..game.end(), &mut writer);
        self.is_saved = self.storage.set(&format!("key:game:{}", self.id), &writer.finish());
    }
}
