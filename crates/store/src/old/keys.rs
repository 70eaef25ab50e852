//! Telling the keys that formats 1 to 3 wrote in `localStorage` from a host's own.

use super::journal::read_head;
use crate::kind::Slot;
use crate::storage::Storage;
use game2048_engine::digits::whole_number;

/// The keys under `start` that go on with this many numbers.
fn numbered_keys(local: &dyn Storage, start: &str, count: usize) -> Vec<String> {
    let is_ours = |rest: &String| {
        rest.split([':']).map(whole_number).try_fold(0, |sum, it| it.map(|_| sum + 1))
            == Some(count)
    };
    local
        .keys_after(start)
        .into_iter()
        .filter(is_ours)
        .map(|rest| [start, &rest].concat())
        .collect()
}

fn is_envelope(text: &str) -> bool {
    text.starts_with('A') && text.len() > 8
}

pub(super) fn head_keys(local: &dyn Storage) -> Vec<String> {
    // A host may have a key with so plain a name.
    let mut keys = numbered_keys(local, "game:", 1);
    keys.retain(|key| local.get(key).is_some_and(|text| is_envelope(&text)));
    [numbered_keys(local, "journal:", 2), keys].concat()
}

/// Removes the keys that an earlier format wrote, and no others: a host may share their prefix.
/// What is damaged is only moved out of the way.
pub fn remove_old_keys(local: &dyn Storage) {
    let is_number = |text: &str| whole_number(text).is_some();
    let has_damage = head_keys(local).iter().any(|key| read_head(local, key).is_err());
    let remove_if = |key: &str, is_ours: &dyn Fn(&str) -> bool| {
        let is_removed = local.get(key).is_some_and(|text| is_ours(&text));
        if is_removed {
            local.remove(key);
        }
        is_removed
    };
    let mut had_games = false;
    for (start, count) in
        [("journal:", 2), ("moves:", 3), ("game:", 1), ("game:", 3), ("undone:", 1)]
    {
        for key in numbered_keys(local, start, count) {
            let set_aside = |text: &str| !has_damage || local.set(&format!("damaged:{key}"), text);
            had_games |= remove_if(&key, &|text| is_envelope(text) && set_aside(text));
        }
    }
    for key in numbered_keys(local, "journal:", 1) {
        remove_if(&key, &|text| text.starts_with("journal:"));
    }
    for start in ["slot:", "current:", "best:"] {
        for name in local.keys_after(start).iter().filter(|name| Slot::parse(name).is_some()) {
            had_games |= remove_if(&[start, name].concat(), &is_number);
        }
    }
    if had_games {
        let is_slot = |text: &str| Slot::parse(text).is_some_and(|slot| slot.to_string() == text);
        for key in ["size", "last"] {
            remove_if(key, &is_slot);
        }
        for key in ["daily", "saved"] {
            remove_if(key, &is_number);
        }
        for key in ["deleted", "challenge"] {
            remove_if(key, &is_envelope);
        }
    }
}
