//! A backup's way from text into the library, and out again.

use crate::library::backup_reader::BackupReader;
use crate::library::import::Import;
use crate::library::lists::GameFilter;
use crate::library::{Export, Library};
use base64ct::{Base64UrlUnpadded, Encoding};
use game2048_engine::daily::day_of;
use game2048_engine::envelope::Writer;
use game2048_engine::error::Result;
use game2048_engine::{Rules, Size};

const NOW: u64 = 1_800_000_000_000;

/// A text reads the same whole and in pieces. What it brings in can be listed, and exported as a
/// backup that imports whole.
pub fn check_backup(text: &str) {
    let text = with_mended_checksums(text);
    assert_eq!(lines_of([text.as_str()]), lines_of(text.split_inclusive(|_| true)));

    let Ok((library, _)) = import(&text) else { return };
    let (exported, games) = export(&library);
    let (elsewhere, import) = import(&exported).unwrap();
    assert_eq!((import.skipped, export(&elsewhere).1), (vec![], games));
}

/// Otherwise nearly every change that a fuzzer makes would stop at a checksum. A word that is no
/// base64 stays as it is, so damaged lines are tried too.
fn with_mended_checksums(text: &str) -> String {
    let mend = |word: &str| {
        let bytes =
            Base64UrlUnpadded::decode_vec(word).ok().filter(|_| word.starts_with(['A', 'B']))?;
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

fn import(text: &str) -> Result<(Library, Import)> {
    let mut check = BackupReader::default();
    check.read(text)?;
    check.check_end(true)?;
    let (mut library, mut import) = (Library::default(), Import::default());
    library.now = NOW;
    import.read(Some(text)).and(import.read(None)).unwrap();
    while import.step(&mut library) {}
    import.finish(&mut library, None);
    Ok((library, import))
}

/// Reads all that the site shows. Gives a backup, and the number of games.
fn export(library: &Library) -> (String, usize) {
    let (mut text, rules) = (String::new(), Rules::new(Size::CLASSIC));
    library.stats(rules, day_of(NOW));
    library.ranking(rules, true);
    library.open_mistakes();
    assert_eq!(library.export(None, &[], &mut |piece| text.push_str(piece)), Export::default());
    (text, library.list(&GameFilter::default()).len())
}

pub(super) fn with_checksum(bytes: &[u8]) -> String {
    let (&version, rest) = bytes.split_first().unwrap_or((&1, &[]));
    let mut writer = Writer::of_version(version);
    rest.iter().for_each(|&byte| writer.byte(byte));
    writer.finish()
}
