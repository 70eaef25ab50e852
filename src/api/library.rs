//! The library's decisions, for the JavaScript that holds its database. Results cross as JSON.

use crate::engine::daily::day_of;
use crate::engine::error::Result;
use crate::library::backup::{self, BackupReader, Item};
use crate::library::ranking::ranking;
use crate::library::stats::{Milestone, Stats, stats};
use crate::library::summary::Card;
use crate::library::{entry::Entry, merge::merge};
use wasm_bindgen::prelude::*;

fn card_json(Card { log, standing }: &Card) -> String {
    let (size, tile) = (standing.size, 1u64 << standing.top_rank);
    format!(
        r#"{{"id":"{}","size":"{size}","score":{},"tile":{tile},"moves":{},"over":{},"won":{},"aids":{},"started":{},"updated":{},"time":{},"daily":{},"revision":{}}}"#,
        log.id,
        standing.score,
        standing.moves,
        standing.is_over,
        tile >= size.goal(),
        standing.aids.0,
        log.started,
        log.updated,
        log.played,
        log.daily,
        log.revision,
    )
}

/// What an entry's card says, and whether the game is worth listing.
#[wasm_bindgen]
pub fn describe(entry: &str) -> Result<String> {
    let entry = Entry::decode(entry)?;
    Ok(format!("[{},{}]", card_json(&entry.card), entry.was_played()))
}

fn cards_in(lines: &str) -> Result<Vec<Card>> {
    lines.lines().map(|line| Ok(Entry::decode(line)?.card)).collect()
}

fn list_json<T>(items: &[T], item_json: impl Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(item_json).collect::<Vec<_>>().join(","))
}

/// The ids of the unassisted ranking, then those of the assisted one.
#[wasm_bindgen]
pub fn rank_cards(cards: &str, size: &str) -> Result<String> {
    let (cards, size) = (cards_in(cards)?, size.parse()?);
    let ids = |&assisted: &bool| {
        list_json(&ranking(&cards, size, assisted), |card| format!("\"{}\"", card.log.id))
    };
    Ok(list_json(&[false, true], ids))
}

#[wasm_bindgen]
pub fn sum_up_cards(cards: &str, size: &str, now: f64) -> Result<String> {
    let Stats { games, finished, played, milestones, scores, streak, longest_streak } =
        stats(&cards_in(cards)?, size.parse()?, day_of(now as u64));
    let tiles = list_json(&milestones, |Milestone { tile, games, fastest }| {
        let fastest = fastest.map_or(String::new(), |time| format!(r#","fastest":{time}"#));
        format!(r#"{{"tile":{tile},"games":{games}{fastest}}}"#)
    });
    let scores = list_json(&scores, u64::to_string);
    Ok(format!(
        r#"{{"games":{games},"finished":{finished},"time":{played},"tiles":{tiles},"scores":{scores},"streak":{streak},"longestStreak":{longest_streak}}}"#
    ))
}

#[wasm_bindgen]
pub fn merge_entries(kept: &str, incoming: &str, kept_must_stay: bool) -> Result<Option<String>> {
    let merged = merge(&Entry::decode(kept)?, Entry::decode(incoming)?, kept_must_stay);
    Ok(merged.map(|entry| entry.encode()))
}

#[wasm_bindgen]
pub fn backup_heading(lines: usize) -> String {
    backup::heading(lines)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawBackup(BackupReader);

#[wasm_bindgen]
impl RawBackup {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// An entry, or a mark as `NAME NUMBER`, or nothing.
    pub fn read(&mut self, line: &str) -> Result<Option<String>> {
        Ok(match self.0.read(line)? {
            Item::Nothing => None,
            Item::Mark(name, number) => Some(format!("{name} {number}")),
            Item::Game(entry) => Some(entry.into()),
        })
    }

    pub fn finish(&self) -> Result<()> {
        self.0.finish()
    }
}
