//! Telling a backup from a game. The store reads the rest of it.

use super::ascii::is_space;

/// The word that opens a backup.
pub const BACKUP_HEADING: &str = "2048-backup";
/// A backup's heading is within this many characters of its start.
const HEAD_LENGTH: usize = 4096;

/// A backup's words, without what spreadsheets and mail programs put around them.
pub fn backup_words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| is_space(mark) || ",;|\">".contains(mark);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Needs only the text's start, since a whole backup may not fit in wasm memory.
pub fn is_backup(text: &str) -> bool {
    let head: String = text.chars().take(HEAD_LENGTH).collect();
    backup_words(&head).any(|word| word == BACKUP_HEADING)
}
