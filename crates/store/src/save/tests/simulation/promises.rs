//! What one device owes its player. It is kept from the player's actions alone, and shares no
//! decision with the code under test.

use crate::library::best_scores::BestScores;
use crate::library::listing::RawListedGame;
use crate::save::entry::Entry;
use game2048_engine::record::Record;
use game2048_engine::{Direction, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    id: u64,
    moves: Vec<Direction>,
}

impl Line {
    pub(super) fn of(entry: &Entry) -> Self {
        let moves = entry.record.as_ref().map(|Record { line, .. }| line.moves.clone());
        Self { id: entry.id(), moves: moves.unwrap_or_default() }
    }

    pub(super) fn length(&self) -> usize {
        self.moves.len()
    }

    fn is_within(&self, other: &Self) -> bool {
        self.id == other.id && other.moves.starts_with(&self.moves)
    }
}

/// A crash takes back what `localStorage` was given since it last reached the disk.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Durability {
    InMemory,
    OnDisk,
}

#[derive(Default)]
pub(super) struct Promises {
    lines: Vec<(Line, Durability)>,
    checkpoints: Vec<Line>,
    /// Each with the number of its moves that the player kept.
    pub undone: Vec<(Line, usize)>,
    /// Those that must not come back, each with the date when it was given up.
    given_up: Vec<(Line, usize, u64, Durability)>,
    /// Deleted lines that the player has done nothing to bring back.
    deleted: Vec<Line>,
    /// The same for every game that was there when all was cleared.
    cleared: Vec<u64>,
    ids: Vec<u64>,
    bests: Vec<(Rules, u64, Durability)>,
    /// No best score may be above what was scored or imported since all was last cleared.
    highest: BestScores,
}

impl Promises {
    pub(super) fn saved(&mut self, entry: &Entry, durability: Durability) {
        self.lines.push((Line::of(entry), durability));
    }

    /// A game has one checkpoint, which the next replaces.
    pub(super) fn checkpointed(&mut self, entry: &Entry) {
        self.checkpoints.retain(|line| line.id != entry.id());
        self.checkpoints.push(Line::of(entry));
    }

    pub(super) fn gave_up(&mut self, entry: &Entry, kept: usize, now: u64) {
        self.given_up.push((Line::of(entry), kept, now, Durability::InMemory));
    }

    pub(super) fn saved_best(&mut self, best: &BestScores, durability: Durability) {
        self.bests.extend(best.scores.iter().map(|&(rules, score)| (rules, score, durability)));
    }

    pub(super) fn seen(&mut self, id: u64) {
        self.ids.push(id);
    }

    pub(super) fn scored(&mut self, rules: Rules, score: u64) {
        self.highest.raise(rules, score);
    }

    pub(super) fn undid(&mut self, entry: &Entry, kept: usize) {
        self.undone.push((Line::of(entry), kept));
    }

    pub(super) fn deleted(&mut self, entry: &Entry) {
        let deleted = Line::of(entry);
        self.lines.retain(|(line, _)| !line.is_within(&deleted));
        self.checkpoints.retain(|line| !line.is_within(&deleted));
        self.given_up.retain(|(line, ..)| line.id != deleted.id);
        self.deleted.push(deleted);
    }

    pub(super) fn cleared(&mut self) {
        *self = Self {
            undone: self.undone.clone(),
            cleared: self.ids.clone(),
            ids: self.ids.clone(),
            ..Self::default()
        };
    }

    /// The player has asked for a game again, or played on with it where its deletion was unknown.
    pub(super) fn revived(&mut self, id: u64) {
        self.deleted.retain(|line| line.id != id);
        self.cleared.retain(|&other| other != id);
    }

    /// The player's own move took another game into a deleted line, which is not its return.
    pub(super) fn moved(&mut self, before: &Line, after: &Line) {
        self.deleted.retain(|line| before.is_within(line) || !after.is_within(line));
    }

    pub(super) fn reached_disk(&mut self) {
        self.given_up.iter_mut().for_each(|line| line.3 = Durability::OnDisk);
        self.lines.iter_mut().for_each(|line| line.1 = Durability::OnDisk);
        self.bests.iter_mut().for_each(|best| best.2 = Durability::OnDisk);
    }

    pub(super) fn storage_rolled_back(&mut self) {
        self.given_up.retain(|line| line.3 == Durability::OnDisk);
        self.lines.retain(|line| line.1 == Durability::OnDisk);
        self.bests.retain(|best| best.2 == Durability::OnDisk);
    }

    pub(super) fn check(&self, games: &[Entry], best: &BestScores) -> Result<(), String> {
        for (entry, game) in games.iter().map(|entry| (entry, Line::of(entry))) {
            let was_given_up = |(line, kept, date, _): &(Line, usize, u64, Durability)| {
                game.length() > *kept && game.is_within(line) && entry.summary.log.moved < *date
            };
            if self.given_up.iter().any(was_given_up) {
                return Err(format!("{game:?} was undone, and has come back"));
            }
        }
        let games: Vec<Line> = games.iter().map(Line::of).collect();
        for line in self.lines.iter().map(|(line, _)| line).chain(&self.checkpoints) {
            let mut owed = line.clone();
            while let Some((_, kept)) = self
                .undone
                .iter()
                .find(|(undone, kept)| *kept < owed.moves.len() && owed.is_within(undone))
            {
                owed.moves.truncate(*kept);
            }
            let is_kept = |lines: &[Line]| lines.iter().any(|game| owed.is_within(game));
            let was_cut = owed.moves.len() < line.moves.len();
            if !(owed.moves.is_empty() || is_kept(&games) || (was_cut && !self.is_owed(&owed))) {
                return Err(format!("{owed:?} was lost"));
            }
        }
        for (at, game) in games.iter().enumerate() {
            if games.iter().enumerate().any(|(other, longer)| other != at && game.is_within(longer))
            {
                return Err(format!("{game:?} is doubled"));
            }
            if self.cleared.contains(&game.id)
                || self.deleted.iter().any(|line| game.is_within(line))
            {
                return Err(format!("{game:?} has come back"));
            }
        }
        if let Some((rules, score, _)) =
            self.bests.iter().find(|&&(rules, score, _)| best.of(rules) < score)
        {
            return Err(format!("the best on {rules} has fallen from {score}"));
        }
        match best.scores.iter().find(|&&(rules, score)| score > self.highest.of(rules)) {
            Some((rules, score)) => Err(format!("the best of {score} on {rules} has come back")),
            None => Ok(()),
        }
    }

    /// What is left of an undone line is owed through the line that replaced it, unless that was deleted.
    fn is_owed(&self, start: &Line) -> bool {
        let is_undone = |line: &Line| {
            self.undone
                .iter()
                .any(|(undone, kept)| *kept < line.moves.len() && line.is_within(undone))
        };
        self.lines.iter().any(|(line, _)| start.is_within(line) && !is_undone(line))
    }
}

/// Of the games on one day's or one challenge's tiles, only the first is not marked as a later try.
pub(super) fn check_first_tries(games: &[RawListedGame]) -> Result<(), String> {
    let tiles = |game: &RawListedGame| {
        game.daily.clone().or(game.challenge.as_ref().map(|challenge| challenge.record.clone()))
    };
    for game in games.iter().filter(|game| !game.retry && tiles(game).is_some()) {
        if games.iter().any(|other| tiles(other) == tiles(game) && other.started < game.started) {
            return Err(format!("{game:?} passes for a first try"));
        }
    }
    Ok(())
}
