//! What a board and the library tell each other. They are in two wasm modules, so both messages
//! cross JavaScript as text that only Rust reads.

use super::best_scores::BestScores;
use super::deletions::Deletions;
use super::entry::Entry;
use crate::engine::error::Result;
use crate::format::envelope::{Reader, Writer};

/// What a tab holds in memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct TabRequest {
    /// The game on the board, then those that have left it.
    pub games: Vec<Entry>,
    /// Lines that the player has undone, and that the library may still hold.
    pub undone: Vec<Entry>,
    /// Under the board's rules.
    pub best: u64,
    /// When all was last cleared, as far as this tab knows.
    pub cleared_at: u64,
    /// Whether the game on the board is the one that the next visit should open.
    pub is_current: bool,
    /// Whether nothing has happened since the tab opened.
    pub is_opening: bool,
    /// Whether it then found no stored game, and started one.
    pub is_new: bool,
}

/// That and what `localStorage` holds: all that the library is to take in.
#[derive(Clone, Debug, Default)]
pub(crate) struct SyncRequest {
    pub tab: TabRequest,
    pub best: BestScores,
    pub deletions: Deletions,
}

/// What became of one game of a request.
#[derive(Clone, Debug)]
pub(crate) struct Filed {
    pub id: u64,
    pub revision: u64,
    /// Of the copy that was sent, which may have been played on since.
    pub checksum: u32,
    pub is_deleted: bool,
    /// The library's copy, where that is longer or has another id.
    pub kept: Option<Entry>,
}

/// The library's answer to a tab, once all of its request is safely stored.
#[derive(Clone, Debug, Default)]
pub(crate) struct TabReport {
    pub games: Vec<Filed>,
    /// Under the rules of the first of those games.
    pub best: u64,
    pub deletions: Deletions,
    /// Whether it answers a tab that had just opened.
    pub is_recovery: bool,
    /// Whether a backup came in too, which explains a longer game or a higher best score.
    pub has_import: bool,
    /// The game that was last on a board, if `localStorage` has lost it.
    pub lost: Option<Entry>,
}

/// That and what `localStorage` is to keep.
pub(crate) struct SyncReport {
    pub tab: TabReport,
    pub best: BestScores,
}

impl TabRequest {
    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::new();
        writer.list(&self.games, Entry::write);
        writer.list(&self.undone, Entry::write);
        writer.numbers(&[self.best, self.cleared_at]);
        [self.is_current, self.is_opening, self.is_new]
            .into_iter()
            .for_each(|flag| writer.byte(flag.into()));
        writer.finish()
    }

    pub(crate) fn decode(text: &str) -> Result<Self> {
        let reader = &mut Reader::open(text)?;
        Ok(Self {
            games: reader.list(Entry::read)?,
            undone: reader.list(Entry::read)?,
            best: reader.number()?,
            cleared_at: reader.number()?,
            is_current: reader.byte()? != 0,
            is_opening: reader.byte()? != 0,
            is_new: reader.byte()? != 0,
        })
    }
}

impl TabReport {
    pub(crate) fn encode(&self) -> String {
        let mut writer = Writer::new();
        writer.list(&self.games, |game, writer| {
            writer.numbers(&[game.id, game.revision, game.checksum.into(), game.is_deleted.into()]);
            writer.list(game.kept.as_slice(), Entry::write);
        });
        writer.number(self.best);
        self.deletions.write(&mut writer);
        writer.byte(self.is_recovery.into());
        writer.byte(self.has_import.into());
        writer.list(self.lost.as_slice(), Entry::write);
        writer.finish()
    }

    pub(crate) fn decode(text: &str) -> Result<Self> {
        let reader = &mut Reader::open(text)?;
        let filed = |reader: &mut Reader| {
            Ok(Filed {
                id: reader.number()?,
                revision: reader.number()?,
                checksum: reader.number()? as u32,
                is_deleted: reader.number()? != 0,
                kept: reader.list(Entry::read)?.pop(),
            })
        };
        Ok(Self {
            games: reader.list(filed)?,
            best: reader.number()?,
            deletions: Deletions::read(reader)?,
            is_recovery: reader.byte()? != 0,
            has_import: reader.byte()? != 0,
            lost: reader.list(Entry::read)?.pop(),
        })
    }
}
