//! One game in the database. Its _card_ has the summaries that lists show, and its _record row_
//! has every line, so listing 10,000 games reads no moves.

use super::facts::{Facts, has_moves_of, stand_alike};
use crate::save::entry::Entry;
use crate::save::summary::Summary;
use game2048_engine::digits::whole_number;
use game2048_engine::record::Record;

/// A game that was played two ways is listed once for each line. Its lines are numbered from 0.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub line: u64,
    pub summary: Summary,
    pub has_replay: bool,
}

impl Listed {
    /// The game's id, with a suffix for any line but its first.
    pub(super) fn id(&self) -> String {
        match (self.summary.log.id, self.line) {
            (id, 0) => id.to_string(),
            (id, line) => format!("{id}-{line}"),
        }
    }
}

/// A game's id, and the number of its line.
pub(super) fn parse_id(text: &str) -> Option<(u64, u64)> {
    let (id, line) = text.split_once(['-']).unwrap_or((text, "0"));
    whole_number(id).zip(whole_number(line))
}

/// Nothing if it is damaged.
pub(super) fn read_card(id: u64, card: &str, has_replay: bool) -> Vec<Listed> {
    let read = |word: &str| {
        let (line, summary) = word.split_once([':']).unwrap_or(("0", word));
        let summary = Summary::decode(summary).ok().filter(|summary| summary.log.id == id)?;
        Some(Listed { line: whole_number(line)?, summary, has_replay })
    };
    card.split([' ']).filter_map(read).collect()
}

/// The card's text, and the record row's.
pub(super) type Texts = [Option<String>; 2];

pub(super) struct GameRow {
    pub id: u64,
    pub stored: Texts,
    /// The lines that lists show, by their numbers.
    pub listed: Vec<(u64, Entry)>,
    /// Whether the record row could not be read. The game is then as if its moves were dropped.
    pub is_damaged: bool,
}

impl GameRow {
    /// Also gives all the game's lines.
    pub(super) fn read(id: u64, stored: Texts) -> (Self, Vec<Entry>) {
        let [card, row] = stored.each_ref().map(Option::as_deref);
        let cards = read_card(id, card.unwrap_or_default(), false);
        let entries = row.unwrap_or_default().lines().filter(|text| text.contains('.'));
        let mut lines: Vec<Entry> = entries.filter_map(|text| Entry::decode(text).ok()).collect();
        // Before version 3, the row is the one record alone.
        let mut record =
            row.filter(|_| lines.is_empty()).and_then(|text| Record::decode(text).ok());
        let is_damaged = row.is_some() && lines.is_empty() && record.is_none();
        // The listed lines come first in the row, in the card's order.
        let (mut listed, mut rest) = (Vec::new(), lines.clone().into_iter());
        for Listed { line, summary, .. } in cards {
            let found = rest.as_slice().iter().position(|entry| entry.summary == summary);
            let entry = found.and_then(|at| rest.nth(at)).unwrap_or_else(|| {
                let entry = Entry { summary, record: record.take(), given_up: Vec::new() };
                lines.push(entry.clone());
                entry
            });
            listed.push((line, Entry { given_up: Vec::new(), ..entry }));
        }
        (Self { id, stored, listed, is_damaged }, lines)
    }

    /// Lists each line that is no mere beginning of another. It keeps the number that it had.
    pub(super) fn relist(&mut self, facts: &Facts) {
        let covers = |line: &Entry, other: &Entry| match (&line.record, &other.record) {
            (Some(_), None) => stand_alike(line, other) || is_behind(other, line),
            _ => !std::ptr::eq(line, other) && has_moves_of(line, other),
        };
        let is_listed = |entry: &&Entry| !facts.lines_of(self.id).any(|line| covers(line, entry));
        let mut lines: Vec<&Entry> = facts.lines_of(self.id).filter(is_listed).collect();
        let (mut listed, mut free) = (Vec::new(), Vec::new());
        for (number, before) in &self.listed {
            match lines.iter().position(|line| covers(line, before)) {
                Some(at) => listed.push((*number, lines.remove(at).clone())),
                None => free.push(*number),
            }
        }
        let next = self.listed.iter().map(|(number, _)| number + 1).max().unwrap_or(0);
        listed.extend(free.into_iter().chain(next..).zip(lines.into_iter().cloned()));
        self.listed = listed;
    }

    pub(super) fn texts(&self, facts: &Facts) -> Texts {
        let word = |(line, entry): &(u64, Entry)| match line {
            0 => entry.summary.encode(),
            _ => format!("{line}:{}", entry.summary.encode()),
        };
        let card: Vec<String> = self.listed.iter().map(word).collect();
        let listed = || self.listed.iter().map(|(_, line)| line);
        let others = facts.lines_of(self.id).filter(|line| !listed().any(|it| it == *line));
        let lines = listed().chain(others).filter(|line| line.record.is_some());
        let mut lines: Vec<Entry> = lines.cloned().collect();
        lines.first_mut().into_iter().for_each(|first| first.given_up = facts.given_up_in(self.id));
        let row: Vec<String> = lines.iter().map(Entry::encode).collect();
        [card.join(" "), row.join("\n")].map(|text| Some(text).filter(|text| !text.is_empty()))
    }
}

fn is_behind(one: &Entry, other: &Entry) -> bool {
    !one.summary.standing.is_over && one.summary.standing.moves < other.summary.standing.moves
}
