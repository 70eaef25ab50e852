//! The board in a table, which may have numbered rows and columns, and blank cells around it.

use super::cell::{number, value_of};
use super::error::ImportError;
use super::hex::usual_size;
use super::line::{Row, written};
use crate::error::{Result, excerpt};
use crate::{Board, Size};

pub(super) fn read(mut rows: Vec<Row<'_>>) -> Result<Board> {
    remove_numbering(&mut rows);
    let (outer_height, outer_width) = (rows.len(), rows.first().map_or(0, Vec::len));
    let writes_empties = rows.iter().any(writes_empty);
    if writes_empties {
        trim_edges(&mut rows);
    }
    remove_alignment(&mut rows, writes_empties);
    let board = board_of(&values(&rows)?)?;
    let size = board.size();

    let has_gaps = rows.iter().flatten().any(Option::is_none);
    if (has_gaps && usual_size(size.squares()) != Some(size)) || may_hold_padding(&rows) {
        return Err(ImportError::AmbiguousSize { size }.into());
    }
    // What was taken for padding may be squares, unless the board is square without it.
    let padded = [(outer_height, outer_width), (size.rows(), outer_width)].into_iter();
    let mut padded = padded.filter_map(|(height, width)| Size::new(height, width).ok());
    match padded.find(|&other| other != size && usual_size(other.squares()) == Some(other)) {
        Some(other) if size.rows() != size.columns() => {
            Err(ImportError::AmbiguousSize { size: other }.into())
        }
        _ => Ok(board),
    }
}

pub(super) fn writes_empty(row: &Row<'_>) -> bool {
    row.iter().flatten().any(|word| value_of(word) == Some(0))
}

/// Numbers that count up include 1, which is no tile, so this never takes a board's own squares.
fn remove_numbering(rows: &mut Vec<Row<'_>>) {
    let counts_up = |cells: &[Option<&str>]| {
        let numbers = || cells.iter().map(|&cell| number(cell?.trim_matches(['"', ':'])));
        let from = |first: u64| numbers().zip(first..).all(|(found, due)| found == Some(due));
        cells.len() > 1 && (from(0) || from(1))
    };
    let is_header = |row: &Row<'_>| match row.as_slice() {
        [corner, rest @ ..] if corner.and_then(number).is_none() => counts_up(rest),
        cells => counts_up(cells),
    };
    if rows.len() > 1 && is_header(&rows[0]) {
        rows.remove(0);
    }
    let first_column: Row<'_> = rows.iter().map(|row| *row.first().unwrap_or(&None)).collect();
    if counts_up(&first_column) {
        for row in rows {
            row.remove(0);
        }
    }
}

/// Takes off the blank rows and columns around a table, and a number that is its title.
fn trim_edges(rows: &mut Vec<Row<'_>>) {
    let is_title =
        |word: &str| word == "2048" || (number(word).is_some() && value_of(word).is_none());
    let is_margin = |row: &&Row<'_>| match written(row)[..] {
        [] => true,
        [word] => row.len() > 1 && is_title(word.trim_matches('"')),
        _ => false,
    };
    rows.drain(..rows.iter().take_while(is_margin).count());
    while rows.pop_if(|row| written(row).is_empty()).is_some() {}
    let left = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min();
    let right = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max();
    for row in rows {
        row.truncate(right.unwrap_or(0) + 1);
        row.drain(..left.unwrap_or(0).min(row.len()));
    }
}

/// Where the words alone make a board, gaps only line them up, unless they complete a square.
fn remove_alignment(rows: &mut [Row<'_>], writes_empties: bool) {
    let width = rows.first().map_or(0, |row| written(row).len());
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    if !is_square
        && (writes_empties || (is_ragged && width == rows.len()))
        && rows.iter().all(|row| written(row).len() == width)
    {
        rows.iter_mut().for_each(|row| row.retain(Option::is_some));
    }
}

/// Whether some of a board's empty squares could as well be its layout.
fn may_hold_padding(rows: &[Row<'_>]) -> bool {
    let is_underline = |word: &&str| word.starts_with("___");
    let (spacers, others): (Vec<_>, Vec<_>) =
        rows.iter().cloned().partition(|row| written(row).iter().all(is_underline));
    let has_other_empties = (others.iter().flatten().flatten())
        .any(|word| value_of(word) == Some(0) && !is_underline(word));
    // A program may print a separator after every tile of a full, square board.
    let is_full_square = rows.iter().all(|row| {
        row.len() == rows.len() + 1 && row.iter().position(Option::is_none) == Some(rows.len())
    });
    is_full_square || (has_other_empties && !spacers.is_empty() && rows[0].len() > 1)
}

fn values(rows: &[Row<'_>]) -> Result<Vec<Vec<u64>>> {
    let read_row = |(row, number): (&Row<'_>, usize)| {
        let read_cell = |word: &Option<&str>| {
            let word = word.unwrap_or("");
            value_of(word).ok_or_else(|| {
                ImportError::BadTileInRow { text: excerpt(word), row: number }.into()
            })
        };
        row.iter().map(read_cell).collect()
    };
    rows.iter().zip(1..).map(read_row).collect()
}

/// One row, or one column, is a square board written flat.
pub(super) fn size_of(rows: usize, columns: usize) -> Result<Size> {
    if rows == 1 || columns == 1 { Size::square(rows * columns) } else { Size::new(rows, columns) }
}

pub(super) fn board_of(rows: &[Vec<u64>]) -> Result<Board> {
    let columns = rows.first().map_or(0, Vec::len);
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != columns) {
        return Err(
            ImportError::UnevenRows { row: number, count: row.len(), expected: columns }.into()
        );
    }
    Board::new(size_of(rows.len(), columns)?, &rows.concat())
}
