//! The laws of `merge`, on facts from seeded histories of play on several devices.

use super::facts::{Facts, merge};
use super::reviewed_game::{Mistake, ReviewedGame};
use crate::save::deletions::Deletions;
use crate::save::entry::Entry;
use crate::save::given_up::GivenUp;
use crate::save::summary::{PlayLog, Standing, Summary};
use game2048_engine::verdict::ReasonCounts;
use game2048_engine::{Direction, Game, Seed, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A copy of a game on some device.
#[derive(Clone)]
struct Copy {
    game: Game,
    log: PlayLog,
    given_up: Vec<GivenUp>,
}

impl Copy {
    fn new(id: u64, daily: u64) -> Self {
        let game = Game::with_seed(Size::CLASSIC, Seed::new(id).unwrap());
        Self { game, log: PlayLog { id, daily, ..PlayLog::default() }, given_up: Vec::new() }
    }

    fn play(&mut self, direction: Direction, now: u64) {
        let game = &self.game;
        let (record, cursor, end) = (game.as_record(), &game.cursor(), &game.end());
        let at = now.max(self.log.moved);
        let undone = (cursor < end).then(|| GivenUp::new(&record.line, *cursor, *end, at));
        if self.game.play(direction).is_some() {
            self.log.moved = at + u64::from(undone.is_some());
            self.given_up.extend(undone);
        }
    }

    fn entry(&self) -> Entry {
        let mut record = self.game.as_record().clone();
        record.line.truncate(self.game.end());
        let summary = Summary { log: self.log.clone(), standing: Standing::of(&self.game) };
        Entry { summary, record: Some(record), given_up: self.given_up.clone() }
    }
}

/// Three sets of facts, each with some copies from one history, and some of its deletions.
/// Moves are few and clocks disagree, so that lines often contain each other and dates often tie.
fn three_sets(seed: u64) -> [Facts; 3] {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let mut copies = vec![Copy::new(1, 0), Copy::new(2, 7)];
    let mut deletions = vec![Deletions::default()];
    for step in 0..30 {
        let now = (step / 3 + below(3)) as u64;
        let mut copy = copies[copies.len() - 1 - below(copies.len().min(4))].clone();
        match below(12) {
            0..7 => copy.play([Direction::Left, Direction::Down, Direction::Right][below(3)], now),
            7..10 => _ = copy.game.undo(),
            10 => (copy.log.started, copy.log.is_late) = (now, below(2) == 0),
            _ => {
                let mut next = deletions[deletions.len() - 1].clone();
                next.add([None, Some(1), Some(1), Some(2)][below(4)], now / 2);
                deletions.push(next);
            }
        }
        (copy.log.revision, copy.log.updated) = (copy.log.revision + 1, now);
        copies.push(copy);
    }
    [(); 3].map(|()| {
        let entries = (0..below(6)).map(|_| {
            let entry = copies[below(copies.len())].entry();
            if below(8) > 0 { entry } else { Entry { record: None, given_up: vec![], ..entry } }
        });
        let entries: Vec<Entry> = entries.collect();
        let mut facts = Facts::of(deletions[below(deletions.len())].clone(), entries);
        let mistake = Mistake {
            board: *copies[below(3)].game.board(),
            played: Direction::ALL[below(2)],
            solved: below(3) as u8,
            tried: below(3) as u64,
        };
        facts.reviews.push(ReviewedGame {
            id: 1 + below(2) as u64,
            moves: below(2) as u64,
            accuracy_tenths: below(2) as u64,
            mistakes: vec![mistake],
            faults: (below(2) == 0).then(ReasonCounts::default),
        });
        facts
    })
}

/// The lists are sets, so their order is left out.
fn sorted(mut facts: Facts) -> Facts {
    fn sort<T: std::fmt::Debug>(items: &mut [T]) {
        items.sort_by_cached_key(|item| format!("{item:?}"));
    }
    facts.reviews.iter_mut().for_each(|review| sort(&mut review.mistakes));
    sort(&mut facts.reviews);
    sort(&mut facts.lines);
    sort(&mut facts.given_up);
    sort(&mut facts.first_tries);
    sort(&mut facts.best.scores);
    facts
}

fn joined(a: &Facts, b: &Facts) -> Facts {
    sorted(merge(a.clone(), b.clone()))
}

#[test]
fn order_grouping_and_repetition_do_not_matter() {
    for seed in 0..3000 {
        let [a, b, c] = &three_sets(seed);
        let both = joined(a, b);
        assert_eq!(both, joined(b, a), "order, seed {seed}");
        assert_eq!(joined(&both, c), joined(a, &joined(b, c)), "grouping, seed {seed}");
        assert_eq!(joined(a, a), sorted(a.clone()), "repetition, seed {seed}");
        assert_eq!(joined(&both, b), both, "repetition, seed {seed}");
    }
}

fn played(mut copy: Copy, moves: &[Direction], now: u64) -> Copy {
    moves.iter().for_each(|&direction| copy.play(direction, now));
    copy
}

fn lengths(copies: &[&Copy]) -> Vec<u64> {
    let facts = Facts::of(Deletions::default(), copies.iter().map(|copy| copy.entry()));
    facts.lines.iter().map(|line| line.summary.standing.moves).collect()
}

#[test]
fn a_line_gives_way_only_to_its_continuation_or_to_an_undo() {
    use Direction::{Down, Left, Right, Up};
    let short = played(Copy::new(3, 0), &[Left, Down], 1);
    let long = played(short.clone(), &[Right, Up], 2);
    let parted = played(short.clone(), &[Up], 2);
    let mut branch = long.clone();
    (0..2).for_each(|_| assert!(branch.game.undo()));
    let branch = played(branch, &[Up], 3);
    assert_eq!(lengths(&[&short, &long]), [4]);
    assert_eq!(lengths(&[&long, &parted]), [4, 3]);
    assert_eq!(lengths(&[&long, &branch]), [3]);
    assert_eq!(lengths(&[&played(long, &[Left], 2), &branch]), [5, 3]);
}
