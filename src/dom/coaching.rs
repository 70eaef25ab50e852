//! The table's side of the coach: passing on the player's wishes, and showing the answers.

use super::table::{TableState, now};
use crate::input::Wish;
use crate::{Aid, Board, Direction};

impl TableState {
    /// Any input of the player's stops autoplay.
    pub(super) fn interrupt(&mut self) {
        if self.settings.autoplays && !self.settings.is_readonly {
            self.wish = Some(Wish::Stop);
        }
    }

    pub(super) fn ask(&mut self, wish: Wish) {
        if wish == Wish::Retry {
            self.frame.show_problem("", false);
        }
        if !self.settings.is_strict {
            self.wish = Some(wish);
        }
    }

    /// False if the game has left that board.
    fn accept(&mut self, aid: Aid, board: &Board) -> bool {
        let is_in_time = self.session.accept_help(aid, board, now());
        self.paint_any_change(None);
        is_in_time
    }

    pub(crate) fn take_hint(&mut self, board: &Board, best: Direction, losses: &[i32]) -> bool {
        let is_in_time = self.accept(Aid::Hint, board);
        if is_in_time {
            let said = self.point(best, losses);
            self.frame.voice.say(said);
        }
        is_in_time
    }

    pub(crate) fn autoplay(&mut self, board: &Board, direction: Direction) -> bool {
        self.accept(Aid::Autoplay, board) && self.play(direction)
    }

    /// Gives the words for what it shows.
    pub(crate) fn point(&mut self, best: Direction, losses: &[i32]) -> String {
        self.advised = Some(*self.session.game().board());
        self.frame.advice.show(&self.words, best, losses)
    }

    pub(crate) fn note(&mut self, label: &str, percent: Option<u32>) {
        self.frame.advice.note(&self.words.get(label), percent);
    }

    pub(super) fn drop_stale_advice(&mut self) {
        if self.advised.take_if(|board| board != self.session.game().board()).is_some() {
            self.frame.advice.clear();
            self.frame.advice.note("", None);
        }
    }
}
