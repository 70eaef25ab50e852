//! Tabs on two devices play at random while their storage misbehaves, and no game may be lost.
//! `SIMULATION_SEEDS` sets how many runs the long test has.

mod device;
mod promises;

use crate::save::NewGame;
use crate::test_randomness::reseed;
use device::{Device, Fault};
use game2048_engine::challenge::Challenge;
use game2048_engine::rules::RuleOptions;
use game2048_engine::{Game, Seed, Size};
use promises::Line;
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

/// A backup, and the lines that its device had undone.
type Backup = (String, Vec<(Line, usize)>);

/// Gives the devices at the end, the time, and the steps that led there.
fn play(seed: u64, count: usize) -> ([Device; 2], u64, Vec<String>) {
    reseed(seed);
    let random = &mut Random(Xoshiro256PlusPlus::seed_from_u64(!seed));
    let mut devices = [Device::with_tabs(3), Device::with_tabs(1)];
    let (mut backups, mut steps, mut now) = (Vec::new(), Vec::new(), 20_000 * DAY_MS);
    if seed % 4 < 2 {
        devices[0].open_old_tab(now, random);
    }
    for _ in 0..count {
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
    (devices, now + 10, steps)
}

/// Gives the first promise that was broken.
fn check(seed: u64, count: usize) -> Result<(), String> {
    let (mut devices, now, steps) = play(seed, count);
    let checked = devices.iter_mut().try_for_each(|device| {
        let (games, best) = device.settle(now);
        device.check(&games, &best)
    });
    checked.map_err(|broken| format!("{}\nSeed {seed}: {broken}", steps.join("\n")))
}

/// A run that fails is cut down to its first steps that do.
fn run(seed: u64) -> Result<(), String> {
    check(seed, STEPS).or_else(|_| (1..=STEPS).try_for_each(|count| check(seed, count)))
}

/// Today's game, a friend's, or a friend's on today's tiles.
fn game_with_tries(now: u64, random: &mut Random) -> NewGame {
    let today = now / DAY_MS;
    let seed = match random.below(4) {
        0 => Seed::daily(today),
        1 => Seed::new(1).unwrap(),
        _ => return NewGame { daily: Some(today), ..NewGame::default() },
    };
    let challenge = Challenge::read(&Game::with_seed(Size::CLASSIC, seed).record()).ok();
    NewGame { daily: (seed.get() != 1).then_some(today), challenge, ..NewGame::default() }
}

fn step(
    device: &mut Device,
    random: &mut Random,
    backups: &mut Vec<Backup>,
    has_limits: bool,
) -> &'static str {
    let (name, ()) = match random.below(225) {
        0..60 => ("moves", device.play(1 + random.below(8), random)),
        60..76 => ("undo", device.undo(1 + random.below(4))),
        76..88 => {
            ("new game", device.act(|it, now| it.new_game(&NewGame::default(), now).unwrap()))
        }
        88..92 => (
            "new try",
            device.act(|it, now| it.new_game(&game_with_tries(now, random), now).unwrap()),
        ),
        92..102 => ("take back", device.act(|it, now| _ = it.take_back(now))),
        102..112 => ("resume", device.resume(random)),
        112..120 => {
            let which = random.below(3);
            let rules = if has_limits { LIMITS[which] } else { RuleOptions::default() };
            let size = ["2x4", "3x3", "4x4"][which].parse().ok();
            let wanted = NewGame { size, rules, ..NewGame::default() };
            ("rules", device.act(|it, now| it.switch(wanted, now).unwrap()))
        }
        120..127 => ("export", backups.push((device.export(), device.undone()))),
        127..136 => {
            let backup = random.pick(backups);
            ("import", backup.into_iter().for_each(|(text, undone)| device.import(text, undone)))
        }
        136..141 => ("delete", device.delete(random)),
        141 => ("clear", device.clear()),
        142..154 => ("checkpoint", device.checkpoint()),
        154..166 => ("sync", device.sync()),
        166..174 => ("sleep", device.fault(Fault::Sleep)),
        174..180 => ("tab dies", device.fault(Fault::TabDies)),
        180..186 => ("flush", device.flush_storage()),
        186..189 => ("browser dies", device.fault(Fault::BrowserDies)),
        189..192 => ("storage fills", device.fault(Fault::StorageFills)),
        192..195 => ("database fails", device.fault(Fault::DatabaseFails)),
        195..205 => ("race", device.race(random)),
        205..212 => ("old tab", device.use_old_tab(random)),
        212..216 => {
            ("own game", device.act(|it, now| it.go_back(NewGame::default(), now).unwrap()))
        }
        216..220 => (
            "last try",
            device.act(|it, now| it.go_back(game_with_tries(now, random), now).unwrap()),
        ),
        _ => ("all works again", device.mend()),
    };
    name
}

#[test]
fn no_game_is_lost_doubled_or_brought_back() {
    run_all(100);
}

#[test]
#[ignore = "it is long, so `npm run test:release` runs it"]
fn no_game_is_lost_in_many_more_runs() {
    run_all(std::env::var("SIMULATION_SEEDS").map_or(1000, |text| text.parse().unwrap()));
}

fn run_all(seeds: u64) {
    let with_limits = (1..seeds).step_by(2).map(|at| at + FIRST_WITH_LIMITS).collect();
    let failures = |seeds: Vec<u64>| seeds.into_iter().filter_map(|seed| run(seed).err()).collect();
    let halves = [(0..seeds).step_by(2).collect(), with_limits]
        .map(|seeds| std::thread::spawn(move || failures(seeds)));
    let broken: Vec<String> = halves.map(|half| -> Vec<_> { half.join().unwrap() }).concat();
    assert!(broken.is_empty(), "{}", broken.join("\n\n"));
}

#[test]
fn a_backup_brings_back_a_deleted_line_of_a_game_that_has_two() {
    [87_716, 4_295_000_109, 4_295_040_005, 4_295_055_909]
        .map(run)
        .into_iter()
        .for_each(Result::unwrap);
}

#[test]
fn it_notices_a_game_that_is_lost_doubled_or_brought_back() {
    let (mut devices, now, _) = play(0, STEPS);
    let [device, other] = &mut devices;
    let (games, best) = device.settle(now);
    let mut verdict = |games: &[_]| device.check(games, &best).unwrap_err();
    assert!(verdict(&[]).contains("was lost"));
    assert!(verdict(&[games.clone(), games].concat()).contains("is doubled"));
    let (games, best) = other.settle(now);
    other.clear();
    assert!(other.check(&games, &best).unwrap_err().contains("has come back"));
}
