//! Writing a backup: every row but the deletions, and the site's own keys.

use super::backup_line::EMPTY;
use super::lines::Library;
use super::lists::first_by;
use crate::entry::{Entry, Summary};
use crate::row::{Row, State};
use crate::storage::Storage;
use crate::version::Version;
use game2048_engine::envelope::VERSION;
use game2048_engine::text::backup::BACKUP_HEADING;

/// 512 MB, less what JavaScript's longest string falls short of it.
pub(crate) const LONGEST_BACKUP: usize = (1 << 29) - 24;
/// A game's row with no moves is shorter than this.
const SUMMARY_ROOM: usize = 400;

/// What a backup could not hold whole.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub damaged: usize,
    /// Games whose moves had no room.
    pub shortened: usize,
}

impl Library {
    /// Hands the text to `write` a line at a time. `preferences` are the names of the site's keys.
    pub fn export(
        &self,
        local: Option<&dyn Storage>,
        preferences: &[String],
        write: &mut dyn FnMut(&str),
    ) -> Export {
        self.export_within(LONGEST_BACKUP, local, preferences, write)
    }

    pub(crate) fn export_within(
        &self,
        limit: usize,
        local: Option<&dyn Storage>,
        preferences: &[String],
        write: &mut dyn FnMut(&str),
    ) -> Export {
        let preference = |name: &String| {
            let value = local?.get(name)?;
            Some(format!("{name} {}\n", if value.is_empty() { EMPTY } else { &value }))
        };
        let preferences: Vec<String> = preferences.iter().filter_map(preference).collect();
        // Past the limit, the moves that stay behind are the oldest games'.
        let rows = self.rows.iter().filter(|row| row.state == State::Kept).collect();
        let rows =
            first_by(rows, usize::MAX, |row| [row.name.starts_with("game:").into(), !row.date, 0]);
        write(&format!("{BACKUP_HEADING} {VERSION} {}\n", preferences.len() + rows.len()));
        for line in &preferences {
            write(line);
        }
        let mut report = Export { damaged: self.damaged.len(), shortened: 0 };
        let mut room = limit.saturating_sub(SUMMARY_ROOM * (1 + preferences.len() + rows.len()));
        for row in rows {
            let needs = row.text.len().saturating_sub(SUMMARY_ROOM - 1);
            let short = (needs > room).then(|| without_moves(row)).flatten();
            report.shortened += usize::from(short.is_some());
            room = room.saturating_sub(if short.is_some() { 0 } else { needs });
            write(&short.as_ref().unwrap_or(row).text);
            write("\n");
        }
        report
    }
}

/// With no version, it never takes the place of the whole game.
fn without_moves(row: &Row) -> Option<Row> {
    let Entry { summary, .. } = Entry::of(row).ok().filter(|_| row.name.starts_with("game:"))?;
    let version = Version::default();
    Some(Row::new(&row.name, row.date, version, State::Kept, &|out| {
        Summary::write(&summary, None, out)
    }))
}
