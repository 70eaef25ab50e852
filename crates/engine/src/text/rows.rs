//! A position as rows of numbers, typed by hand or copied from a table.

use super::ascii::is_space;
use super::error::ImportError;
use super::hex;
use crate::digits::whole_number;
use crate::error::{Result, excerpt};
use crate::tile::rank_of;
use crate::{Board, Size};

/// Between two of these there is a cell, even if nothing is written there.
const SEPARATORS: [char; 4] = ['|', ';', '\t', ','];
/// No board has more rows or words a line than this, so reading stops there.
const PLENTY: usize = 200;

/// A row's words. `None` is a gap between separators.
type Row<'a> = Vec<Option<&'a str>>;

pub(super) fn read(text: &str) -> Option<Result<Board>> {
    let text = without_grouping(text);
    let mut unread = text
        .split(['\n', '\r', '\u{2028}'])
        .map(|line| line.trim_start_matches(['>', '\u{feff}']))
        .filter(|line| !is_decoration(line));
    let mut lines: Vec<&str> = unread.by_ref().take(PLENTY).collect();
    // A line of bare tabs is an empty row only where tabs part the other rows' cells.
    if !lines.iter().any(|line| line.trim_matches(is_space).contains('\t') || is_tabbed(line)) {
        lines.retain(|line| !line.chars().all(is_space));
    }
    let first = (0..lines.len()).find(|&at| is_row(lines[at], lines.get(at + 1).copied()))?;
    Some(match lines[first..] {
        [line] => {
            let row_end = if line.contains('/') { '/' } else { ';' };
            read_table(line.trim_matches(is_space).split_terminator(row_end))
        }
        ref lines => read_table(lines.iter().copied().chain(unread)),
    })
}

/// A spreadsheet writes 1024 as "1,024" or "1.024". No tile's groups of digits are all tiles
/// themselves, so this never joins cells.
fn without_grouping(text: &str) -> String {
    let is_in_number = |mark: char| mark.is_ascii_digit() || matches!(mark, ',' | '.');
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(|mark| !is_in_number(mark)) {
        let number = piece.trim_end_matches(|mark| !is_in_number(mark));
        let groups = || number.split([',', '.']);
        let is_grouped = number.len() > 4
            && groups().next().is_some_and(|first| (1..=3).contains(&first.len()))
            && groups().skip(1).all(|group| group.len() == 3);
        let joined = is_grouped.then(|| groups().collect::<String>());
        plain += joined.as_deref().filter(|&tile| value_of(tile).is_some()).unwrap_or(number);
        plain += &piece[number.len()..];
    }
    plain
}

fn read_table<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Board> {
    let read: Vec<&str> = lines.by_ref().take(PLENTY).collect();
    let rows = without_padding(read.iter().map(|line| split(line)).collect());
    let (mut height, mut width) = (rows.len(), rows.first().map_or(0, Vec::len));
    read_rows(rows).or_else(|error| {
        if !matches!(error.code(), "bad-size" | "not-square") {
            return Err(error);
        }
        // The refusal names a size, which must count what was not read.
        height += lines.count();
        if width >= PLENTY {
            width = width.max(all_words(read[0]).count());
        }
        table_size(height, width).and(Err(error))
    })
}

/// Gaps may be padding, so they are taken for squares only where they make a usual size.
fn read_rows(rows: Vec<Row<'_>>) -> Result<Board> {
    let has_gaps = rows.iter().flatten().any(Option::is_none);
    let board = board_of(&values(rows)?)?;
    let size = board.size();
    if has_gaps && hex::usual_size(size.squares()) != Some(size) {
        return Err(ImportError::AmbiguousSize { size }.into());
    }
    Ok(board)
}

/// Blank, a code fence, or a table's rule.
fn is_decoration(line: &str) -> bool {
    let is_rule =
        line.contains("--") && line.chars().all(|mark| "-+|:".contains(mark) || is_space(mark));
    is_rule
        || line.trim_start().starts_with("```")
        || line.chars().all(|mark| mark != '\t' && is_space(mark))
}

/// A spreadsheet's row with one tile at an end, which has no tab between two words.
fn is_tabbed(line: &str) -> bool {
    line.contains('\t') && words(line).count() == 1
}

fn all_words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|mark| is_space(mark) || mark == '/' || SEPARATORS.contains(&mark));
    words.filter(|word| !word.is_empty())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    all_words(line).take(PLENTY)
}

fn value_of(word: &str) -> Option<u64> {
    let word = word.trim_matches('"');
    if matches!(word, "" | "." | "-" | "_" | "–" | "—" | "·") {
        return Some(0);
    }
    let digits = word.strip_suffix(".0").or_else(|| word.strip_suffix('.')).unwrap_or(word);
    // "0002" is a row of hex, or the end of "1,002".
    whole_number(digits)
        .filter(|&value| rank_of(value).is_some() && (digits == "0" || !digits.starts_with('0')))
}

/// Whether a line is a row, perhaps with a typo, rather than a title.
fn is_row(line: &str, next: Option<&str>) -> bool {
    let found: Vec<&str> = words(line).collect();
    let cells = found.iter().filter(|word| value_of(word).is_some()).count();
    let is_prose = |word: &&str| {
        word.chars().filter(|&mark| mark.is_ascii_alphabetic() || !mark.is_ascii()).count() >= 3
    };
    if found.iter().any(is_prose) {
        // A dash beside a number is punctuation, as in "2048 - my game".
        let is_tile = |word: &&str| {
            word.starts_with(|first: char| first.is_ascii_digit()) && value_of(word).is_some()
        };
        // In a table, one word such as "NaN" or "#DIV/0!" beside a tile is a bad cell.
        let unslashed = line.replace('/', "");
        let row = split(&unslashed);
        let is_in_table =
            row.contains(&None) && next.is_some_and(|next| split(next).len() == row.len());
        return (is_in_table && found.iter().any(is_tile))
            || found.windows(2).any(|pair| pair.iter().all(is_tile))
            || found.windows(3).any(|three| three.iter().all(|word| value_of(word).is_some()));
    }
    let width = split(line).len();
    let is_numbers = found.iter().all(|word| value_of(word).or(whole_number(word)).is_some());
    match found.len() {
        0 | 1 => width > 1 && (is_numbers || next.is_some_and(|next| split(next).len() == width)),
        2 if !is_numbers => cells > 0 && next.is_none_or(|next| split(next).len() == width),
        _ => cells > 0 || is_numbers,
    }
}

fn split(line: &str) -> Row<'_> {
    let separator = SEPARATORS.into_iter().rev().max_by_key(|&mark| line.matches(mark).count());
    let (separator, mut line) = (separator.unwrap_or('|'), line);
    let barred =
        line.trim_matches(is_space).strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    line = barred.unwrap_or(line);
    let mut row = Vec::new();
    for field in line.split(separator).take(PLENTY) {
        let before = row.len();
        row.extend(words(field).filter(|&word| word != "\"\"").map(Some));
        if row.len() == before {
            row.push(None);
        }
    }
    row
}

fn written(row: &Row<'_>) -> usize {
    row.iter().flatten().count()
}

/// Takes off the blank rows and columns around a table, and a number that is its title.
fn trim_edges(rows: &mut Vec<Row<'_>>) {
    let is_title = |word: &&str| {
        let word = word.trim_matches('"');
        word == "2048" || (whole_number(word).is_some() && value_of(word).is_none())
    };
    let is_margin =
        |row: &&Row<'_>| row.len() > 1 && written(row) <= 1 && row.iter().flatten().all(is_title);
    rows.drain(..rows.iter().take_while(is_margin).count());
    while rows.pop_if(|row| written(row) == 0).is_some() {}
    let left = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min();
    let right = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max();
    for row in rows {
        row.truncate(right.unwrap_or(0) + 1);
        row.drain(..left.unwrap_or(0).min(row.len()));
    }
}

/// Where empty cells are written out, blank edges are padding. Where the words alone then make
/// a board, the other gaps are only alignment, unless they complete a square.
fn without_padding(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let writes_empties = rows.iter().flatten().flatten().any(|word| value_of(word) == Some(0));
    if writes_empties {
        trim_edges(&mut rows);
    }
    let width = rows.iter().map(written).max().unwrap_or(0);
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    if !is_square
        && (writes_empties || is_ragged)
        && rows.iter().all(|row| written(row) == width || written(row) == 0)
    {
        for row in &mut rows {
            row.retain(Option::is_some);
            row.resize(width, None);
        }
    }
    rows
}

fn values(rows: Vec<Row<'_>>) -> Result<Vec<Vec<u64>>> {
    let read_row = |(row, number): (Row<'_>, usize)| {
        let read_cell = |word: Option<&str>| {
            let word = word.unwrap_or("");
            value_of(word).ok_or_else(|| {
                ImportError::BadTileInRow { text: excerpt(word), row: number }.into()
            })
        };
        row.into_iter().map(read_cell).collect()
    };
    rows.into_iter().zip(1..).map(read_row).collect()
}

/// One row, or one column, is a square board written flat.
fn table_size(rows: usize, columns: usize) -> Result<Size> {
    if rows == 1 || columns == 1 { Size::square(rows * columns) } else { Size::new(rows, columns) }
}

pub(super) fn board_of(rows: &[Vec<u64>]) -> Result<Board> {
    let columns = rows.first().map_or(0, Vec::len);
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != columns) {
        return Err(
            ImportError::UnevenRows { row: number, count: row.len(), expected: columns }.into()
        );
    }
    Board::new(table_size(rows.len(), columns)?, &rows.concat())
}

impl Board {
    /// The position as lines of numbers, which [`Game::parse`](crate::Game::parse) reads back.
    pub fn to_rows(&self) -> String {
        let cells: Vec<String> = self.cells().map(|value| value.to_string()).collect();
        cells.chunks(self.size().columns()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
    }
}
