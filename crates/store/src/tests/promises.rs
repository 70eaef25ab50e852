//! What one device owes its player. It is kept from the player's actions alone, and shares no
//! decision with the code under test.

use game2048_engine::{Direction, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Moves {
    pub id: u64,
    pub moves: Vec<Direction>,
}

impl Moves {
    pub(super) fn is_within(&self, other: &Self) -> bool {
        self.id == other.id && other.moves.starts_with(&self.moves)
    }
}

/// Where a change is, and so what can take it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// The tab's death does.
    Tab(usize),
    /// A crash does, until `localStorage` reaches the disk.
    Local,
    Safe,
}

#[derive(Clone, Debug)]
pub(super) enum Promise {
    Kept(Moves),
    Deleted(Moves),
    /// No line of this game, which was there when all was cleared.
    Cleared(u64),
    Best(Rules, u64),
}

#[derive(Default)]
pub(super) struct Promises {
    pub all: Vec<(Promise, Place)>,
    /// Lines that the player undid and played another way, each with the number of moves that stayed.
    pub undone: Vec<(Moves, usize)>,
    pub ids: Vec<u64>,
    /// No best score may be above these, once a clearing is safe.
    pub scored: Vec<(Rules, u64)>,
    pub clearing: Option<Place>,
}

impl Promises {
    pub(super) fn add(&mut self, promise: Promise, place: Place) {
        self.all.push((promise, place));
    }

    pub(super) fn undo(&mut self, undone: &Moves, kept: usize) {
        self.undone.push((undone.clone(), kept));
        for (promise, _) in &mut self.all {
            if let Promise::Kept(line) = promise
                && line.is_within(undone)
            {
                line.moves.truncate(kept);
            }
        }
    }

    /// The moves that had been undone go when time runs out.
    pub(super) fn time_out(&mut self, ended: &Moves) {
        let longer = self.all.iter().filter_map(|(promise, _)| match promise {
            Promise::Kept(line) if ended.is_within(line) && ended != line => Some(line.clone()),
            _ => None,
        });
        for line in longer.collect::<Vec<_>>() {
            self.undo(&line, ended.moves.len());
        }
    }

    pub(super) fn deleted_in(&self, place: Place) -> Vec<u64> {
        let id = |(promise, _): &(Promise, Place)| match promise {
            Promise::Deleted(Moves { id, .. }) | Promise::Cleared(id) => Some(*id),
            _ => None,
        };
        self.all.iter().filter(|(_, it)| *it == place).filter_map(id).collect()
    }

    pub(super) fn delete(&mut self, deleted: &Moves) {
        self.all.retain(|(it, _)| !matches!(it, Promise::Kept(line) if line.is_within(deleted)));
    }

    pub(super) fn clear(&mut self, place: Place) {
        self.all = self.ids.iter().map(|&id| (Promise::Cleared(id), place)).collect();
        self.scored.clear();
        self.clearing = Some(place);
    }

    /// The player has asked for a game again, or changed it where its deletion was unknown.
    pub(super) fn revive(&mut self, id: u64) {
        self.all.retain(|(promise, _)| match promise {
            Promise::Deleted(line) => line.id != id,
            Promise::Cleared(other) => *other != id,
            _ => true,
        });
    }

    pub(super) fn make_safe(&mut self, place: Place) {
        let places = self.all.iter_mut().map(|(_, place)| place).chain(&mut self.clearing);
        places.filter(|it| **it == place).for_each(|it| *it = Place::Safe);
    }

    pub(super) fn lose(&mut self, place: Place) {
        self.all.retain(|(_, it)| *it != place);
        self.clearing.take_if(|it| *it == place);
    }

    pub(super) fn check(
        &self,
        games: &[Moves],
        best: &dyn Fn(Rules) -> u64,
        rules: &[Rules],
    ) -> Result<(), String> {
        for (promise, _) in &self.all {
            let fault = match promise {
                Promise::Kept(line) if line.moves.is_empty() => continue,
                Promise::Kept(line) if !games.iter().any(|game| line.is_within(game)) => "was lost",
                Promise::Deleted(line) if games.iter().any(|game| game.is_within(line)) => {
                    "has come back"
                }
                Promise::Cleared(id) if games.iter().any(|game| game.id == *id) => "has come back",
                Promise::Best(rules, score) if best(*rules) < *score => "has fallen",
                _ => continue,
            };
            return Err(format!("{promise:?} {fault}"));
        }
        for (at, game) in games.iter().enumerate() {
            if games.iter().enumerate().any(|(other, longer)| other != at && game.is_within(longer))
            {
                return Err(format!("{game:?} is doubled"));
            }
        }
        for &rules in rules.iter().filter(|_| self.clearing.is_some()) {
            if best(rules) > 0 && !self.scored.iter().any(|it| it.0 == rules && it.1 >= best(rules))
            {
                return Err(format!("the best on {rules} has come back"));
            }
        }
        Ok(())
    }
}
