//! Reading all that an earlier format, or the original 2048, left on a device. Nothing is removed
//! until the database has committed the rows.

use super::entry::{GivenUp, OldEntry};
use super::journal::{game_in, read_head};
use super::keys::head_keys;
use crate::entry::{Entry, Log, Rival, Standing, Summary};
use crate::kind::Slot;
use crate::library::review::{ReviewedGame, review_name};
use crate::row::{Row, State, to_lines};
use crate::storage::Storage;
use crate::values::{self, LARGEST, Occupant, Try, checksum_of};
use crate::version::Version;
use game2048_engine::challenge::Challenge;
use game2048_engine::daily::day_of;
use game2048_engine::digits::whole_number;
use game2048_engine::envelope::{Reader, damaged};
use game2048_engine::error::Result;
use game2048_engine::record::Record;
use game2048_engine::text::read_original_save;
use game2048_engine::{Aid, Aids, Game, Rules, Seed, Size};

/// What the earlier database holds, apart from its games.
#[derive(Default)]
pub struct OldDatabase {
    pub notes: String,
    pub reviews: String,
    pub checkpoints: Vec<String>,
}

/// What had been deleted, by date.
#[derive(Default)]
struct Deletions {
    latest: u64,
    cleared: u64,
    /// Each game's id, an unused number, and the date.
    games: Vec<[u64; 3]>,
}

impl Deletions {
    fn read(reader: &mut Reader) -> Result<Self> {
        let [latest, cleared] = reader.numbers()?;
        Ok(Self { latest, cleared, games: reader.list(Reader::numbers)? })
    }

    /// A copy lives on if it was played since its deletion. It does too if its holder had `heard` of
    /// that deletion, since the player must then have imported the game again.
    fn removes(&self, log: &Log, heard: u64) -> bool {
        let applies = |at: u64| at > heard && at >= log.moved;
        applies(self.cleared) || self.games.iter().any(|&[id, _, at]| id == log.id && applies(at))
    }
}

#[derive(Default)]
pub struct Migration {
    rows: Vec<Row>,
    /// The copies from `localStorage` and the checkpoints.
    loose: Vec<OldEntry>,
    /// The copies that had been deleted or undone.
    dropped: Vec<OldEntry>,
    /// Each with its game's id.
    given_up: Vec<(u64, GivenUp)>,
    /// Each slot's game by `localStorage`, and the date of its latest copy.
    slots: Vec<(Slot, u64, u64)>,
    /// Formats 1 and 2 kept these apart from the games that answer them.
    challenges: Vec<Challenge>,
    /// The date of the latest game.
    latest: u64,
    /// How many games could not be read.
    pub damaged: usize,
}

impl Migration {
    /// Reads all but the database's games, which [`Self::add_game`] then takes one at a time.
    pub fn new(local: &dyn Storage, database: &OldDatabase) -> Self {
        let mut migration = Self::default();
        let records = local.get("challenge").unwrap_or_default();
        migration.challenges =
            records.split([' ']).filter_map(|text| Challenge::read(text).ok()).collect();
        let known = local
            .get("deleted")
            .and_then(|text| Deletions::read(&mut Reader::open(&text).ok()?).ok());
        let known = known.unwrap_or_default();
        let heard = known.latest;
        let deletions = match migration.read_notes(&database.notes) {
            Ok(deletions) if deletions.latest >= heard => deletions,
            _ => known,
        };
        // A crash may have taken `localStorage` back to before a clearing.
        if deletions.cleared <= heard {
            migration.read_bests(local);
        }
        migration.read_journal(local, &deletions, heard);
        for text in &database.checkpoints {
            migration.read_checkpoint(text, &deletions);
        }
        migration.read_reviews(&database.reviews);
        migration
    }

    /// Rows whose date is unknown have the earliest, so that any clearing or later play wins.
    fn read_notes(&mut self, text: &str) -> Result<Deletions> {
        let reader = &mut Reader::open(text)?;
        for (rules, score) in
            reader.list(|reader| Ok((Rules::read(reader)?.0, reader.number()?)))?
        {
            self.rows.push(values::best_row(rules, score, 1));
        }
        self.add_last_day(reader.number()?);
        let deletions = Deletions::read(reader)?;
        for _ in 0..reader.number()? {
            let (slot, started, is_late) = if reader.version() < 3 {
                let [day, started] = reader.numbers()?;
                (Slot::Daily(day), started, day < day_of(started))
            } else {
                (
                    Slot::parse(&reader.text()?).ok_or_else(damaged)?,
                    reader.number()?,
                    reader.number()? > 0,
                )
            };
            self.rows.push(values::try_row(slot, Try { id: 0, started, is_late }, 1));
        }
        Ok(deletions)
    }

    /// The last day that was tried. Any try that is known better comes before this one.
    fn add_last_day(&mut self, day: u64) {
        if (1..=LARGEST).contains(&day) {
            self.rows.push(values::try_row(
                Slot::Daily(day),
                Try { id: 0, started: LARGEST, is_late: true },
                1,
            ));
        }
    }

    fn read_bests(&mut self, local: &dyn Storage) {
        let number = |key: &str| whole_number(&local.get(key)?).filter(|&number| number <= LARGEST);
        for name in local.keys_after("best:") {
            if let (Ok(rules), Some(score)) = (name.parse(), number(&format!("best:{name}"))) {
                self.rows.push(values::best_row(rules, score, 1));
            }
        }
        self.add_last_day(number("daily").unwrap_or(0));
    }

    fn read_journal(&mut self, local: &dyn Storage, deletions: &Deletions, heard: u64) {
        for key in head_keys(local) {
            match read_head(local, &key) {
                Ok(old) if deletions.removes(old.log(), heard) => self.dropped.push(old),
                Ok(old) => self.loose.push(old),
                Err(_) => self.damaged += 1,
            }
        }
        for name in local.keys_after("undone:") {
            let undone =
                local.get(&format!("undone:{name}")).and_then(|text| OldEntry::decode(&text).ok());
            let Some(OldEntry { entry: Entry { summary, record: Some(record) }, revision, .. }) =
                undone
            else {
                continue;
            };
            let is_later =
                |old: &&mut OldEntry| old.log().id == summary.log.id && old.revision > revision;
            if let Some(head) = self.loose.iter_mut().find(is_later) {
                let (log, at) = (&mut head.entry.summary.log, summary.log.moved);
                log.moved = log.moved.max(at + 1);
                head.given_up.push(GivenUp { at, kept: 0, tail: record.line });
            }
        }
        for name in [local.keys_after("slot:"), local.keys_after("current:")].concat() {
            if let (Some(slot), Some(id)) = (Slot::parse(&name), game_in(local, &name)) {
                self.slots.push((slot, id, 0));
            }
        }
    }

    /// A checkpoint is an envelope, and then the game that was on a board.
    fn read_checkpoint(&mut self, text: &str, deletions: &Deletions) {
        let mut lines = text.split(['\n']);
        let heard =
            Reader::open(lines.next().unwrap_or_default()).and_then(|mut reader| reader.number());
        if let (Ok(heard), Some(Ok(old))) = (heard, lines.next().map(OldEntry::decode))
            && !deletions.removes(old.log(), heard)
        {
            // After a crash, its slot may have an older game or none.
            self.slots.push((old.entry.summary.slot(), old.log().id, 0));
            self.loose.push(old);
        }
    }

    fn read_reviews(&mut self, lines: &str) {
        for (made, line) in (0..).zip(lines.lines()) {
            let Ok(review) = ReviewedGame::decode(line) else { continue };
            let (name, version) = (review_name(review.id), Version::of(checksum_of(line) + 1, 1));
            self.rows
                .push(Row::new(&name, 1, version, State::Kept, &|out| review.write(made, out)));
        }
    }

    /// Takes a game's two texts in the database. Its card has the summary of each listed line. From
    /// version 3 its record row has an entry for each line, and before that the one record alone.
    pub fn add_game(&mut self, card: &str, row: &str) {
        let entries = row.lines().filter(|text| text.contains(['.']));
        let mut lines: Vec<OldEntry> =
            entries.filter_map(|text| OldEntry::decode(text).ok()).collect();
        let mut record = Record::decode(row).ok();
        for word in card.split([' ']) {
            let summary = word.rsplit([':']).next().unwrap_or_default();
            let Ok(mut old) = OldEntry::decode(summary) else { continue };
            if let Some(record) = record.take() {
                old.set_record(record);
            }
            if !lines.iter().any(|line| line.log() == old.log()) {
                lines.push(old);
            }
        }
        self.damaged += usize::from(lines.is_empty());
        for old in lines {
            let is_loose = |other: &OldEntry| other.log().id == old.log().id;
            if self.loose.iter().any(is_loose) {
                self.loose.push(old);
            } else {
                self.add(old);
            }
        }
    }

    fn add(&mut self, mut old: OldEntry) {
        let Entry { summary, record } = &mut old.entry;
        let answers =
            |challenge: &&Challenge| record.as_ref().is_some_and(|it| challenge.has_tiles_of(it));
        if summary.log.rival.is_none()
            && summary.standing.aids.has(Aid::Seed)
            && let Some(Challenge { record, score, .. }) = self.challenges.iter().find(answers)
        {
            summary.log.rival = Some(Rival { score: *score, checksum: checksum_of(record) });
            old.rival_record = Some(record.clone());
            old.revision += 1;
        }
        let (id, date) = (summary.log.id, summary.log.updated.max(1));
        self.latest = self.latest.max(date);
        for (slot, _, latest) in self.slots.iter_mut().filter(|slot| slot.1 == id) {
            *latest = date.max(*latest);
            // Formats 1 and 2 had every kind of game in the slot of its rules.
            if summary.slot() != *slot {
                self.rows.push(values::slot_row(
                    summary.slot(),
                    Occupant { id, ..Occupant::default() },
                    date,
                ));
            }
        }
        if record.as_ref().is_none_or(|it| summary.state(it.line.moves.len()) == State::Kept) {
            self.rows.extend(summary.value_rows(date));
            // Where `localStorage` has lost a slot, it goes to the latest game that is unfinished.
            if !summary.standing.is_over
                && record.is_some()
                && !self.slots.iter().any(|it| it.0 == summary.slot())
            {
                self.rows.push(values::slot_row(
                    summary.slot(),
                    Occupant { id, ..Occupant::default() },
                    date,
                ));
            }
        }
        self.rows.extend(old.into_rows());
    }

    /// Takes the game and the best score of the original 2048. Its keys are only ever read.
    pub fn add_original(&mut self, game: &str, best: &str, now: u64) {
        // So early a date takes nothing from a game that has been played or cleared here.
        const DATE: u64 = 2;
        if let Some(score) = whole_number(best).filter(|&score| score <= LARGEST) {
            self.rows.push(values::best_row(Rules::new(Size::CLASSIC), score, DATE));
        }
        // Other games use that key's name too, so a text that is no 2048 save is no fault.
        let Some(mut record) = read_original_save(game) else { return };
        let id = checksum_of(game) + 1;
        (record.aids, record.seed) = (Aids::default(), Seed::from_low_bits(id));
        let standing = Standing::of(&Game::at_start(record.clone()));
        let log = Log { id, started: now, moved: now, updated: now, ..Log::default() };
        let entry = Entry { summary: Summary { log, standing }, record: Some(record) };
        let (slot, version) = (entry.summary.slot(), Version::of(id, 1));
        self.rows.extend(entry.summary.value_rows(DATE));
        self.rows.extend([
            values::slot_row(slot, Occupant { id, ..Occupant::default() }, DATE),
            values::last_row(slot, standing.rules, DATE),
            Row::new(&values::game_name(id), DATE, version, entry.summary.state(0), &|out| {
                entry.write(out)
            }),
        ]);
    }

    /// A crash may leave a dropped copy without the keys that tell of its end.
    fn cover_dropped(&mut self) {
        for mut old in std::mem::take(&mut self.dropped) {
            old.revision += 1;
            let Some(Row { name, date, version, .. }) = old.into_rows().pop() else { continue };
            let deletion = Row::new(&name, date, version, State::Deletion, &|_| {});
            if !self.rows.iter().any(|kept| deletion.covers(kept)) {
                self.rows.push(deletion);
            }
        }
    }

    /// Gives the rows, a line each.
    pub fn finish(&mut self, local: &dyn Storage) -> String {
        let loose = std::mem::take(&mut self.loose);
        for old in &loose {
            self.given_up.extend(old.given_up.iter().map(|moves| (old.log().id, moves.clone())));
        }
        for old in loose {
            let Log { id, moved, .. } = *old.log();
            let holds = |record: &Record| {
                self.given_up.iter().any(|it| it.0 == id && it.1.holds(&record.line, moved))
            };
            if old.entry.record.as_ref().is_some_and(holds) {
                self.dropped.push(old);
            } else {
                self.add(old);
            }
        }
        self.cover_dropped();
        for &(slot, id, date) in self.slots.iter().filter(|slot| slot.2 > 0) {
            self.rows.push(values::slot_row(slot, Occupant { id, ..Occupant::default() }, date));
        }
        let own = local.get("size").and_then(|text| text.parse::<Rules>().ok());
        let last = local.get("last").and_then(|text| Slot::parse(&text)).or(own.map(Slot::Rules));
        if let Some(last) = last {
            let own = own.unwrap_or(Rules::new(Size::CLASSIC));
            let own = if own.time_limit().is_some() { Rules::new(own.size()) } else { own };
            self.rows.push(values::last_row(last, own, self.latest.max(2)));
        }
        to_lines(&self.rows)
    }
}
