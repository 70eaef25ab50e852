//! All that is known of a player's games, and the one function that joins two such sets. It is
//! commutative, associative and idempotent, so it does not matter in what order, or how often,
//! tabs, crashes and backups bring their copies.

use super::best_scores::BestScores;
use super::reviewed_game::ReviewedGame;
use crate::save::deletions::Deletions;
use crate::save::entry::Entry;
use crate::save::given_up::{GivenUp, hash_of};
use crate::save::kind::Slot;
use crate::save::summary::Summary;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts {
    /// The lines of moves that were played. A game has several only if it was played two ways.
    pub lines: Vec<Entry>,
    /// Each with its game's id.
    pub given_up: Vec<(u64, GivenUp)>,
    pub reviews: Vec<ReviewedGame>,
    /// These two outlive the games that made them.
    pub best: BestScores,
    pub first_tries: Vec<Try>,
    /// Those that the rest of the facts have been through.
    pub deletions: Deletions,
}

/// A try at a daily game or a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    pub slot: Slot,
    pub started: u64,
    pub is_late: bool,
}

pub(crate) fn merge(mut a: Facts, mut b: Facts) -> Facts {
    a.hear(&b.deletions);
    b.hear(&a.deletions);
    a.best.raise_all(&b.best);
    b.first_tries.into_iter().for_each(|each| add(&mut a.first_tries, each, Try::replaces));
    b.given_up.into_iter().for_each(|each| add(&mut a.given_up, each, PartialEq::eq));
    b.lines.into_iter().for_each(|each| add(&mut a.lines, each, replaces));
    a.lines.retain(|line| !is_given_up(line, &a.given_up));
    for review in b.reviews {
        match a.reviews.iter_mut().find(|known| known.id == review.id) {
            Some(known) => known.join(&review),
            None => a.reviews.push(review),
        }
    }
    a
}

/// Adds a fact to a set in which none replaces another.
fn add<T>(set: &mut Vec<T>, fact: T, replaces: fn(&T, &T) -> bool) {
    if !set.iter().any(|known| replaces(known, &fact)) {
        set.retain(|known| !replaces(&fact, known));
        set.push(fact);
    }
}

/// A line replaces an earlier one that it goes on from. Of two with the same moves, the one that
/// changed last is kept.
fn replaces(line: &Entry, other: &Entry) -> bool {
    let order = |entry: &Entry| {
        let (log, length) =
            (&entry.summary.log, entry.record.as_ref().map(|it| it.line.moves.len()));
        (length, log.moved, log.revision, log.updated)
    };
    let is_later =
        || order(line).cmp(&order(other)).then_with(|| line.encode().cmp(&other.encode()));
    line == other
        || (has_moves_of(line, other)
            && line.summary.log.moved >= other.summary.log.moved
            && is_later().is_gt())
}

/// Whether `line` has every move of `other`.
pub(super) fn has_moves_of(line: &Entry, other: &Entry) -> bool {
    line.id() == other.id()
        && match (&line.record, &other.record) {
            (Some(line), Some(other)) => line.shared_moves(other) == Some(other.line.moves.len()),
            (None, None) => stand_alike(line, other),
            _ => false,
        }
}

/// All that can be compared where the moves are gone.
pub(super) fn stand_alike(one: &Entry, other: &Entry) -> bool {
    let (one, other) = (one.summary.standing, other.summary.standing);
    (one.moves, one.score) == (other.moves, other.score)
}

fn is_given_up(entry: &Entry, given_up: &[(u64, GivenUp)]) -> bool {
    let is_later =
        |(id, moves): &&(u64, GivenUp)| *id == entry.id() && moves.at >= entry.summary.log.moved;
    let mut later = given_up.iter().filter(is_later).peekable();
    let Some(record) = entry.record.as_ref().filter(|_| later.peek().is_some()) else {
        return false;
    };
    let hash = hash_of(&record.line, record.line.moves.len());
    later.any(|(_, moves)| moves.holds(hash))
}

impl Try {
    fn replaces(&self, other: &Self) -> bool {
        self.slot == other.slot && (self.started, self.is_late) <= (other.started, other.is_late)
    }
}

impl Facts {
    /// Of one who knows these deletions, and these copies of games.
    pub(crate) fn of(deletions: Deletions, entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut facts = Self::default();
        for mut entry in entries.into_iter().filter(Entry::was_played) {
            facts.take_note_of(&entry.summary);
            let id = entry.id();
            let given_up = entry.given_up.drain(..).map(|moves| (id, moves)).collect();
            facts = merge(facts, Self { lines: vec![entry], given_up, ..Self::default() });
        }
        Self { deletions, ..facts }
    }

    /// Keeps what must outlive a game.
    pub(super) fn take_note_of(&mut self, summary: &Summary) {
        let Summary { log, standing } = summary;
        self.best.raise(standing.rules, standing.earned());
        let first = Try { slot: summary.slot(), started: log.started, is_late: log.is_late };
        if first.slot.has_tries() {
            add(&mut self.first_tries, first, Try::replaces);
        }
    }

    /// Drops what has been deleted since these facts last heard.
    fn hear(&mut self, deletions: &Deletions) {
        let heard = self.deletions.latest;
        if deletions.latest <= heard {
            return;
        }
        if deletions.cleared > heard {
            (self.best, self.first_tries) = Default::default();
        }
        self.lines.retain(|line| !deletions.removes(line.id(), line.summary.log.moved, heard));
        self.given_up.retain(|(id, moves)| !deletions.removes(*id, moves.at, heard));
        self.reviews.retain(|review| !deletions.removes(review.id, 0, heard));
        self.deletions = deletions.clone();
    }

    /// Whether the same tiles were tried before this game began.
    pub(super) fn is_retry(&self, summary: &Summary) -> bool {
        let slot = summary.slot();
        let is_earlier = |first: &Try| first.slot == slot && first.started < summary.log.started;
        slot.has_tries() && self.first_tries.iter().any(is_earlier)
    }

    pub(super) fn given_up_in(&self, id: u64) -> Vec<GivenUp> {
        self.given_up.iter().filter(|each| each.0 == id).map(|(_, moves)| moves.clone()).collect()
    }

    pub(super) fn lines_of(&self, id: u64) -> impl Iterator<Item = &Entry> {
        self.lines.iter().filter(move |line| line.id() == id)
    }
}
