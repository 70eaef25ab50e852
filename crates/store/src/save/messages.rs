//! What a board and the library tell each other. They are in two wasm modules, so both messages
//! cross JavaScript as text: an envelope, then an entry on each further line.

use super::deletions::Deletions;
use super::entry::Entry;
use game2048_engine::envelope::{Reader, Writer};
use game2048_engine::error::Result;

/// What a board holds in memory. A checkpoint is one of these too.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The game on the board, then those that have left it.
    pub games: Vec<Entry>,
    /// The date of the last deletion that the board knows.
    pub heard: u64,
    pub opening: Opening,
}

/// How the game came onto the board, if nothing has happened to it since.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The page has just opened with it.
    pub is_first: bool,
    /// It was started for want of a stored one.
    pub is_new: bool,
    /// The stored one could not be read.
    pub was_damaged: bool,
}

/// The library's answer, once all of a request is safely stored.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// The checksum of each of the request's games. They may have been played on since.
    pub taken: Vec<u64>,
    pub deletions: Deletions,
    /// The board's game, and the best score under its rules.
    pub id: u64,
    pub best: u64,
    /// Whether `localStorage` had lost something.
    pub is_recovery: bool,
    /// What the board should show instead: a later state of its game, or another game.
    pub game: Option<Entry>,
}

fn with_entries(writer: Writer, entries: &[Entry]) -> String {
    entries.iter().fold(writer.finish(), |text, entry| text + "\n" + &entry.encode())
}

fn open(text: &str) -> Result<(Reader, Vec<Entry>)> {
    let (mut lines, mut entries) = (text.split(['\n']), Vec::new());
    let reader = Reader::open(lines.next().unwrap_or_default())?;
    for line in lines {
        entries.push(Entry::decode(line)?);
    }
    Ok((reader, entries))
}

impl Request {
    pub fn encode(&self) -> String {
        let mut writer = Writer::of_version(3);
        writer.number(self.heard);
        writer.flags([self.opening.is_first, self.opening.is_new, self.opening.was_damaged]);
        with_entries(writer, &self.games)
    }

    pub fn decode(text: &str) -> Result<Self> {
        let (mut reader, games) = open(text)?;
        let (heard, [is_first, is_new, was_damaged]) = (reader.number()?, reader.flags()?);
        Ok(Self { games, heard, opening: Opening { is_first, is_new, was_damaged } })
    }
}

impl Reply {
    pub fn encode(&self) -> String {
        let mut writer = Writer::of_version(3);
        writer.list(&self.taken, |&checksum, writer| writer.number(checksum));
        self.deletions.write(&mut writer);
        writer.numbers(&[self.id, self.best, self.is_recovery.into()]);
        with_entries(writer, self.game.as_slice())
    }

    pub fn decode(text: &str) -> Result<Self> {
        let (mut reader, mut games) = open(text)?;
        let (taken, deletions) = (reader.list(Reader::number)?, Deletions::read(&mut reader)?);
        let [id, best, is_recovery] = reader.numbers()?;
        Ok(Self { taken, deletions, id, best, is_recovery: is_recovery > 0, game: games.pop() })
    }
}
