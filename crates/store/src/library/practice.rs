//! The player's reviewed games: keeping them, and bringing their mistakes round again.

use super::lines::Library;
use super::lists::first_by;
use super::review::{Mistake, ReviewedGame, review_name};
use crate::randomness::fresh_seed;
use crate::row::{Row, State, to_lines};
use game2048_engine::Board;
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::replay::Replay;
use game2048_engine::verdict::ReasonCounts;

/// What the coach found in a game. Autoplay makes no mistakes, so they are all the player's.
#[derive(Default)]
pub struct Findings {
    /// The number of moves reviewed.
    pub length: u64,
    pub accuracy: f64,
    /// They count from the record's first move, and rise.
    pub mistakes: Vec<u32>,
    pub faults: ReasonCounts,
}

impl Library {
    /// Reviews of one game that were kept apart are read as one. Gives when the first was made, too.
    fn joined_review(&self, name: &str) -> Option<(ReviewedGame, u64)> {
        let all = self.rows.live(name).filter_map(|row| ReviewedGame::of(row).ok());
        all.reduce(|(mut review, made), (other, others_made)| {
            review.join(&other);
            (review, made.min(others_made))
        })
    }

    pub(crate) fn review(&self, id: u64) -> Option<ReviewedGame> {
        Some(self.joined_review(&review_name(id))?.0)
    }

    fn reviews(&self) -> impl Iterator<Item = (ReviewedGame, u64)> {
        let is_first = |row: &&Row| {
            self.rows.live(&row.name).next().is_some_and(|first| first.text == row.text)
        };
        let rows = self.rows.iter().filter(|row| row.name.starts_with("review:"));
        rows.filter(is_first).filter_map(|row| self.joined_review(&row.name))
    }

    fn review_row(&self, review: &ReviewedGame, made: u64) -> Result<Row> {
        let (name, writer) = (review_name(review.id), fresh_seed()?.get());
        Ok(self
            .rows
            .replacement(&name, (writer, self.now), State::Kept, &|out| review.write(made, out)))
    }

    /// The row that adds a review to what is kept of that game's, unless it adds nothing.
    pub(crate) fn with_review(&self, review: &ReviewedGame, made: u64) -> Result<Option<Row>> {
        let Some((known, made)) = self.joined_review(&review_name(review.id)) else {
            return self.review_row(review, made).map(Some);
        };
        let mut joined = known.clone();
        joined.join(review);
        (joined != known).then(|| self.review_row(&joined, made)).transpose()
    }

    /// Those that wait longest come first, and before them the untried ones of the latest review.
    pub fn open_mistakes(&self) -> Vec<Mistake> {
        let mut open = Vec::new();
        for (review, made) in self.reviews() {
            let mistakes = review.mistakes.into_iter().filter(Mistake::is_open);
            open.extend(mistakes.map(|mistake| ([mistake.tried, !made, review.id], mistake)));
        }
        first_by(open, usize::MAX, |(order, _)| *order)
            .into_iter()
            .map(|(_, mistake)| mistake)
            .collect()
    }

    /// The rows that keep a review.
    pub fn keep_review(&self, id: &str, found: &Findings) -> Result<String> {
        let mut game = Replay::new(Record::decode(&self.record(id)?)?).finish()?;
        let first = game.first_move();
        let mut review = ReviewedGame {
            id: self.find(id)?.summary.log.id,
            moves: first + found.length,
            accuracy_tenths: (found.accuracy.clamp(0.0, 100.0) * 10.0 + 0.5) as u64,
            mistakes: Vec::new(),
            faults: Some(found.faults),
        };
        game.seek(review.moves)?;
        for &index in &found.mistakes {
            game.seek(first + u64::from(index))?;
            let board = *game.board();
            if let Some(outcome) = game.redo() {
                review.mistakes.push(Mistake {
                    board,
                    played: outcome.direction,
                    solved: 0,
                    tried: 0,
                });
            }
        }
        Ok(to_lines(&self.with_review(&review, self.now)?))
    }

    /// The rows that note a try at a mistake. A board that is no kept mistake changes nothing.
    pub fn practise(&self, board: &Board, is_right: bool, midnight: u64) -> Result<String> {
        let mut rows = Vec::new();
        for (mut review, made) in self.reviews() {
            let before = review.clone();
            for mistake in review.mistakes.iter_mut().filter(|mistake| mistake.board == *board) {
                mistake.answer(is_right, self.now, midnight);
            }
            if review != before {
                rows.push(self.review_row(&review, made)?);
            }
        }
        Ok(to_lines(&rows))
    }
}
