//! The player's reviewed games: keeping them, and bringing their mistakes round again.

use super::database::{Database, DatabaseResult, Table};
use super::reviewed_game::{Mistake, ReviewedGame};
use super::transaction::Transaction;
use crate::Board;
use crate::engine::replay::Replay;
use crate::engine::verdict::ReasonCounts;

/// A row among the records, as the notes are.
const REVIEWS_KEY: &str = "reviews";

/// What the coach found in a game. Autoplay makes no mistakes, so they are all the player's.
#[derive(Default)]
pub(crate) struct Findings {
    /// The number of moves reviewed.
    pub length: u64,
    pub accuracy: f64,
    /// They count from the record's first move, and rise.
    pub mistakes: Vec<u32>,
    pub faults: ReasonCounts,
}

/// In the order in which they were first reviewed.
#[derive(Default)]
pub(crate) struct Reviews {
    pub games: Vec<ReviewedGame>,
    /// Lines that are damaged or from a newer release. They are written back as they were.
    pub unreadable: Vec<String>,
}

impl Reviews {
    pub(super) fn add(&mut self, reviewed: &ReviewedGame) {
        match self.games.iter_mut().find(|known| known.id == reviewed.id) {
            Some(known) => known.merge(reviewed),
            None => self.games.push(reviewed.clone()),
        }
    }

    /// Those that wait longest come first, and before them the untried ones of the latest review.
    pub(crate) fn open_mistakes(&self) -> Vec<&Mistake> {
        let all = self.games.iter().rev().flat_map(|game| &game.mistakes);
        let mut by_turn = std::collections::BTreeMap::new();
        for (place, mistake) in all.filter(|mistake| mistake.is_open()).enumerate() {
            by_turn.insert((mistake.tried, place as u64), mistake);
        }
        by_turn.into_values().collect()
    }
}

impl<D: Database> Transaction<'_, D> {
    pub(crate) async fn reviews(&self) -> DatabaseResult<Reviews, D> {
        let row = self.database.get(Table::Records, &[REVIEWS_KEY.into()]).await?.pop().flatten();
        let mut reviews = Reviews::default();
        for line in row.unwrap_or_default().lines() {
            match ReviewedGame::decode(line) {
                Ok(game) => reviews.games.push(game),
                Err(_) => reviews.unreadable.push(line.into()),
            }
        }
        Ok(reviews)
    }

    pub(super) async fn change_reviews(
        &self,
        change: impl FnOnce(&mut Reviews),
    ) -> DatabaseResult<(), D> {
        let mut reviews = self.reviews().await?;
        let before = reviews.games.clone();
        change(&mut reviews);
        if reviews.games == before {
            return Ok(());
        }
        let lines = reviews.games.iter().map(ReviewedGame::encode).chain(reviews.unreadable);
        let row: String = lines.map(|line| line + "\n").collect();
        self.database.put(
            Table::Records,
            REVIEWS_KEY,
            Some(row.as_str()).filter(|row| !row.is_empty()),
        )
    }

    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) async fn keep_review(&self, id: &str, found: &Findings) -> DatabaseResult<(), D> {
        let (summary, record) = self.playable(id).await?;
        let mut game = Replay::new(record).finish()?;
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
        self.change_reviews(|reviews| reviews.add(&reviewed)).await
    }

    /// A board that is no kept mistake changes nothing.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) async fn answer(&self, board: &Board, is_right: bool) -> DatabaseResult<(), D> {
        self.change_reviews(|reviews| {
            let all = reviews.games.iter_mut().flat_map(|game| &mut game.mistakes);
            all.filter(|mistake| mistake.board == *board)
                .for_each(|mistake| mistake.answer(is_right, self.now));
        })
        .await
    }
}
