//! The library's rows, and the lines of play that they list.

use super::review::review_name;
use crate::entry::{Entry, Summary, hides};
use crate::randomness::fresh_seed;
use crate::row::{Row, State, to_lines};
use crate::rows::{BUCKETS, CLEARED, Rows, bucket_of};
use crate::values::{challenge_name, checksum_of, game_name, try_row};
use crate::version::Version;
use game2048_engine::envelope::damaged;
use game2048_engine::error::Result;
use game2048_engine::{Aid, error_enum};
use std::borrow::Cow;

error_enum! {
    /// What the library cannot give.
    LibraryError {
        NoSuchGame => Invalid, "no-such-game", "That game is no longer among your saved games.";
        NoReplay => Invalid, "no-replay", "This game's moves were dropped to make room.";
    }
}

/// A game in a list. One that was played two ways is listed once for each line.
#[derive(Clone, Debug)]
pub struct Line {
    /// The game's id. Where it has several lines, a suffix tells them apart.
    pub id: String,
    pub summary: Summary,
    pub has_replay: bool,
    pub(crate) key: String,
}

impl Line {
    fn is_of(&self, name: &str) -> bool {
        self.key.strip_prefix(name).is_some_and(|ending| ending.starts_with(':'))
    }
}

#[derive(Default)]
pub struct Library {
    pub(crate) rows: Rows,
    /// In the same buckets as their rows. Reading every summary for each list would be slow.
    games: Vec<Vec<Line>>,
    /// The stored texts that cannot be read.
    pub(crate) damaged: Vec<String>,
    /// The key of the row on the board.
    pub current: String,
    pub now: u64,
}

impl Library {
    /// Takes in rows as [`to_lines`] wrote them.
    pub fn take(&mut self, lines: &str) {
        for line in lines.split_terminator(['\n']) {
            match Row::decode(line) {
                Ok(row) => self.join(row),
                Err(_) if self.damaged.iter().any(|known| known == line) => {}
                Err(_) => self.damaged.push(line.into()),
            }
        }
    }

    pub(crate) fn join(&mut self, row: Row) {
        if self.rows.find(&row.key()).is_some() {
            return;
        }
        let (name, cleared) = (row.name.clone(), self.rows.cleared());
        let covered = self.rows.join(row);
        if self.rows.cleared() > cleared {
            self.damaged.clear();
            for row in covered {
                self.relist(&row.name);
            }
        }
        self.relist(&name);
    }

    /// Lists each of a game's lines that no other hides.
    fn relist(&mut self, name: &str) {
        if !name.starts_with("game:") {
            return;
        }
        let kept = Vec::from_iter(self.rows.named(name).filter(|row| row.state == State::Kept));
        let is_hidden =
            |row: &Row| kept.iter().any(|other| other.text != row.text && hides(other, row));
        let shown: Vec<&Row> = kept.iter().copied().filter(|row| !is_hidden(row)).collect();
        let line = |row: &&Row| {
            let (summary, has_replay) = Summary::read(&mut row.body().ok()?).ok()?;
            let id = match shown.len() {
                1 => summary.log.id.to_string(),
                _ => format!("{}-{}", summary.log.id, fork_of(row, &shown)?),
            };
            Some(Line { id, summary, has_replay, key: row.key() })
        };
        self.games.resize_with(BUCKETS, Vec::new);
        let bucket = &mut self.games[bucket_of(name)];
        bucket.retain(|line| !line.is_of(name));
        let mut tries = Vec::new();
        for (row, line) in shown.iter().filter_map(|row| Some((row, line(row)?))) {
            let (slot, log) = (line.summary.slot(), &line.summary.log);
            // A full store may have taken the game, and not its try.
            if slot.has_tries()
                && self.rows.first_try(slot).is_none_or(|it| it.started > log.started)
            {
                tries.push(try_row(slot, log.as_try(), row.date));
            }
            bucket.push(line);
        }
        for row in tries {
            self.rows.join(row);
        }
    }

    /// Every listed line as it now stands, in no order.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Cow<'_, Line>> {
        self.games.iter().flatten().map(|line| self.as_it_stands(line))
    }

    fn as_it_stands<'a>(&self, line: &'a Line) -> Cow<'a, Line> {
        let (Summary { log, standing }, mut now) = (&line.summary, Cow::Borrowed(line));
        let slot = line.summary.slot();
        if slot.has_tries() && log.comes_after(self.rows.first_try(slot)) {
            now.to_mut().summary.log.is_retry = true;
            now.to_mut().summary.standing.aids.add(Aid::Seed);
        }
        // A game's time runs out off the board too.
        if !standing.is_over && log.is_past_deadline(self.now) {
            now.to_mut().summary.standing.is_over = true;
            now.to_mut().summary.log.played = standing.rules.time_limit().unwrap_or(0) * 1000;
        }
        now
    }

    pub(crate) fn row_of(&self, line: &Line) -> Result<&Row> {
        let name = game_name(line.summary.log.id);
        self.rows.named(&name).find(|row| row.key() == line.key).ok_or_else(damaged)
    }

    /// A game's bare id stands for its latest line.
    pub(crate) fn find(&self, id: &str) -> Result<&Line> {
        let game = id.split(['-']).next().unwrap_or_default();
        let name = ["game:", game].concat();
        let lines = self.games.get(bucket_of(&name)).into_iter().flatten();
        let found = lines
            .filter(|line| line.is_of(&name) && (line.id == id || game == id))
            .max_by_key(|line| line.summary.log.updated);
        Ok(found.ok_or(LibraryError::NoSuchGame)?)
    }

    /// A game's record, up to the move where it stands.
    pub fn record(&self, id: &str) -> Result<String> {
        let line = self.as_it_stands(self.find(id)?);
        let mut record = Entry::of(self.row_of(&line)?)?.record.ok_or(LibraryError::NoReplay)?;
        record.aids = line.summary.standing.aids;
        Ok(record.encode_to(line.summary.standing.moves))
    }

    /// The rows that a board needs to show a game. Its own is the first.
    pub fn rows_to_open(&self, id: &str) -> Result<String> {
        let line = self.find(id)?;
        if !line.has_replay {
            return Err(LibraryError::NoReplay.into());
        }
        let (row, rival) = (self.row_of(line)?, line.summary.log.rival);
        let rival = rival.map(|rival| challenge_name(rival.checksum)).unwrap_or_default();
        Ok(to_lines(
            [row].into_iter().chain(self.rows.named(&rival)).chain(self.rows.named(&row.name)),
        ))
    }

    /// The rows that delete a line with those that it hides and, with a game's last line, its review.
    pub fn deletion(&self, id: &str) -> Result<String> {
        let line = match self.find(id) {
            Err(_) if self.rows.named(&["game:", id].concat()).next().is_some() => {
                return Ok(String::new());
            }
            found => found?,
        };
        let (row, writer) = (self.row_of(line)?, fresh_seed()?.get());
        let mut version = Version::of(writer, 1);
        for sibling in self.rows.named(&row.name) {
            if sibling.state != State::Kept || sibling.text == row.text || hides(row, sibling) {
                version.merge(&sibling.version);
            }
        }
        let date = self.rows.date_for(&row.name, self.now) + 1;
        let mut rows = vec![Row::new(&row.name, date, version, State::Deletion, &|_| {})];
        let review = review_name(line.summary.log.id);
        if !line.id.contains(['-']) && self.rows.live(&review).next().is_some() {
            rows.push(self.rows.replacement(&review, (writer, self.now), State::Deletion, &|_| {}));
        }
        Ok(to_lines(&rows))
    }

    /// The row that deletes everything, even what a fast clock dated ahead.
    pub fn clearing(&self) -> String {
        let date = self.rows.iter().fold(self.now, |date, row| date.max(row.date)) + 1;
        to_lines([&Row::new(CLEARED, date, Version::default(), State::Deletion, &|_| {})])
    }
}

/// Names a line by its moves up to where it parts from all the others, so playing on keeps the name.
fn fork_of(row: &Row, lines: &[&Row]) -> Option<u64> {
    let Some(mut record) = Entry::of(row).ok()?.record else { return Some(checksum_of(&row.text)) };
    let others = lines.iter().filter(|other| other.text != row.text);
    let shared =
        others.filter_map(|other| record.shared_moves(&Entry::of(other).ok()?.record?)).max();
    record.line.truncate(shared.unwrap_or(0) + 1);
    (record.aids, record.is_timed_out) = Default::default();
    Some(checksum_of(&record.encode(record.line.moves.len())))
}
