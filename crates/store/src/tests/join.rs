//! The join's three laws, on rows that are made to collide.

use crate::row::{Row, State};
use crate::rows::{CLEARED, Rows};
use crate::version::Version;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

fn random_rows(random: &mut Xoshiro256PlusPlus) -> Rows {
    let mut below = |limit: u64| random.next_u64() % limit;
    let mut rows = Rows::default();
    for _ in 0..below(8) {
        let (date, body) = (1 + below(4), below(3));
        let version = Version((0..3).map(|writer| [writer, below(3)]).collect());
        let state = [State::Kept, State::Draft, State::Deletion][below(3) as usize];
        rows.join(match below(12) {
            0 => Row::new(CLEARED, date, Version::default(), State::Deletion, &|_| {}),
            id => {
                Row::new(&format!("game:{}", id % 2), date, version, state, &|it| it.number(body))
            }
        });
    }
    rows
}

fn join(one: &Rows, other: &Rows) -> Rows {
    let mut joined = one.clone();
    for row in other.iter() {
        joined.join(row.clone());
    }
    joined
}

fn texts(rows: &Rows) -> Vec<String> {
    let mut texts: Vec<_> = rows.iter().map(|row| row.text.clone()).collect();
    texts.sort();
    texts
}

#[test]
fn order_grouping_and_repetition_do_not_matter() {
    let mut covered = 0;
    for seed in 0..1000 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let [a, b, c] = [(); 3].map(|()| random_rows(random));
        let both = join(&a, &b);
        assert_eq!(texts(&both), texts(&join(&b, &a)), "seed {seed}");
        assert_eq!(texts(&join(&both, &c)), texts(&join(&a, &join(&b, &c))), "seed {seed}");
        assert_eq!(texts(&join(&both, &both)), texts(&both), "seed {seed}");
        covered += a.iter().count() + b.iter().count() - both.iter().count();
    }
    assert!(covered > 1000, "the rows hardly collide");
}
