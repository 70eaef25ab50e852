//! One line of a table: its cells, and whether it is a row, a rule or a title.

use super::ascii::is_space;
use super::cell::{QUOTES, number, value_of};

/// Between two of these there is a cell, even if nothing is written there.
const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];

/// A line's words. `None` is a gap between separators.
pub(super) type Row<'a> = Vec<Option<&'a str>>;

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|mark| is_space(mark) || SEPARATORS.contains(&mark));
    words.filter(|word| !matches!(*word, "" | "\"" | "'"))
}

pub(super) fn written<'a>(row: &Row<'a>) -> Vec<&'a str> {
    row.iter().flatten().copied().collect()
}

/// A line without the bars or the brackets around it.
pub(super) fn unframed(line: &str) -> &str {
    let trimmed = line.trim_matches(is_space).trim_end_matches(',');
    let inside = |(open, close)| trimmed.strip_prefix(open)?.strip_suffix(close);
    [('|', '|'), ('[', ']'), ('(', ')')].into_iter().find_map(inside).unwrap_or(line)
}

pub(super) fn split(line: &str) -> Row<'_> {
    let line = unframed(line);
    let separator = SEPARATORS.into_iter().max_by_key(|&mark| line.matches(mark).count());
    let fields: Vec<&str> = line.split(separator.unwrap_or('|')).collect();
    let filled = fields.iter().filter(|field| words(field).next().is_some()).count();
    let has_gaps = filled > 1 && filled + 1 < fields.len();
    let mut row: Row<'_> = if has_gaps || fields.iter().all(|field| words(field).count() <= 1) {
        fields.iter().map(|field| Some(field.trim_matches(is_space))).collect()
    } else {
        // Spaces part the cells, so the separators only indent or decorate.
        words(line).map(Some).collect()
    };
    for cell in &mut row {
        cell.take_if(|word| word.trim_matches(QUOTES).is_empty());
    }
    row
}

/// A code fence, or a line of a table's frame that cannot be taken for empty squares.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let is_unbroken = line.contains("---") && !line.contains(is_space);
    let is_strokes = line.chars().all(|mark| "-=+|:".contains(mark) || is_space(mark));
    line.starts_with("```") || (is_strokes && (is_unbroken || line.contains(['+', '=', ':'])))
}

/// `---- ----` is a rule in one table, and a row of empty squares in another.
pub(super) fn is_dashes(row: &Row<'_>) -> bool {
    let is_dashes = |word: &str| word.chars().all(|mark| mark == '-');
    row.iter().all(|cell| cell.is_some_and(is_dashes))
        && row.iter().flatten().any(|word| word.len() > 2)
}

fn is_cell(word: &&str) -> bool {
    value_of(word).is_some()
}

fn is_prose(word: &&str) -> bool {
    let letters = word.chars().filter(|mark| mark.is_alphabetic());
    !is_cell(word) && letters.map(char::len_utf8).sum::<usize>() >= 3
}

/// Whether a line is a row, perhaps with a typo, whatever the other lines are.
pub(super) fn is_row(row: &Row<'_>) -> bool {
    let words = written(row);
    if words.iter().any(is_prose) {
        // A dash beside a number is punctuation, as in "2048 - my game".
        let is_tile = |word: &&str| is_cell(word) && number(word).is_some();
        return words.windows(2).any(|pair| pair.iter().all(is_tile))
            || words.windows(3).any(|three| three.iter().all(is_cell));
    }
    (row.len() > 1 && words.iter().all(is_cell)) || (row.len() > 2 && words.iter().any(is_cell))
}

/// Under a board, a lone tile may be all that was copied of its last row.
pub(super) fn may_be_cut_row(row: &Row<'_>) -> bool {
    let words = written(row);
    words.first().is_some_and(|word| word.starts_with(|mark: char| mark.is_ascii_digit()))
        && !words.iter().any(is_prose)
}

/// Whether a line as wide as the rows is plainly no row: "A B C D" or "Score: 8 Best: 16".
/// A mark that comes twice, or alone among tiles, may stand for an empty square.
pub(super) fn is_heading(row: &Row<'_>) -> bool {
    let (numbers, names): (Vec<&str>, Vec<&str>) = row
        .iter()
        .flatten()
        .map(|word| word.trim_matches(QUOTES))
        .partition(|word| number(word).is_some());
    let repeats = (1..names.len()).any(|at| names[..at].contains(&names[at]));
    let has_prose = names.iter().any(is_prose);
    let are_names = names.len() > 1 && names.iter().any(|name| name.contains(char::is_alphabetic));
    let has_tiles = numbers.iter().any(is_cell);
    !repeats && if has_tiles { has_prose && are_names } else { has_prose || are_names }
}
