//! The player's reviewed games: keeping them, and bringing their mistakes round again.

use super::database::{Database, DatabaseResult, Table};
use super::facts::Facts;
use super::ranking::first_by;
use super::reviewed_game::{Mistake, ReviewedGame};
use super::transaction::{ReviewsRow, Transaction};
use crate::save::entry::Entry;
use game2048_engine::Board;
use game2048_engine::envelope::damaged;
use game2048_engine::replay::Replay;
use game2048_engine::verdict::ReasonCounts;
use std::cmp::Reverse;

/// A row among the records, as the notes are.
const REVIEWS_KEY: &str = "reviews";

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

impl<D: Database> Transaction<'_, D> {
    /// Brings the reviews into the facts, in the order in which they were first made.
    pub(super) async fn load_reviews(&mut self) -> DatabaseResult<&ReviewsRow, D> {
        if let Some(row) = self.reviews.take() {
            return Ok(self.reviews.insert(row));
        }
        let stored =
            self.database.get(Table::Records, &[REVIEWS_KEY.into()]).await?.pop().flatten();
        let mut unreadable = Vec::new();
        for line in stored.as_deref().unwrap_or_default().lines() {
            match ReviewedGame::decode(line) {
                Ok(game) => self.facts.reviews.push(game),
                Err(_) => unreadable.push(line.into()),
            }
        }
        Ok(self.reviews.insert(ReviewsRow { stored, unreadable }))
    }

    pub(super) fn write_reviews(&mut self) -> DatabaseResult<(), D> {
        let Some(ReviewsRow { stored, unreadable }) = self.reviews.take() else { return Ok(()) };
        let lines = self.facts.reviews.iter().map(ReviewedGame::encode).chain(unreadable);
        let row =
            Some(lines.map(|line| line + "\n").collect::<String>()).filter(|row| !row.is_empty());
        if row == stored {
            Ok(())
        } else {
            self.database.put(Table::Records, REVIEWS_KEY, row.as_deref())
        }
    }

    /// Those that wait longest come first, and before them the untried ones of the latest review.
    pub async fn open_mistakes(&mut self) -> DatabaseResult<Vec<&Mistake>, D> {
        self.load_reviews().await?;
        let all = self.facts.reviews.iter().rev().flat_map(|game| &game.mistakes);
        let open = all.filter(|mistake| mistake.is_open()).collect();
        Ok(first_by(open, usize::MAX, &|mistake| (Reverse(0), mistake.tried, 0, 0)))
    }

    pub async fn keep_review(&mut self, id: &str, found: &Findings) -> DatabaseResult<(), D> {
        let Entry { summary, record, .. } = self.playable(id).await?;
        let mut game = Replay::new(record.ok_or_else(damaged)?).finish()?;
        let first = game.first_move();
        let mut reviewed = ReviewedGame {
            id: summary.log.id,
            moves: first + found.length,
            accuracy_tenths: (found.accuracy.clamp(0.0, 100.0) * 10.0).round() as u64,
            mistakes: Vec::new(),
            faults: Some(found.faults),
        };
        game.seek(reviewed.moves)?;
        for &index in &found.mistakes {
            game.seek(first + u64::from(index))?;
            let board = *game.board();
            let played = game.redo().map(|outcome| outcome.direction);
            reviewed.mistakes.extend(played.map(|played| Mistake {
                board,
                played,
                solved: 0,
                tried: 0,
            }));
        }
        let deletions = self.facts.deletions.clone();
        self.add(Facts { reviews: vec![reviewed], deletions, ..Facts::default() }).await.map(drop)
    }

    /// A board that is no kept mistake changes nothing.
    pub async fn practise(&mut self, board: &Board, is_right: bool) -> DatabaseResult<(), D> {
        self.load_reviews().await?;
        let all = self.facts.reviews.iter_mut().flat_map(|game| &mut game.mistakes);
        let tried = all.filter(|mistake| mistake.board == *board);
        tried.for_each(|mistake| mistake.answer(is_right, self.tab.now));
        Ok(())
    }
}
