//! Boards as programs print them.

/// A board's rows of words.
pub type Grid = Vec<Vec<String>>;

fn lines(grid: &Grid, before: &str, between: &str, after: &str) -> Vec<String> {
    grid.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect()
}

fn table(grid: &Grid, before: &str, between: &str, after: &str) -> String {
    lines(grid, before, between, after).join("\n")
}

fn each(grid: &Grid, change: impl Fn(&str) -> String) -> Grid {
    grid.iter().map(|row| row.iter().map(|cell| change(cell)).collect()).collect()
}

fn aligned(grid: &Grid) -> Grid {
    each(grid, |cell| format!("{cell:>6}"))
}

/// With its rows and columns counted from 0, and this above the row numbers.
fn numbered(grid: &Grid, corner: &str) -> Grid {
    let header = (0..grid[0].len()).map(|column| column.to_string());
    let header = [corner.to_owned()].into_iter().chain(header).collect();
    let rows = grid.iter().enumerate().map(|(at, row)| [&[at.to_string()], &row[..]].concat());
    [header].into_iter().chain(rows).collect()
}

fn under_header(grid: &Grid, header: &str, rule: &str) -> String {
    let mut rows = lines(grid, "| ", " | ", " |");
    rows.insert(usize::from(header.is_empty()), format!("|{}", rule.repeat(grid[0].len())));
    format!("{header}{}", rows.join("\n"))
}

/// With a rule of these strokes and crossings around every row.
fn boxed(grid: &Grid, bar: &str, stroke: &str, crossing: &str) -> String {
    let rule = format!("{crossing}{}", (stroke.repeat(6) + crossing).repeat(grid[0].len()));
    let rows = lines(&aligned(grid), bar, bar, bar).join(&format!("\n{rule}\n"));
    format!("{rule}\n{rows}\n{rule}")
}

/// Tables with a separator between cells, which can therefore be blank.
pub fn separated(grid: &Grid) -> Vec<String> {
    let letters: String = ('A'..).take(grid[0].len()).map(|name| format!("| {name} ")).collect();
    vec![
        table(grid, "", ",", ""),
        table(grid, "", ";", ""),
        table(grid, "", "\t", ""),
        table(grid, "\"", "\",\"", "\""),
        table(&numbered(grid, ""), "", ",", ""),
        table(&aligned(grid), "[", "][", "]"),
        under_header(grid, "", "---|"),
        under_header(grid, &format!("{letters}|\n"), " --- |"),
        under_header(&numbered(grid, ""), "", "---:|"),
        boxed(grid, "|", "-", "+"),
        boxed(grid, "│", "─", "┼"),
        boxed(grid, "║", "═", "╬"),
        // Node's `console.table`.
        boxed(&numbered(grid, "(index)"), "│", "─", "┼"),
    ]
}

/// Rows of words, with a list or a line for each row.
pub fn spaced(grid: &Grid) -> Vec<String> {
    vec![
        table(grid, "", " ", ""),
        table(grid, "", "\u{a0}", ""),
        table(grid, "\t", " ", " "),
        table(&aligned(grid), "\"", " ", "\""),
        lines(grid, "", " ", "").join(" / "),
        // pandas.
        table(&aligned(&numbered(grid, "")), "", " ", ""),
        table(grid, "(", ", ", ")"),
    ]
}

/// The lists of Python, NumPy, JavaScript, Go and Rust.
pub fn lists(rows: &[Vec<u64>]) -> Vec<String> {
    let grid: &Grid = &rows.iter().map(|row| row.iter().map(u64::to_string).collect()).collect();
    let scientific =
        each(grid, |cell| format!("{:.7e}", cell.parse::<f64>().unwrap()).replace('e', "e+0"));
    vec![
        table(grid, "[", ", ", "]"),
        table(grid, "[", ", ", "],"),
        table(grid, "[", " ", "]"),
        format!("{rows:?}"),
        format!("{rows:#?}"),
        format!("{rows:?}").replace(' ', ""),
        format!("{rows:?}").replace(',', ""),
        format!("{rows:?}").replace('[', "(").replace(']', ")"),
        format!("'{rows:?}'"),
        format!("board = {rows:#?};"),
        format!("Game {{ board: {rows:?}, score: 16 }}"),
        format!("[{}]", lines(&aligned(grid), "[", " ", "]").join("\n ")),
        format!("[{}]", lines(grid, "[", ". ", ".]").join("\n ")),
        format!("[{}]", lines(&scientific, "[", " ", "]").join("\n ")),
        format!("array([{}], dtype=int32)", lines(grid, "[", ", ", "]").join(",\n       ")),
        format!("[\n{}\n]", lines(grid, "  [ ", ", ", " ]").join(",\n")),
    ]
}

/// Ways that can make two different boards look alike.
pub fn doubtful(grid: &Grid) -> Vec<String> {
    let rule = vec!["-----"; grid[0].len()].join("  ");
    vec![
        table(grid, "", ",", ","),
        table(grid, "", "\t", "\t"),
        format!("{rule}\n{}\n{rule}", table(&aligned(grid), "", " ", "")),
        lines(grid, "|", "|", "|").join(&format!("\n|{}\n", "   |".repeat(grid[0].len()))),
    ]
}
