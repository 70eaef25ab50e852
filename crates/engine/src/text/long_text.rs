//! Telling quickly whether a long text is worth reading to its end.

use super::links::{JoinedWords, opens_record};
use super::verse_replay;

/// In bytes. Far more than any position takes, however it is printed.
const HEAD_LENGTH: usize = 64 << 10;
const LINK_NAMES: [&str; 5] = ["game", "beat", "board", "seed", "daily"];

/// A text's head and the rest, parted between lines or else between words.
pub(super) fn split(text: &str) -> (&str, &str) {
    let Some(head) = (HEAD_LENGTH..text.len()).find_map(|end| text.get(..end)) else {
        return (text, "");
    };
    text.split_at(head.rfind('\n').or_else(|| head.rfind(' ')).map_or(head.len(), |at| at + 1))
}

/// Whether a record, a replay or a save starts in the head, or a link anywhere.
pub(super) fn may_hold_game(text: &str, head: &str) -> bool {
    // The head may stop short of a game that is one long word.
    let start = (head.len() + 256..text.len()).find_map(|end| text.get(..end)).unwrap_or(text);
    let words = JoinedWords::new(start);
    let opens_link = |rest: &str| LINK_NAMES.iter().any(|name| rest.starts_with(name));
    ["replay_", "replay:", "gameState"].iter().any(|name| start.contains(name))
        || words.link().is_some()
        || words.words().any(|(word, _)| opens_record(word))
        || verse_replay::read(&words).is_some()
        || text.split('#').skip(1).any(opens_link)
}
