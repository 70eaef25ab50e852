//! A backup's way from text into the library, and out again.

use crate::library::backup::BackupReader;
use crate::library::import::Import;
use crate::library::in_memory::{Library, MemoryDatabase};
use crate::library::listing::GameFilter;
use crate::library::transaction::Tab;
use crate::save::{SaveStore, messages::Request};
use base64ct::{Base64UrlUnpadded, Encoding};
use game2048_engine::envelope::Writer;
use game2048_engine::{daily::day_of, error::Result};

const NOW: u64 = 1_800_000_000_000;

/// A text reads the same whole and in pieces. What it brings in can be listed, and exported as a
/// backup that imports whole.
pub fn check_backup(text: &str) {
    let text = with_mended_checksums(text);
    assert_eq!(lines_of([text.as_str()]), lines_of(text.split_inclusive(|_| true)));

    let database = MemoryDatabase::default();
    if import(&database, &text).is_err() {
        return;
    }
    let (exported, games) = export(&database);
    let elsewhere = MemoryDatabase::default();
    assert_eq!(import(&elsewhere, &exported).map(|import| import.skipped), Ok(vec![]));
    assert_eq!(export(&elsewhere).1, games);
}

/// Otherwise nearly every change that a fuzzer makes would stop at a checksum. A word that is no
/// base64 stays as it is, so damaged lines are tried too.
fn with_mended_checksums(text: &str) -> String {
    let mend = |word: &str| {
        let bytes = Base64UrlUnpadded::decode_vec(word).ok().filter(|_| word.starts_with('A'))?;
        Some(with_checksum(bytes.split_last_chunk::<4>()?.0))
    };
    let is_gap = ['.', '\n'];
    let mended = text.split_inclusive(is_gap).map(|part| {
        let word = part.trim_end_matches(is_gap);
        mend(word).map_or(part.into(), |mended| mended + &part[word.len()..])
    });
    mended.collect()
}

fn lines_of<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>> {
    let (mut reader, mut lines) = (BackupReader::default(), Vec::new());
    for piece in pieces {
        lines.extend(reader.read(piece)?);
    }
    lines.extend(reader.end_line()?);
    Ok(lines.iter().map(|line| format!("{line:?}")).collect())
}

fn import(database: &MemoryDatabase, text: &str) -> Result<Import> {
    let mut check = BackupReader::default();
    check.read(text)?;
    check.check_end(true)?;
    let mut import = Import::default();
    import.read(Some(text)).and(import.read(None)).unwrap();
    while import.step() {}
    let tab = Tab { store: &SaveStore::new(None, ""), request: &Request::default(), now: NOW };
    Library::default()
        .write(database, tab, async |library| library.import(&mut import).await)
        .unwrap();
    Ok(import)
}

/// Reads all that the site shows. Gives a backup, and the number of games.
fn export(database: &MemoryDatabase) -> (String, usize) {
    let mut text = String::new();
    let tab = Tab { store: &SaveStore::new(None, ""), request: &Request::default(), now: NOW };
    let games = Library::default().read(database, tab, async |library| {
        library.stats(None, day_of(NOW)).await?;
        library.rankings(None);
        library.open_mistakes().await?;
        assert_eq!(library.export(|piece| text.push_str(piece)).await?, 0);
        Ok(library.list(&GameFilter::default()).len())
    });
    (text, games.unwrap())
}

pub(super) fn with_checksum(bytes: &[u8]) -> String {
    let (&version, rest) = bytes.split_first().unwrap_or((&1, &[]));
    let mut writer = Writer::of_version(version);
    rest.iter().for_each(|&byte| writer.byte(byte));
    writer.finish()
}
