//! The rows that are not games. Each has a version that makes the join pick the right one: the
//! higher best score, the earlier try, and otherwise the later row.

use crate::kind::Slot;
use crate::row::{Row, State};
use crate::rows::Rows;
use crate::version::Version;
use game2048_engine::envelope::crc32;
use game2048_engine::rules::RuleOptions;
use game2048_engine::{Rules, Size};

/// The most that a stored number can be.
pub(crate) const LARGEST: u64 = (1 << 53) - 1;
pub(crate) const LAST: &str = "last";

pub(crate) fn game_name(id: u64) -> String {
    format!("game:{id}")
}

pub(crate) fn best_name(rules: Rules) -> String {
    format!("best:{rules}")
}

pub(crate) fn slot_name(slot: Slot) -> String {
    format!("slot:{slot}")
}

pub(crate) fn try_name(slot: Slot) -> String {
    format!("try:{slot}")
}

pub(crate) fn challenge_name(checksum: u64) -> String {
    format!("challenge:{checksum}")
}

pub(crate) fn checksum_of(record: &str) -> u64 {
    crc32(record.as_bytes()).into()
}

/// The game in a slot. Until its first move, the slot also knows the way back.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Occupant {
    pub id: u64,
    /// The game that it displaced from the board, or 0.
    pub displaced: u64,
    /// The game that was in this slot before it, or 0.
    pub previous: u64,
}

/// The first try at a daily game or a challenge. It outlives that game.
#[derive(Clone, Copy)]
pub(crate) struct Try {
    pub id: u64,
    pub started: u64,
    pub is_late: bool,
}

fn value_row(name: &str, date: u64, rank: u64, numbers: &[u64], text: &str) -> Row {
    Row::new(name, date, Version::of(0, rank), State::Kept, &|writer| {
        writer.numbers(numbers);
        writer.text(text);
    })
}

pub(crate) fn best_row(rules: Rules, score: u64, date: u64) -> Row {
    value_row(&best_name(rules), date, score, &[score, 0, 0], "")
}

pub(crate) fn slot_row(
    slot: Slot,
    Occupant { id, displaced, previous }: Occupant,
    date: u64,
) -> Row {
    value_row(&slot_name(slot), date, 0, &[id, displaced, previous], "")
}

pub(crate) fn try_row(slot: Slot, Try { id, started, is_late }: Try, date: u64) -> Row {
    value_row(&try_name(slot), date, LARGEST - started, &[id, started, is_late.into()], "")
}

/// The slot that a new tab opens, and the rules of the player's own game.
pub(crate) fn last_row(slot: Slot, own: Rules, date: u64) -> Row {
    let own = [own.size().code().into(), own.goal(), own.move_limit().unwrap_or(0)];
    value_row(LAST, date, 0, &own, &slot_name(slot))
}

/// A friend's game is stored once, however many rows answer it.
pub(crate) fn challenge_row(record: &str, date: u64) -> Row {
    value_row(&challenge_name(checksum_of(record)), date, 0, &[0; 3], record)
}

impl Rows {
    /// All zero and empty if there is none. There are siblings only where a worse value was written
    /// later, unaware of the better.
    fn value(&self, name: &str) -> ([u64; 3], String) {
        let read = |row: &Row| {
            let reader = &mut row.body().ok()?;
            Some((reader.numbers().ok()?, reader.text().ok()?))
        };
        self.live(name).max_by_key(|row| row.version.count(0)).and_then(read).unwrap_or_default()
    }

    pub(crate) fn best(&self, rules: Rules) -> u64 {
        self.value(&best_name(rules)).0[0]
    }

    /// With the id 0 if the slot is empty.
    pub(crate) fn occupant(&self, slot_name: &str) -> Occupant {
        let ([id, displaced, previous], _) = self.value(slot_name);
        Occupant { id, displaced, previous }
    }

    pub(crate) fn first_try(&self, slot: Slot) -> Option<Try> {
        let ([id, started, is_late], _) = self.value(&try_name(slot));
        (started > 0).then_some(Try { id, started, is_late: is_late > 0 })
    }

    /// Empty until a game has been chosen or played.
    pub(crate) fn last_slot_name(&self) -> String {
        self.value(LAST).1
    }

    /// Those of the game that the player comes back to from any other kind.
    pub(crate) fn own_rules(&self) -> Rules {
        let ([size, goal, move_limit], _) = self.value(LAST);
        let size = Size::from_code(size as u8).unwrap_or(Size::CLASSIC);
        RuleOptions { goal, move_limit, time_limit: 0 }.on(size)
    }

    pub(crate) fn challenge_record(&self, checksum: u64) -> String {
        self.value(&challenge_name(checksum)).1
    }
}
