//! A small board in one word, four bits a square. It moves by tables that the engine fills.

use game2048_engine::{Board, Direction, Size};

pub type Packed = u64;

pub fn pack(board: &Board) -> Packed {
    board.ranks().iter().rev().fold(0, |packed, &rank| packed << 4 | u64::from(rank))
}

/// A row or a column, with an entry for each way to fill it.
struct Line<T> {
    squares: Vec<usize>,
    entries: Vec<T>,
}

impl<T> Line<T> {
    /// `entry` is given a board that is empty but for this line.
    fn new(size: Size, squares: Vec<usize>, entry: impl Fn(Board) -> T) -> Self {
        let filled = |tiles: usize| {
            let mut board = Board::from_ranks(size, &[]);
            for (place, &square) in squares.iter().rev().enumerate() {
                board.ranks[square] = (tiles >> (4 * place) & 15) as u8;
            }
            entry(board)
        };
        let entries = (0..1 << (4 * squares.len())).map(filled).collect();
        Self { squares, entries }
    }

    fn entry(&self, board: Packed) -> &T {
        let ranks = self.squares.iter().map(|square| (board >> (4 * square) & 15) as usize);
        &self.entries[ranks.fold(0, |tiles, rank| tiles << 4 | rank)]
    }
}

/// The board's reflections. One that is not square cannot be transposed, so it repeats its four.
fn images(board: Board) -> [Packed; 8] {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    std::array::from_fn(|image| {
        let mut turned = board;
        for (square, &rank) in board.ranks().iter().enumerate() {
            let (row, column) = (square / columns, square % columns);
            let row = if image & 1 == 0 { row } else { rows - 1 - row };
            let column = if image & 2 == 0 { column } else { columns - 1 - column };
            let is_transposed = image & 4 != 0 && rows == columns;
            let (row, column) = if is_transposed { (column, row) } else { (row, column) };
            turned.ranks[row * columns + column] = rank;
        }
        pack(&turned)
    })
}

pub struct Tables {
    /// For each direction, the lines that slide that way.
    slides: [Vec<Line<(Packed, u32)>>; 4],
    images: Vec<Line<[Packed; 8]>>,
}

impl Tables {
    pub fn new(size: Size) -> Self {
        let (width, squares) = (size.columns(), size.squares());
        let rows: Vec<Vec<usize>> =
            (0..size.rows()).map(|row| (row * width..(row + 1) * width).collect()).collect();
        let columns: Vec<Vec<usize>> =
            (0..width).map(|column| (column..squares).step_by(width).collect()).collect();
        let slides = Direction::ALL.map(|direction| {
            let slide = |mut board: Board| {
                let points = board.slide(direction).unwrap_or(0);
                (pack(&board), points as u32)
            };
            let is_upright = matches!(direction, Direction::Up | Direction::Down);
            let lines = if is_upright { &columns } else { &rows };
            lines.iter().map(|line| Line::new(size, line.clone(), slide)).collect()
        });
        Self { slides, images: rows.into_iter().map(|row| Line::new(size, row, images)).collect() }
    }

    /// The slid board and the points scored. `None` if nothing moves.
    pub fn slide(&self, board: Packed, direction: Direction) -> Option<(Packed, u32)> {
        let lines = self.slides[direction as usize].iter().map(|line| line.entry(board));
        let (slid, points) = lines.fold((0, 0), |all, line| (all.0 | line.0, all.1 + line.1));
        (slid != board).then_some((slid, points))
    }

    /// The one board that stands for all of its reflections.
    pub fn least_image(&self, board: Packed) -> Packed {
        let mut whole = [0; 8];
        for row in &self.images {
            for (image, part) in whole.iter_mut().zip(row.entry(board)) {
                *image |= part;
            }
        }
        whole.into_iter().fold(board, Packed::min)
    }
}
