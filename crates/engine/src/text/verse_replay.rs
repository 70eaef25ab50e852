//! A 2048verse replay (`.vrs`): `ROWSxCOLUMNS-MODE_`, then three characters a step.

use super::error::VerseError;
use super::links::JoinedWords;
use crate::error::Result;
use crate::record::{Record, check_length};
use crate::{Board, Direction, Seed, Size, Spawn};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub(super) fn read(text: &JoinedWords) -> Option<Result<Record>> {
    text.words().find_map(|(word, rest)| {
        let (header, _) = word.split_once('_')?;
        let (size, _mode) = header.split_once('-')?;
        let is_size = matches!(size.as_bytes(), [b'0'..=b'9', .., b'x', b'0'..=b'9']);
        is_size.then(|| {
            read_steps(
                size.parse()?,
                rest[header.len() + 1..].trim_end_matches(['.', '>', '"', '`']),
            )
        })
    })
}

fn read_steps(size: Size, characters: &str) -> Result<Record> {
    let digits = characters.chars().map(digit).collect::<Result<Vec<u8>>>()?;
    let (steps, extra) = digits.as_chunks::<3>();
    if steps.len() < 2 || !extra.is_empty() {
        return Err(VerseError::CutShort.into());
    }
    check_length(steps.len() as u64 - 2)?;
    let mut board = Board::empty(size);
    for step in &steps[..2] {
        if !board.place(read_step(size, step)?.1) {
            return Err(VerseError::BadStart.into());
        }
    }
    let mut record = Record::given(board, 0, Seed::fresh()?)?;
    for step in &steps[2..] {
        let (direction, spawn) = read_step(size, step)?;
        record.line.moves.push(direction);
        record.line.spawns.push(spawn);
    }
    Ok(record)
}

/// The low ten bits of a step. The rest is timing.
fn read_step(size: Size, &[_, middle, low]: &[u8; 3]) -> Result<(Direction, Spawn)> {
    let bits = usize::from(middle) << 7 | usize::from(low);
    let (tile, column, row) = (bits >> 2 & 3, bits >> 4 & 7, bits >> 7 & 7);
    if tile > 1 || column >= size.columns() || row >= size.rows() {
        return Err(VerseError::BadSpawn { size }.into());
    }
    Ok((DIRECTIONS[bits & 3], Spawn::new(row * size.columns() + column, tile == 1)))
}

fn digit(character: char) -> Result<u8> {
    let code = character as u8;
    Ok(match character {
        '0'..='9' => code - b'0',
        'a'..='z' => code - b'a' + 10,
        'A'..='Z' => code - b'A' + 36,
        '\u{c0}'..='\u{ff}' => code - 0xc0 + 62,
        '\u{a4}' => 126,
        '\u{be}' => 127,
        '\u{fffd}' => return Err(VerseError::LostCharacters.into()),
        _ => return Err(VerseError::BadCharacter { text: character.into() }.into()),
    })
}
