//! Tabs on two devices play at random while their storage misbehaves, and no game may be lost.
//! `SIMULATION_SEEDS` sets how many runs there are. In a run of 100,000, the seeds
//! 4294989601 and 4294995445 fail on the limit that `docs/architecture.md` gives.

mod device;
mod promises;

use crate::engine::rules::RuleOptions;
use crate::engine::test_randomness::reseed;
use crate::library::entry::Entry;
use crate::library::reconcile::{BROKEN_RULE, Keep, Rule};
use device::{Device, Fault};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const STEPS: usize = 120;
const DAY_MS: u64 = 86_400_000;
/// From this seed on, games have limits too.
const FIRST_WITH_LIMITS: u64 = 1 << 32;
const LIMITS: [RuleOptions; 3] = [
    RuleOptions { goal: 8, move_limit: 12, time_limit: 0 },
    RuleOptions { goal: 0, move_limit: 0, time_limit: 1 },
    RuleOptions { goal: 0, move_limit: 0, time_limit: 2 },
];

struct Random(Xoshiro256PlusPlus);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len().max(1)))
    }
}

/// Gives the first promise that was broken, with the steps that led there.
fn run(seed: u64) -> Result<(), String> {
    reseed(seed);
    let random = &mut Random(Xoshiro256PlusPlus::seed_from_u64(!seed));
    let mut devices = [Device::with_tabs(3), Device::with_tabs(1)];
    let (mut backups, mut steps, mut now) = (Vec::new(), Vec::new(), 20_000 * DAY_MS);
    for _ in 0..STEPS {
        let gap = if seed >= FIRST_WITH_LIMITS { 50 } else { 10 };
        now += if random.below(100) == 0 { DAY_MS } else { gap };
        let which = usize::from(random.below(5) == 0);
        let device = &mut devices[which];
        let tab = random.below(device.tab_count());
        device.begin_step(tab, now);
        let step = step(device, random, &mut backups, seed >= FIRST_WITH_LIMITS);
        device.end_step(random);
        steps.push(format!("device {which}, tab {tab}: {step}; {}", device.describe()));
    }
    let checked = devices.iter_mut().try_for_each(|device| device.settle_and_check(now + 10));
    checked.map_err(|broken| format!("{}\nSeed {seed}: {broken}", steps.join("\n")))
}

fn step(
    device: &mut Device,
    random: &mut Random,
    backups: &mut Vec<String>,
    has_limits: bool,
) -> &'static str {
    let (name, ()) = match random.below(200) {
        0..60 => ("moves", device.play(1 + random.below(8), random)),
        60..76 => ("undo", device.undo(1 + random.below(4))),
        76..88 => ("new game", device.new_game(false)),
        88..92 => ("daily game", device.new_game(true)),
        92..102 => ("take back", device.take_back()),
        102..112 => ("resume", device.resume(random)),
        112..120 => {
            let which = random.below(3);
            let rules = if has_limits { LIMITS[which] } else { RuleOptions::default() };
            ("rules", device.change_rules(["2x4", "3x3", "4x4"][which], rules))
        }
        120..127 => ("export", backups.push(device.export())),
        127..136 => {
            ("import", random.pick(backups).into_iter().for_each(|text| device.import(text)))
        }
        136..141 => ("delete", device.delete(random)),
        141 => ("clear", device.clear()),
        142..154 => ("checkpoint", device.sync(false)),
        154..166 => ("sync", device.sync(true)),
        166..174 => ("sleep", device.fault(Fault::Sleep)),
        174..180 => ("tab dies", device.fault(Fault::TabDies)),
        180..186 => ("flush", device.flush_storage()),
        186..189 => ("browser dies", device.fault(Fault::BrowserDies)),
        189..192 => ("storage fills", device.fault(Fault::StorageFills)),
        192..195 => ("database fails", device.fault(Fault::DatabaseFails)),
        _ => ("all works again", device.mend()),
    };
    name
}

#[test]
fn no_game_is_lost_doubled_or_brought_back() {
    let seeds = std::env::var("SIMULATION_SEEDS").map_or(100, |text| text.parse().unwrap());
    let with_limits = (1..seeds).step_by(2).map(|at| at + FIRST_WITH_LIMITS).collect();
    let failures = |seeds: Vec<u64>| seeds.into_iter().filter_map(|seed| run(seed).err()).collect();
    let halves = [(0..seeds).step_by(2).collect(), with_limits]
        .map(|seeds| std::thread::spawn(move || failures(seeds)));
    let broken: Vec<String> = halves.map(|half| -> Vec<_> { half.join().unwrap() }).concat();
    assert!(broken.is_empty(), "{}", broken.join("\n\n"));
}

#[test]
fn rare_orders_of_events_break_no_promise() {
    let seeds: [&[u64]; 8] = [
        // A game is deleted in a tab's first exchange after a crash.
        &[4131, 4306, 5194, 5386, 7419],
        // An undone line is sent along with another copy of its game.
        &[5311, 8394, 24786],
        // One line forks twice.
        &[27074],
        // A clearing overtakes a recovery.
        &[25042],
        // A deleted game waits under another id to be taken back.
        &[33817],
        // Time runs out on a game that was deleted.
        &[4294970579, 4294975925, 4294979619, 4294982341, 4294984957, 4294986137],
        // A game takes a new id just after all was cleared.
        &[39506, 4295009435],
        // Two lines part while storage is full.
        &[65786, 4294997351],
    ];
    seeds.concat().into_iter().for_each(|seed| run(seed).unwrap());
}

#[test]
fn it_notices_a_broken_rule() {
    let by_revision = |stored: &Entry, incoming: &Entry| {
        if incoming.revision() > stored.revision() { Keep::Incoming } else { Keep::Stored }
    };
    let rules: [(Rule, _); 2] = [
        (by_revision, "was lost"),
        (
            |stored, incoming| if stored == incoming { Keep::Stored } else { Keep::Both },
            "is doubled",
        ),
    ];
    for (rule, verdict) in rules {
        BROKEN_RULE.set(Some(rule));
        assert!(
            (0..500).any(|seed| run(seed).is_err_and(|broken| broken.contains(verdict))),
            "{verdict}"
        );
    }
}
