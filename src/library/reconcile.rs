//! The one rule for two copies of a game. Every write of a game, in any store, asks it first.

use super::entry::Entry;

/// A copy of a game, and the earlier lines of it that its player is known to have undone.
#[derive(Clone, Copy)]
pub(crate) struct GameCopy<'a> {
    pub entry: &'a Entry,
    pub undone: &'a [Entry],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Stored,
    Incoming,
    Both,
}

impl<'a> From<&'a Entry> for GameCopy<'a> {
    fn from(entry: &'a Entry) -> Self {
        Self { entry, undone: &[] }
    }
}

impl GameCopy<'_> {
    /// Whether `other` is only an earlier state of this copy, whose moves the player gave up.
    fn has_undone(self, other: &Entry) -> bool {
        self.undone.iter().any(|line| {
            line.summary.family() == other.summary.family()
                && other.revision() <= line.revision()
                && other.is_within(line)
        })
    }
}

#[cfg(test)]
pub(crate) type Rule = fn(&Entry, &Entry) -> Keep;

#[cfg(test)]
thread_local! {
    /// Stands in for the rule, to show that the simulation notices a wrong one.
    pub(crate) static BROKEN_RULE: std::cell::Cell<Option<Rule>> = const { std::cell::Cell::new(None) };
}

/// If one line of moves contains the other, the longer is kept. Otherwise both are, unless the
/// player undid one. A revision only chooses between two copies with the very same moves.
pub(crate) fn reconcile(stored: GameCopy<'_>, incoming: GameCopy<'_>) -> Keep {
    #[cfg(test)]
    if let Some(rule) = BROKEN_RULE.get() {
        return rule(stored.entry, incoming.entry);
    }
    if incoming.has_undone(stored.entry) {
        return Keep::Incoming;
    }
    if stored.has_undone(incoming.entry) {
        return Keep::Stored;
    }
    let (stored, incoming) = (stored.entry, incoming.entry);
    let freshness = |entry: &Entry| (entry.record.is_some(), entry.revision());
    match (stored.is_within(incoming), incoming.is_within(stored)) {
        (true, true) if freshness(incoming) > freshness(stored) => Keep::Incoming,
        (_, true) => Keep::Stored,
        (true, false) => Keep::Incoming,
        (false, false) => Keep::Both,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::summary::{PlayLog, Standing, Summary};
    use crate::{Direction, Direction::*, Game, Seed, Size};

    fn entry(moves: &[Direction], revision: u64) -> Entry {
        let mut game = Game::with_seed(Size::CLASSIC, Seed::new(3).unwrap());
        moves.iter().for_each(|&direction| assert!(game.play(direction).is_some()));
        let log = PlayLog { id: 7, revision, ..PlayLog::default() };
        Entry { summary: Summary { log, standing: Standing::of(&game) }, record: Some(game.record) }
    }

    fn keep(stored: &Entry, incoming: &Entry) -> Keep {
        reconcile(stored.into(), incoming.into())
    }

    #[test]
    fn the_longer_line_wins_whatever_the_revisions() {
        let (short, long) = (entry(&[Left], 99), entry(&[Left, Down, Right], 3));
        assert_eq!(keep(&short, &long), Keep::Incoming);
        assert_eq!(keep(&long, &short), Keep::Stored);
        assert_eq!(keep(&long, &long), Keep::Stored);
    }

    #[test]
    fn lines_that_part_are_both_kept_and_a_fork_always_gets_the_same_id() {
        let (stored, other) = (entry(&[Left, Down], 2), entry(&[Right], 1));
        assert_eq!(keep(&stored, &other), Keep::Both);
        let [first, second] = [other.clone(), other].map(|mut copy| {
            copy.fork();
            copy
        });
        assert!(first.id() != 7 && first == second);
        assert_eq!(first.summary.family(), stored.summary.family());
    }

    #[test]
    fn an_undone_line_gives_way_unless_it_was_played_on() {
        let (undone, branch) = ([entry(&[Left, Down], 3)], entry(&[Left, Right], 4));
        let keep =
            |stored: &Entry| reconcile(stored.into(), GameCopy { entry: &branch, undone: &undone });
        assert_eq!(keep(&entry(&[Left, Down], 2)), Keep::Incoming);
        assert_eq!(keep(&entry(&[Left, Down, Right], 3)), Keep::Both);
    }

    #[test]
    fn a_dropped_replay_comes_back_and_never_erases_one() {
        let whole = entry(&[Left, Down], 2);
        let summary_only = Entry { record: None, ..entry(&[Left, Down], 5) };
        assert_eq!(keep(&summary_only, &whole), Keep::Incoming);
        assert_eq!(keep(&whole, &summary_only), Keep::Stored);
    }
}
