//! The whole state of training in a file, to resume from.

use crate::table::{Table, WEIGHTS};
use game2048_coach::network::PREFIXES;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const LENGTH: usize = 4 + 16 * WEIGHTS + 2 * PREFIXES;

fn words(table: &Table) -> impl Iterator<Item = &AtomicU32> {
    table.weights.iter().zip(table.statistics.iter()).flat_map(|(weight, statistics)| {
        [&weight.0, &statistics.errors.0, &statistics.absolute_errors.0, &statistics.visits]
    })
}

/// Writes beside the old checkpoint first, so that being stopped midway loses nothing.
pub fn save(table: &Table, path: &Path, rounds: u32) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = BufWriter::new(File::create(&draft)?);
    file.write_all(&rounds.to_le_bytes())?;
    words(table).try_for_each(|word| file.write_all(&word.load(Relaxed).to_le_bytes()))?;
    table.extensions.iter().try_for_each(|extension| file.write_all(&extension.to_le_bytes()))?;
    file.flush()?;
    fs::rename(draft, path)
}

/// Gives the number of rounds that the checkpoint has behind it.
pub fn load(table: &mut Table, path: &Path) -> io::Result<u32> {
    fn next<const BYTES: usize>(file: &mut impl Read) -> io::Result<[u8; BYTES]> {
        let mut bytes = [0; BYTES];
        file.read_exact(&mut bytes).map(|()| bytes)
    }

    let file = File::open(path)?;
    if file.metadata()?.len() != LENGTH as u64 {
        return Err(io::Error::other("the checkpoint is of another network"));
    }
    let mut file = BufReader::new(file);
    let rounds = u32::from_le_bytes(next(&mut file)?);
    for word in words(table) {
        word.store(u32::from_le_bytes(next(&mut file)?), Relaxed);
    }
    for extension in table.extensions.iter_mut() {
        *extension = u16::from_le_bytes(next(&mut file)?);
    }
    Ok(rounds)
}
