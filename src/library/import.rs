//! Bringing a backup in. The work comes in small steps, so that a large one freezes no page.

use super::backup::{BackupReader, Item, Line, at_line};
use super::best_scores::BestScores;
use super::database::{Database, DatabaseResult};
use super::entry::{Entry, verified};
use super::placing::{Placed, Source};
use super::reviewed_game::ReviewedGame;
use super::summary::Summary;
use super::transaction::Transaction;
use crate::engine::error::{Error, Result};
use crate::engine::replay::Replay;
use std::collections::VecDeque;

const MOVES_PER_STEP: usize = 100_000;

#[derive(Default)]
pub(crate) struct Import {
    reader: BackupReader,
    lines: VecDeque<Line>,
    /// The game that is being replayed, with its line's number.
    replaying: Option<(usize, Summary, Replay)>,
    /// Checked, and waiting for a transaction that commits.
    checked: Vec<Entry>,
    reviews: Vec<ReviewedGame>,
    best: BestScores,
    /// How many of the games were news to the library.
    stored: usize,
    /// Why each line that was left out could not be read.
    pub skipped: Vec<Error>,
}

impl Import {
    /// Takes the next piece of the text, or with `None` its end.
    pub(crate) fn read(&mut self, piece: Option<&str>) -> Result<()> {
        match piece {
            Some(piece) => self.lines.extend(self.reader.read(piece)?),
            None => self.lines.extend(self.reader.end_line()?),
        }
        Ok(())
    }

    /// Checks one line, or part of a long game. False once all that was read has been checked.
    pub(crate) fn step(&mut self) -> bool {
        if let Some((number, summary, mut replay)) = self.replaying.take() {
            if replay.advance(MOVES_PER_STEP) == Ok(false) {
                self.replaying = Some((number, summary, replay));
            } else {
                match verified(&summary, replay) {
                    Ok(game) => self.checked.push(Entry { summary, record: Some(game.record) }),
                    Err(error) => self.skipped.push(at_line(number, error)),
                }
            }
            return true;
        }
        let Some(line) = self.lines.pop_front() else { return false };
        match line.item() {
            Ok(Item::Best(best)) => self.best.raise_all(&best),
            Ok(Item::Review(review)) => self.reviews.push(review),
            Ok(Item::Game(Entry { summary, record: Some(record) })) => {
                self.replaying = Some((line.number, summary, Replay::new(record)));
            }
            Ok(Item::Game(entry)) => self.checked.push(entry),
            Err(error) if line.is_counted => self.skipped.push(error),
            Err(_) => {}
        }
        true
    }

    /// Lets go of the games that a transaction has now stored, and counts those added or advanced.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn committed(&mut self) -> usize {
        self.checked.clear();
        self.reviews.clear();
        self.stored
    }
}

impl<D: Database> Transaction<'_, D> {
    /// Stores what has been checked so far.
    pub(crate) async fn import(&mut self, import: &mut Import) -> DatabaseResult<(), D> {
        (import.stored, self.has_import) = (0, true);
        for entry in &import.checked {
            self.notes.deletions.restore(entry.id(), self.now);
            let placed = self.place(entry.clone(), Source::Backup).await?;
            import.stored += usize::from(matches!(placed, Placed::Stored(_)));
        }
        if !import.reviews.is_empty() {
            self.change_reviews(|all| import.reviews.iter().for_each(|each| all.add(each))).await?;
        }
        self.notes.best.raise_all(&import.best);
        self.take_in_tab().await
    }
}
