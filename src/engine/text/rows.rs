//! A position as rows of numbers.

use super::whole_number;
use crate::engine::board::{Board, is_cell};
use crate::engine::error::{Result, excerpt, invalid};
use crate::engine::size::Size;

pub(super) fn read(text: &str) -> Result<Board> {
    let (mut cells, mut rows, mut columns) = (Vec::new(), 0, 0);
    for line in text.split(['\n', '/']).filter(|line| !line.trim_ascii().is_empty()) {
        let before = cells.len();
        rows += 1;
        for word in line.split_ascii_whitespace() {
            let value = whole_number(word).filter(|&value| is_cell(value));
            cells.push(
                value.ok_or_else(|| {
                    invalid!("\"{}\" in row {rows} is not a tile.", excerpt(word))
                })?,
            );
        }
        let width = cells.len() - before;
        if rows > 1 && width != columns {
            return Err(invalid!("Row {rows} has {width} cells, but row 1 has {columns}."));
        }
        columns = width;
    }
    let size = if rows == 1 { Size::square(columns) } else { Size::new(rows, columns) };
    Board::new(size?, &cells)
}
