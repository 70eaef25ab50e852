//! What a link, a pasted text or a file holds, found without replaying it.

use super::{find_game, is_space};
use crate::engine::error::Result;
use crate::engine::record::Record;
use crate::{Seed, Size};

pub(crate) const BACKUP_HEADING: &str = "2048-backup";
/// A backup's heading is within this many characters of its start.
const HEAD_LENGTH: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Identified {
    Backup,
    /// Today's, unless it has a date. Whether that day has begun is for the board to say.
    Daily {
        date: Option<String>,
    },
    Seed {
        seed: Seed,
        size: Size,
    },
    /// Tiles to play on from.
    Position(Record),
    /// A game to watch.
    Replay(Record),
    /// A game to beat, on the same seed and rules, and perhaps the game that answered it.
    Challenge(Record, Option<Box<Record>>),
    Sprint,
    /// Counted from 1. Whether there is such a lesson is for the site to say.
    Lesson(u32),
}

/// A backup's words, without what spreadsheets and mail programs put around them.
pub(crate) fn backup_words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| is_space(mark) || ",;|\">".contains(mark);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Needs only the text's start, since a whole backup may not fit in wasm memory.
pub(crate) fn is_backup(text: &str) -> bool {
    let head: String = text.chars().take(HEAD_LENGTH).collect();
    backup_words(&head).any(|word| word == BACKUP_HEADING)
}

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) fn identify(text: &str) -> Result<Identified> {
    if is_backup(text) { Ok(Identified::Backup) } else { find_game(text) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn the_daily_link_opens_however_it_was_passed_on() {
        for text in [
            "#daily",
            "#daily.",
            "#daily?fbclid=x",
            "#d%61ily",
            "x/#a=1&amp;daily",
            "#seed=7&daily",
        ] {
            assert_eq!(identify(text), Ok(Identified::Daily { date: None }), "{text}");
        }
        for text in ["#daily=2026-12-24", "x/#daily=2026-12-24.", "#daily%3D2026-12-24?fbclid=x"] {
            assert_eq!(
                identify(text),
                Ok(Identified::Daily { date: Some("2026-12-24".into()) }),
                "{text}"
            );
        }
        for text in ["#dailymail", "# daily", "#daily-notes", "https://example.org/?a&daily"] {
            assert_eq!(identify(text).unwrap_err().code(), "no-game", "{text}");
        }
    }

    #[test]
    fn a_lesson_link_opens_however_it_was_passed_on() {
        for text in ["#lesson=3", "See x/#lesson=3.", "#lesson%3D3?fbclid=x", "#a=1&amp;lesson=3"] {
            assert_eq!(identify(text), Ok(Identified::Lesson(3)), "{text}");
        }
        assert_eq!(identify("#lesson=three").unwrap_err().code(), "no-game");
    }

    #[test]
    fn what_is_around_a_record_does_not_change_it() {
        let game = Game::with_seed(Size::CLASSIC, Seed::new(7).unwrap());
        let record = game.record();
        for text in [
            format!("#game={record}."),
            format!("#game={record}&utm_source=x"),
            format!("#game={record}?fbclid=x"),
            format!("#game%3D{record}"),
            format!("#game=%41{}", &record[1..]),
            format!("#from=mail&amp;game={record}"),
            format!("https://example.com/?url=https%3A%2F%2Fexample.org%2F%23game%3D{record}&n=1"),
        ] {
            assert_eq!(identify(&text), Ok(Identified::Replay(game.record.clone())), "{text}");
        }
    }
}
