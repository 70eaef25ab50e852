//! 2048verse's older replay: `replay_` or `replay:`, a size unless it is 4×4, then a character a
//! step. A space or a full stop is a step too, so only playing the steps shows where they end.

use super::ascii::is_space;
use super::error::VerseError;
use crate::error::{Result, RuleError};
use crate::record::Record;
use crate::{Board, Direction, Seed, Size, Spawn};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The characters for 95 to 127. Those below are ASCII's, from the space on.
const HIGH_CHARACTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// No sentence after "replay:" happens to play this many moves.
const CERTAIN_MOVES: usize = 24;

pub(super) struct Found {
    pub record: Result<Record>,
    /// False if the text may be a title or a sentence about some other game.
    pub is_certain: bool,
}

pub(super) fn read(text: &str) -> Option<Found> {
    let mut found = None;
    for (at, header) in text.match_indices("replay").take(4) {
        let opening = text[..at].chars().next_back().unwrap_or(' ');
        let rest = &text[at + header.len()..];
        let Some(body) = rest.strip_prefix(['_', ':']) else { continue };
        if !is_space(opening) && !"\"'`<(>".contains(opening) {
            continue;
        }
        let (steps, is_last) = steps_in(body, opening);
        let mut moves = 0;
        let record = play(&steps, &mut moves);
        if moves >= CERTAIN_MOVES || (is_last && record.is_ok()) {
            return Some(Found { record, is_certain: true });
        }
        if rest.starts_with('_') {
            found = Some(Found { record, is_certain: false });
        }
    }
    found
}

/// The lines up to an empty one, joined, and whether they end the text.
fn steps_in(body: &str, opening: char) -> (String, bool) {
    let is_end = |line: &&str| line.is_empty() || *line == "```";
    let mut lines = body.lines().map(|line| line.trim_end_matches('\r'));
    let mut steps: String = lines.by_ref().take_while(|line| !is_end(line)).collect();
    let closing = match opening {
        '<' => '>',
        '(' => ')',
        '"' | '\'' | '`' => opening,
        _ => '\r',
    };
    if steps.ends_with(closing) {
        steps.pop();
    }
    (steps, lines.all(|line| is_end(&line)))
}

/// Counts in `moves` how many could be played.
fn play(text: &str, moves: &mut usize) -> Result<Record> {
    let (size, steps) = match text.as_bytes() {
        [b'2'..=b'4', b'x', b'2'..=b'4', ..] => (text[..3].parse()?, &text[3..]),
        _ => (Size::CLASSIC, text),
    };
    let mut steps = steps.chars();
    let mut board = Board::empty(size);
    for _ in 0..2 {
        let (_, spawn) = read_step(size, steps.next().ok_or(VerseError::CutShort)?)?;
        if !board.place(spawn) {
            return Err(VerseError::BadStart.into());
        }
    }
    let mut record = Record::given(board, 0, Seed::fresh()?)?;
    while let (rest, Some(character)) = (steps.as_str(), steps.next()) {
        let step = read_step(size, character).and_then(|(direction, spawn)| {
            if board.slide(direction).is_none() || !board.place(spawn) {
                return Err(RuleError::ImpossibleMove { number: *moves as u64 + 1 }.into());
            }
            Ok((direction, spawn))
        });
        // What cannot be played may be only the spaces or punctuation after the replay.
        if step.is_err() && rest.chars().all(|mark| is_space(mark) || ".,;\"".contains(mark)) {
            break;
        }
        let (direction, spawn) = step?;
        record.line.moves.push(direction);
        record.line.spawns.push(spawn);
        *moves += 1;
    }
    Ok(record)
}

fn read_step(size: Size, character: char) -> Result<(Direction, Spawn)> {
    let bits = match character {
        ' '..='~' => character as usize - 32,
        // A web page keeps a run of spaces this way.
        '\u{a0}' => 0,
        '\u{fffd}' => return Err(VerseError::LostCharacters.into()),
        _ => match HIGH_CHARACTERS.chars().position(|each| each == character) {
            Some(place) => 95 + place,
            None => return Err(VerseError::BadCharacter { text: character.into() }.into()),
        },
    };
    let (row, column) = (bits & 3, bits >> 2 & 3);
    if row >= size.rows() || column >= size.columns() {
        return Err(VerseError::BadSpawn { size }.into());
    }
    Ok((DIRECTIONS[bits >> 5], Spawn::new(row * size.columns() + column, bits & 16 != 0)))
}
