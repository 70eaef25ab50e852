//! A printed board is read as itself or refused, and never read as another.

use crate::printers::{Grid, doubtful, lists, separated, spaced};
use crate::strategies::{seeded, size};
use game2048_engine::{Board, Game};
use proptest::{collection::vec, prelude::*, sample::select};

/// Some have a whole row empty and the rest full, which is the easiest row to lose.
fn board() -> impl Strategy<Value = Board> {
    let parts = (size(), vec(0..14u32, 64), select(&[0, 2, 9][..]), 0..12usize);
    parts.prop_filter_map("no tile", |(size, ranks, sparseness, empty_row)| {
        let cell = |at: usize| {
            let is_empty = ranks[at] < sparseness || at / size.columns() == empty_row;
            if is_empty { 0 } else { 2 << ranks[at] }
        };
        let cells: Vec<u64> = (0..size.squares()).map(cell).collect();
        Board::new(size, &cells).ok().filter(|_| cells.iter().any(|&cell| cell > 0))
    })
}

/// What comes before a board, how its lines end, and what comes after it.
fn setting() -> impl Strategy<Value = [&'static str; 3]> {
    let before = ["", "\u{feff}", "My 2048 game\n", "Score: 128  Best: 256\n\n", "```\n"];
    let after = ["", "\n", "\nYour score is 512\n", "\n\nMove: left, then up\n"];
    [select(before.to_vec()), select(vec!["\n", "\r\n"]), select(after.to_vec())]
}

fn read(text: &str, [before, line_end, after]: [&str; 3]) -> Result<Board, &'static str> {
    let text = format!("{before}{text}{after}").replace('\n', line_end);
    Game::parse(&text).map(|game| *game.board()).map_err(|error| error.code())
}

fn rows(board: &Board) -> Vec<Vec<u64>> {
    let cells: Vec<u64> = board.cells().collect();
    cells.chunks(board.size().columns()).map(Vec::from).collect()
}

fn grid(board: &Board, empty: &str) -> Grid {
    let word = |&cell: &u64| if cell == 0 { empty.into() } else { cell.to_string() };
    rows(board).iter().map(|row| row.iter().map(word).collect()).collect()
}

fn plain_texts(board: &Board, empty: &str) -> Vec<String> {
    let grid = grid(board, empty);
    [separated(&grid), spaced(&grid), lists(&rows(board))].concat()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_plainly_printed_board_loads(
        board in board(),
        empty in select(&["0", ".", "-", "--", "_", "__", "____", "·", "None"][..]),
        setting in setting(),
    ) {
        for text in plain_texts(&board, empty) {
            assert_eq!(read(&text, setting), Ok(board), "\n{text}");
        }
    }

    #[test]
    fn a_printed_board_never_reads_as_another(
        board in board(),
        empty in select(&["x", "*", "?", "NaN", "empty", "□", "----", "..."][..]),
        setting in setting(),
    ) {
        let mut texts = [separated(&grid(&board, "")), spaced(&grid(&board, empty))].concat();
        // With no 0 to tell them from, blank cells are squares.
        if board.cells().any(|cell| cell == 0) {
            texts.extend(doubtful(&grid(&board, "0")));
        }
        for text in texts {
            if let Ok(found) = read(&text, setting) {
                assert_eq!(found, board, "\n{text}");
            }
        }
    }

    #[test]
    fn two_printed_boards_are_refused(
        board in board(),
        between in select(&["\n\n", "\nThen, after left:\n", "\n\n=====\n\n"][..]),
    ) {
        for text in plain_texts(&board, "0") {
            let text = format!("{text}{between}{text}");
            assert_eq!(read(&text, ["", "\n", ""]), Err("two-boards"), "\n{text}");
        }
    }
}
