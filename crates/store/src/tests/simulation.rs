//! Tabs on two devices play at random while their storage misbehaves, and no game may be lost.
//! `SIMULATION_SEEDS` sets how many runs the long test has.

use super::device::{DAY_MS, Device, Health, Keys, daily};
use super::promises::{Moves, Place, Promise, Promises};
use crate::entry::Entry;
use crate::library::lines::Line;
use crate::row::Row;
use crate::rows::Rows;
use crate::test_randomness::reseed;
use crate::{NewGame, Session, SessionEvent};
use game2048_engine::challenge::Challenge;
use game2048_engine::rules::RuleOptions;
use game2048_engine::{Aid, Board, Game, Rules, Seed, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const STEPS: usize = 120;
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

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1))).cloned()
    }
}

#[derive(Clone)]
struct Backup {
    text: String,
    games: Vec<Moves>,
    undone: Vec<(Moves, usize)>,
    bests: Vec<(Rules, u64)>,
}

/// A device, with what it owes.
struct Player {
    device: Device,
    promises: Promises,
    on_disk: Keys,
    /// A sleeping tab hears no storage event.
    asleep: [bool; 3],
    /// The games that each tab has changed in its memory alone. A deletion cannot know of those changes.
    unshared: [Vec<u64>; 4],
    rules: Vec<Rules>,
}

fn is_game(row: &&Row) -> bool {
    row.name.starts_with("game:")
}

fn timed_out(rows: &Rows) -> Vec<Moves> {
    let ended = |Entry { summary, record }| {
        let record = record.filter(|record| record.is_timed_out)?;
        Some(Moves { id: summary.log.id, moves: record.line.moves })
    };
    rows.iter().filter(is_game).flat_map(Entry::of).filter_map(ended).collect()
}

fn moves_on(session: &Session) -> Moves {
    let game = session.game();
    Moves { id: session.play.log.id, moves: game.as_record().line.moves[..game.end()].to_vec() }
}

impl Player {
    fn new(tabs: usize) -> Self {
        let (promises, on_disk, asleep, unshared, rules) = Default::default();
        // Time passes only where the promises then note whose time has run out.
        let device = Device { call_ms: 0, ..Device::new(tabs) };
        Self { device, promises, on_disk, asleep, unshared, rules }
    }

    fn place(&self, tab: usize) -> Place {
        if self.device.session(tab).store.has_unsaved() { Place::Tab(tab) } else { Place::Local }
    }

    /// Notes what the player did to the game that the tab shows now.
    fn changed(&mut self, tab: usize) {
        let (session, place) = (self.device.session(tab), self.place(tab));
        let (id, rules, earned) =
            (session.play.log.id, session.game().rules(), session.play.earned());
        self.promises.revive(id);
        self.promises.ids.push(id);
        self.promises.scored.push((rules, earned));
        if !self.rules.contains(&rules) {
            self.rules.push(rules);
        }
        if place != Place::Local {
            self.unshared[tab].push(id);
        }
    }

    /// Has the tab catch up as a change would, and gives the line that it then shows.
    fn look(&mut self, tab: usize) -> (Moves, usize, bool) {
        let nowhere = Board::new(Size::CLASSIC, &[0; 16]).unwrap();
        self.device.wait(10);
        self.device.act(tab, |it| it.accept_help(Aid::Hint, &nowhere));
        self.note_time_outs();
        let session = self.device.session(tab);
        (moves_on(session), session.game().cursor(), session.play.has_result())
    }

    fn play(&mut self, tab: usize, count: usize, random: &mut Random) {
        for _ in 0..count {
            let (before, cursor, has_result) = self.look(tab);
            let best = self.device.session(tab).best();
            if !self.device.step(tab, random.below(4)) {
                return;
            }
            if cursor < before.moves.len() && !has_result {
                self.promises.undo(&before, cursor);
            }
            let (session, place) = (self.device.session(tab), self.place(tab));
            self.promises.add(Promise::Kept(moves_on(session)), place);
            if session.best() > best {
                self.promises.add(Promise::Best(session.game().rules(), session.best()), place);
            }
            self.changed(tab);
        }
    }

    /// When time runs out, the moves that were undone go.
    fn note_time_outs(&mut self) {
        for tab in 0..self.device.tabs.len() {
            let session = &mut self.device.tabs[tab].session;
            let has_ended = |(event, _): (_, _)| matches!(event, SessionEvent::Over { .. });
            if !session.events.queue.drain(..).any(has_ended) {
                continue;
            }
            // One call may show a game, end it, and go on to another.
            for ended in timed_out(&session.store.rows) {
                self.promises.time_out(&ended);
                self.unshared[tab].extend(session.store.has_unsaved().then_some(ended.id));
            }
        }
    }

    fn sync(&mut self, tab: usize) {
        if self.device.sync(tab) {
            self.promises.make_safe(Place::Local);
            self.promises.make_safe(Place::Tab(tab));
            self.unshared[tab].clear();
        }
    }

    fn lose_tab(&mut self, tab: usize) {
        // A deletion that no store took has left those games in the other tabs' memory alone.
        let orphans = self.promises.deleted_in(Place::Tab(tab));
        self.unshared.iter_mut().for_each(|ids| ids.extend(&orphans));
        self.promises.lose(Place::Tab(tab));
        self.unshared[tab].clear();
        self.asleep[tab] = false;
    }

    /// Of lines that the tab has just listed.
    fn moves_of(&self, tab: usize, lines: &[Line]) -> Vec<Moves> {
        let library = &self.device.tabs[tab].library;
        let moves =
            |line| Entry::of(library.row_of(line).ok()?).ok()?.record.map(|it| it.line.moves);
        lines
            .iter()
            .filter_map(|line| Some(Moves { id: line.summary.log.id, moves: moves(line)? }))
            .collect()
    }

    fn delete(&mut self, tab: usize, random: &mut Random) {
        let Some(line) = random.pick(&self.device.games(tab)) else { return };
        let Some(deleted) = self.moves_of(tab, std::slice::from_ref(&line)).pop() else { return };
        self.device.change(tab, |library| library.deletion(&line.id).unwrap());
        self.promises.delete(&deleted);
        let knows_all = self.device.database.health != Health::Blocked
            && !self.unshared.concat().contains(&deleted.id);
        if knows_all {
            self.promises.add(Promise::Deleted(deleted), self.place(tab));
        } else if self.place(tab) != Place::Local {
            // An import in another tab cannot know of it, and so cannot undo it.
            self.unshared[tab].push(deleted.id);
        }
    }

    fn export(&mut self, tab: usize) -> Backup {
        let (text, lines) = (self.device.export(tab), self.device.games(tab));
        let games = self.moves_of(tab, &lines);
        let library = self.device.library(tab);
        let mut bests = Vec::from_iter(self.rules.iter().map(|&it| (it, library.rows.best(it))));
        let standings =
            library.rows.iter().filter(is_game).flat_map(Entry::of).map(|it| it.summary.standing);
        bests.extend(standings.map(|standing| (standing.rules, standing.earned())));
        Backup { text, games, undone: self.promises.undone.clone(), bests }
    }

    fn import(&mut self, tab: usize, backup: &Backup) {
        assert_eq!(self.device.import(tab, &backup.text).skipped, []);
        let knows_all =
            self.device.database.health != Health::Blocked && self.unshared.concat().is_empty();
        let is_alone = self.promises.all.iter().all(|(_, place)| !matches!(place, Place::Tab(_)));
        for game in &backup.games {
            self.promises.revive(game.id);
            self.promises.ids.push(game.id);
            self.unshared[tab].push(game.id);
            if knows_all && is_alone {
                self.promises.add(Promise::Kept(game.clone()), Place::Tab(tab));
            }
        }
        let mut undone = std::mem::take(&mut self.promises.undone);
        for it in &backup.undone {
            if !undone.contains(it) {
                undone.push(it.clone());
            }
        }
        // What one undo left may have been undone by another, in any order.
        for (line, kept) in [&undone[..], &undone, &undone].concat() {
            self.promises.undo(&line, kept);
        }
        self.promises.undone = undone;
        for ended in timed_out(&self.device.tabs[tab].library.rows) {
            self.promises.time_out(&ended);
        }
        for &(rules, score) in &backup.bests {
            self.promises.scored.push((rules, score));
            if !self.rules.contains(&rules) {
                self.rules.push(rules);
            }
        }
    }

    fn step(
        &mut self,
        tab: usize,
        random: &mut Random,
        backups: &mut Vec<Backup>,
        has_limits: bool,
    ) -> &'static str {
        let shelf = self.device.local.0.clone();
        self.device.wait(10);
        self.device.act(tab, |_| {});
        self.note_time_outs();
        let (name, ()) = match random.below(220) {
            0..60 => ("moves", self.play(tab, 1 + random.below(8), random)),
            60..76 => (
                "undo",
                for _ in 0..=random.below(4) {
                    if self.device.act(tab, Session::undo) {
                        self.changed(tab);
                    }
                },
            ),
            76..88 => ("new game", self.device.new_game(tab, &NewGame::default())),
            88..92 => {
                ("new try", self.device.new_game(tab, &game_with_tries(self.device.now, random)))
            }
            92..102 => ("take back", _ = self.device.act(tab, Session::take_back)),
            102..112 => (
                "open",
                if let Some(line) = random.pick(&self.device.games(tab)) {
                    let lines = self.device.library(tab).rows_to_open(&line.id).unwrap();
                    self.device.act(tab, |it| it.open_listed(&lines).unwrap());
                },
            ),
            112..120 => {
                let which = random.below(3);
                let rules = if has_limits { LIMITS[which] } else { RuleOptions::default() };
                let wanted = NewGame {
                    size: ["2x4", "3x3", "4x4"][which].parse().ok(),
                    rules,
                    ..NewGame::default()
                };
                ("rules", self.device.act(tab, |it| it.switch(wanted).unwrap()))
            }
            120..127 => ("export", backups.push(self.export(tab))),
            127..136 => {
                ("import", random.pick(backups).into_iter().for_each(|it| self.import(tab, &it)))
            }
            136..143 => ("delete", self.delete(tab, random)),
            143 => {
                self.device.change(tab, |library| library.clearing());
                ("clear", self.promises.clear(self.place(tab)))
            }
            144..160 => ("sync", self.sync(tab)),
            160..166 => {
                self.device.act(tab, |_| {});
                let has_committed =
                    self.device.database.transact(&mut self.device.tabs[tab].session);
                self.play(tab, 2, random);
                (
                    "moves during a sync",
                    if has_committed {
                        self.device.act(tab, Session::end_sync);
                    },
                )
            }
            166..174 => ("sleep or wake", self.asleep[tab] ^= true),
            174..180 => {
                shelf.writes_left.set(Some(random.below(5)));
                self.play(tab, 1, random);
                shelf.writes_left.set(None);
                self.note_time_outs();
                self.lose_tab(tab);
                ("tab dies", self.device.reload(tab))
            }
            180..186 => {
                self.on_disk = self.device.local.snapshot();
                ("flush", self.promises.make_safe(Place::Local))
            }
            186..189 => {
                self.promises.lose(Place::Local);
                (0..3).for_each(|tab| self.lose_tab(tab));
                ("browser dies", self.device.crash(self.on_disk.clone()))
            }
            189..192 => ("storage fills", shelf.is_full.set(true)),
            192..195 => (
                "database fails",
                self.device.database.health = [Health::Full, Health::Blocked][random.below(2)],
            ),
            195..205 => {
                let seen = self.device.local.snapshot();
                for racer in [tab, random.below(self.device.tabs.len())] {
                    shelf.stale.replace(Some(seen.clone()).filter(|_| racer != tab));
                    self.play(racer, 1 + random.below(2), random);
                }
                ("race", _ = shelf.stale.take())
            }
            205..209 => ("own game", self.device.resume(tab, NewGame::default())),
            209..213 => {
                let (wanted, before) = (
                    game_with_tries(self.device.now, random),
                    self.device.session(tab).key().to_owned(),
                );
                let names_rival = wanted.challenge.is_some();
                self.device.resume(tab, wanted);
                (
                    "last try",
                    if names_rival && before != self.device.session(tab).key() {
                        self.changed(tab);
                    },
                )
            }
            _ => ("all works again", self.mend()),
        };
        self.note_time_outs();
        for other in
            (0..self.device.tabs.len()).filter(|&other| other != tab && !self.asleep[other])
        {
            self.device.act(other, Session::follow_other_tabs);
        }
        self.note_time_outs();
        name
    }

    fn mend(&mut self) {
        self.device.local.0.is_full.set(false);
        self.device.database.health = Health::Working;
    }

    /// Lets every tab sync, and gives the games as a new tab lists them.
    fn settle(&mut self) -> (Vec<Line>, Vec<Moves>, usize) {
        self.mend();
        for tab in 0..self.device.tabs.len() {
            self.sync(tab);
            self.note_time_outs();
        }
        let tab = self.device.open(NewGame::default(), "");
        let lines = self.device.games(tab);
        self.note_time_outs();
        let games = self.moves_of(tab, &lines);
        (lines, games, tab)
    }

    fn check(&mut self, games: &[Moves], tab: usize) -> Result<(), String> {
        let rows = &self.device.library(tab).rows;
        self.promises.check(games, &|rules| rows.best(rules), &self.rules)
    }
}

/// Today's game, a friend's, or a friend's on today's tiles.
fn game_with_tries(now: u64, random: &mut Random) -> NewGame {
    let today = now / DAY_MS;
    let seed = match random.below(4) {
        0 => Seed::daily(today),
        1 => Seed::new(1).unwrap(),
        _ => return daily(today),
    };
    let challenge = Challenge::read(&Game::with_seed(Size::CLASSIC, seed).record()).ok();
    NewGame { daily: (seed.get() != 1).then_some(today), challenge, ..NewGame::default() }
}

/// Of the games on one day's or one challenge's tiles, at most one passes for the first try.
fn check_first_tries(lines: &[Line]) -> Result<(), String> {
    let firsts = || {
        lines
            .iter()
            .map(|line| &line.summary)
            .filter(|it| it.slot().has_tries() && !it.log.is_retry)
    };
    for first in firsts() {
        if firsts().any(|other| {
            other.slot() == first.slot()
                && other.log.id != first.log.id
                && other.log.started < first.log.started
        }) {
            return Err(format!("{first:?} passes for a first try"));
        }
    }
    Ok(())
}

/// Gives the players at the end, and the steps that led there. Odd seeds have limits too.
fn play(seed: u64, count: usize) -> ([Player; 2], Vec<String>) {
    reseed(seed);
    let random = &mut Random(Xoshiro256PlusPlus::seed_from_u64(!seed));
    let mut players = [Player::new(3), Player::new(1)];
    let (mut backups, mut steps) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let pause = [DAY_MS, DAY_MS / 100].get(random.below(50)).copied().unwrap_or(0);
        let latest = players.iter().map(|player| player.device.now).max().unwrap_or(0);
        let which = usize::from(random.below(5) == 0);
        let player = &mut players[which];
        player.device.wait(latest - player.device.now + pause);
        let tab = random.below(player.device.tabs.len());
        let step = player.step(tab, random, &mut backups, seed % 2 == 1);
        let shown = |tab: &super::device::Tab| {
            (tab.session.play.log.id % 1000, tab.session.game().cursor(), tab.session.game().end())
        };
        let boards: Vec<_> = player.device.tabs.iter().map(shown).collect();
        steps.push(format!("device {which}, tab {tab}: {step}; {boards:?}"));
    }
    (players, steps)
}

/// Gives the first promise that was broken.
fn check(seed: u64, count: usize) -> Result<(), String> {
    let (mut players, steps) = play(seed, count);
    let checked = players.iter_mut().try_for_each(|player| {
        let (lines, games, tab) = player.settle();
        player.check(&games, tab).and(check_first_tries(&lines))
    });
    checked.map_err(|broken| format!("{}\nSeed {seed}: {broken}", steps.join("\n")))
}

/// A run that fails is cut down to its first steps that do.
fn run(seed: u64) -> Result<(), String> {
    check(seed, STEPS).or_else(|_| (1..=STEPS).try_for_each(|count| check(seed, count)))
}

fn run_all(seeds: u64) {
    let failures =
        move |first| (first..seeds).step_by(2).filter_map(|seed| run(seed).err()).collect();
    let halves = [0, 1].map(|first| std::thread::spawn(move || failures(first)));
    let broken: Vec<String> = halves.map(|half| -> Vec<_> { half.join().unwrap() }).concat();
    assert!(broken.is_empty(), "{}", broken.join("\n\n"));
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

#[test]
fn it_notices_a_game_that_is_lost_doubled_or_brought_back() {
    let ([mut player, _], _) = play(0, STEPS);
    let (_, games, tab) = player.settle();
    assert!(player.check(&[], tab).unwrap_err().contains("was lost"));
    assert!(player.check(&[&games[..], &games].concat(), tab).unwrap_err().contains("is doubled"));
    player.promises.clear(Place::Safe);
    assert!(player.check(&games, tab).unwrap_err().contains("has come back"));
}
#[test]
fn the_runs_that_once_failed() {
    for seed in [
        140, 313, 1835, 2831, 4933, 12_683, 37_031, 48_499, 49_217, 62_685, 64_234, 68_849, 69_001,
        80_533, 90_861, 94_241,
    ] {
        run(seed).unwrap_or_else(|broken| panic!("{broken}"));
    }
}
