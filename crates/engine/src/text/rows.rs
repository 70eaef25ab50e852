//! Finding the rows of one board among the lines of a text.

use super::ascii::is_space;
use super::cell::without_grouping;
use super::error::ImportError;
use super::line::{Row, is_dashes, is_heading, is_row, is_rule, may_be_cut_row};
use super::line::{split, unframed, words, written};
use super::table;
use crate::error::Result;
use crate::{Board, Size};

const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2028}'];

/// A line's cells, after its number in the text.
type Line<'a> = (usize, Row<'a>);

/// `unread` follows `text`, and is too long to be part of a board.
pub(super) fn read(text: &str, unread: &str) -> Option<Result<Board>> {
    // `[2][ ][4]` is a row with a box for each square.
    let text = without_grouping(text).replace("\r\n", "\n").replace("][", "|").replace("] [", "|");
    let texts: Vec<&str> =
        text.split(LINE_ENDS).map(|line| line.trim_start_matches(['>', '\u{feff}'])).collect();
    let lines = lines_in(&texts);
    let width = lines.iter().rev().find(|(_, row)| is_row(row))?.1.len();
    let is_in_board = |(_, row): &Line<'_>| is_row(row) || (row.len() == width && !is_heading(row));
    let first = lines.iter().position(is_in_board)?;
    let last = lines.iter().rposition(|line| is_in_board(line) || may_be_cut_row(&line.1))?;

    let places: Vec<usize> =
        lines.iter().filter(|line| is_in_board(line)).map(|line| line.0).collect();
    let is_whole_board = |&at: &usize| table::read(rows_in_line(texts[at])).is_ok();
    if is_parted(&texts, &places, width) || (places.len() > 1 && places.iter().all(is_whole_board))
    {
        return Some(Err(ImportError::TwoBoards.into()));
    }
    let rows: Vec<Row<'_>> = match &lines[first..=last] {
        [(at, _)] => rows_in_line(texts[*at]),
        lines => lines.iter().map(|(_, row)| row.clone()).collect(),
    };
    let height = rows.len();
    Some(match table::read(rows) {
        // The refusal names a size, which must count what was not read.
        Err(error) if !unread.is_empty() && matches!(error.code(), "bad-size" | "not-square") => {
            match height {
                1 => table::size_of(1, width + words(unread).count()).and(Err(error)),
                _ => table::size_of(height + unread.lines().count(), width).and(Err(error)),
            }
        }
        Ok(_) if words(unread).next().is_some() => Err(ImportError::NoGame.into()),
        found => found,
    })
}

pub(super) fn has_row(text: &str) -> bool {
    text.split(LINE_ENDS).map(split).any(|row| is_row(&row) && written(&row).len() > 1)
}

/// The lines that are neither blank nor rules.
fn lines_in<'a>(texts: &[&'a str]) -> Vec<Line<'a>> {
    // A line of bare tabs is an empty row only where tabs part the other rows' cells.
    let is_tabbed = texts.iter().any(|line| line.contains('\t') && !line.chars().all(is_space));
    let is_blank = |line: &str| line.chars().all(is_space) && !(is_tabbed && line.contains('\t'));
    let kept = texts.iter().enumerate().filter(|(_, line)| !is_blank(line) && !is_rule(line));
    let mut lines: Vec<Line<'_>> = kept.map(|(at, line)| (at, split(line))).collect();

    // Dashes are a rule under a Markdown header, or where empty squares look otherwise.
    let writes_empties = lines.iter().any(|(_, row)| is_row(row) && table::writes_empty(row));
    let under_header = lines.iter().map(|line| line.0).filter(|&at| texts[at].contains('|')).nth(1);
    lines.retain(|(at, row)| !(is_dashes(row) && (writes_empties || under_header == Some(*at))));
    lines
}

fn rows_in_line(line: &str) -> Vec<Row<'_>> {
    let line = unframed(line);
    match ['/', ';', '|'].into_iter().find(|&end| line.contains(end)) {
        Some(end) => line.trim_matches(is_space).split_terminator(end).map(split).collect(),
        None => vec![split(line)],
    }
}

/// Whether one space between these lines is wider than another, and has a board on each side.
fn is_parted(texts: &[&str], places: &[usize], width: usize) -> bool {
    // A rule parts rows less than a blank line or a title does.
    let height = |line: &&str| if is_rule(line) { 1 } else { 2 };
    let spaces =
        || places.windows(2).map(|pair| texts[pair[0] + 1..pair[1]].iter().map(height).sum());
    let narrowest = spaces().min();
    let parts_boards = |(space, above): (usize, usize)| {
        let fewer = above.min(places.len() - above);
        Some(space) > narrowest && fewer > 1 && fewer * width >= Size::SMALLEST.squares()
    };
    spaces().zip(1..).any(parts_boards)
}

impl Board {
    /// The position as lines of numbers, which [`Game::parse`](crate::Game::parse) reads back.
    pub fn to_rows(&self) -> String {
        let cells: Vec<String> = self.cells().map(|value| value.to_string()).collect();
        cells.chunks(self.size().columns()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
    }
}
