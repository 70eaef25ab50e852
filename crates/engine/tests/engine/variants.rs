//! Texts as people really save them.

/// What editors and mail programs do to any text.
pub fn saved_variants(text: &str) -> Vec<String> {
    vec![
        format!("\u{feff}{text}"),
        format!("{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n \n{}\n\n", text.replace('\n', "\n\n")),
        format!("My best game, 25/12/2026\n{text}"),
        format!("\u{feff}2048 - endgame 2\r\n\r\n{text}"),
        format!("[2048] Position\n{text}"),
        format!("2048\n{text}"),
        format!("```\n{text}\n```"),
    ]
}
