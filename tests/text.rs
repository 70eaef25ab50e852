//! Text as people paste or save it.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::strategies::{self, game, seeded};
use common::{cells, saved_variants};
use game2048::{Direction, Game};
use proptest::{collection::vec, option, prelude::*, sample::Index, sample::select};

const CLEAN: &str = "2 0 0 4\n0 0 0 0\n0 16 0 0\n128 8 0 2048";

fn board(text: &str) -> game2048::Board {
    *Game::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).board()
}

fn refusal(text: &str) -> String {
    Game::parse(text).map(|game| cells(&game)).expect_err(text).to_string()
}

#[test]
fn every_way_to_write_a_position_reads_the_same() {
    for text in [
        CLEAN,
        "2 0 0 4 / 0 0 0 0 / 0 16 0 0 / 128 8 0 2048",
        "2,0,0,4;0,0,0,0;0,16,0,0;128,8,0,2048;",
        "2;0;0;4/0;0;0;0/0;16;0;0/128;8;0;2048",
        "2;0;0;4\n0;0;0;0\n0;16;0;0\n128;8;0;2048",
        "2;0;0;4;0;0;0;0;0;16;0;0;128;8;0;2048",
        "2, 0, 0, 4, 0, 0, 0, 0, 0, 16, 0, 0, 128, 8, 0, 2048.",
        "  2   .  -    4\n  _   _  _    _\n  .  16  .    .\n128\u{a0}8  .\u{2003}2048",
        "2\t\t\t4\n\t\t\t\n\t16\t\t\n128\t8\t\t2048\n",
        "2,,,4\n,,,\n,16,,\n128,8,,2048",
        "A;B;C;D\n2;;;4\n;;;\n;16;;\n128;8;;2048",
        "\"2\",\"\",\"\",\"4\"\n\"\",\"\",\"\",\"\"\n\"\",\"16\",\"\",\"\"\n\"128\",\"8\",\"\",\"2048.0\"",
        "2,0,0,4,\n0,0,0,0,\n0,16,0,0,\n128,8,0,2048,",
        "2\t\t0\t\t0\t\t4\n0\t\t0\t\t0\t\t0\n0\t\t16\t0\t\t0\n128\t8\t\t0\t\t2048",
        "| 2 | | | 4 |\n|---|---|---|---|\n| | | | |\n| | 16 | | |\n| 128 | 8 | | 2048 |",
        "2|0|0|4\n0|0|0|0\n0|16|0|0\n128|8|0|2048",
        "|2 0 0 4|\n|0 0 0 0|\n|0 16 0 0|\n|128 8 0 2048|",
        "[2,0,0,4,0,0,0,0,0,16,0,0,128,8,0,2048]",
        "[\n [2, 0, null, 4],\n [0, 0, 0, 0],\n [0, 16, 0, 0],\n [128, 8, 0, 2048]\n]",
        "100200000400730b",
        "0x100200000400730B.",
        "<https://example.org/p/10020000\n0400730B>",
        "https://example.org/#board=100200000400730b and so on",
    ] {
        for text in saved_variants(text).iter().map(String::as_str).chain([text]) {
            assert_eq!(board(text), board(CLEAN), "{text:?}");
        }
    }
}

#[test]
fn a_spreadsheets_empty_edges_are_rows_and_columns() {
    assert_eq!(board("\t\t\t\n\t2\t\t\n\t\t\t\n\t\t\t"), board("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0"));
    assert_eq!(board("2\t\t\n\t\t\n\t\t\n"), board("2 0 0/0 0 0/0 0 0"));
    assert_eq!(board("2,4,8,\n4,8,2,\n2,4,8,\n4,8,2,"), board("2 4 8 0/4 8 2 0/2 4 8 0/4 8 2 0"));
    assert_eq!(board("2\t4\t8\t\n4\t8\t2\t\n2\t4\t8\t"), board("2 4 8 0/4 8 2 0/2 4 8 0"));
    assert_eq!(board("2,0,0,\n0,0,0,\n0,4,0,\n0,0,8,"), board("2 0 0 0/0 0 0 0/0 4 0 0/0 0 8 0"));
    assert_eq!(board("2 0 0\n\t\n0 0 0\n0 0 4"), board("2 0 0/0 0 0/0 0 4"));
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn a_link_survives_the_mail(game in game(0..800), width in 20..60usize) {
        let record = game.record();
        let link = format!("https://example.org/2048/#game={record}");
        let wrapped = |text: &str, gap: &str| {
            let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            lines.collect::<Vec<_>>().join(gap)
        };
        for text in [
            format!("<{link}>"),
            format!("Look: {link}."),
            format!("[my game]({link})"),
            format!("{}\n\nSee you soon\n-- \nSent from a phone", wrapped(&link, "\n")),
            format!("> {}", wrapped(&link, "\n> ")),
            format!("{}.", wrapped(&record, "\n")),
        ] {
            for text in saved_variants(&text) {
                let found = Game::parse(&text).map(|game| game.record());
                assert_eq!(found, Ok(record.clone()), "{text:?}");
            }
        }
    }
}

#[test]
fn a_seed_link_gives_its_seed_and_size() {
    let seeded = Game::parse("https://example.org/#seed=5&size=3x4").unwrap();
    assert_eq!((seeded.seed().get(), seeded.size().to_string()), (5, "3x4".into()));
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no game"),
        ("Dear diary", "no game"),
        ("2 O 0 4\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"O\" in row 1"),
        ("2 O 4\n0 0 0\n0 0 0\n0 0 2", "\"O\" in row 1"),
        ("2 x\n0 0\n0 0\n0 0\n0 2", "\"x\" in row 1"),
        ("O\t\t\t\n2\t\t\t\n\t\t\t\n\t\t\t", "\"O\" in row 1"),
        ("Board: 2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"Board:\" in row 1"),
        ("3 5 6 7\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"3\" in row 1"),
        ("NaN\t\t\t4\n\t\t\t\n\t2\t\t\n\t\t\t", "\"NaN\" in row 1"),
        ("2 0 0 0\n0 0 0\n0 0 0 0", "Row 2 has 3 cells"),
        ("2 0 0 0 / 0 -2 0 0", "\"-2\" in row 2"),
        ("2\t0\t0\t0\n0\t1,024\t0\t0", "\"1\" in row 2"),
        ("2 0 / 0 0", "at least 8 squares"),
        ("2 0 0 0 0 0 0 0 0 0", "10 cells"),
        ("0 0 0 / 0 0 0 / 0 0 0", "empty"),
        ("1125899906842624 0 0 / 0 0 0 / 0 0 0", "2^40"),
        ("100200000400730", "16 hex digits"),
        ("100200000400730g", "16 hex digits"),
        ("[2,0,0,4", "cut short"),
        ("[[2,0,0],[0,0,0],[0,0,0]] and more", "followed by"),
        ("[2.5,0,0,0,0,0,0,0,0]", "\"2.5\" is not a tile"),
        ("{\"bestScore\":\"4\"}", "holds no game"),
        ("{\"grid\":{\"cells\":[[2,0,0],[0,0,0],[0,0,0]]},\"score\":4503599627370497}", "2^52"),
        ("4x4-1_00000g0", "cut short"),
        ("4x4-1_00000\u{fffd}", "Latin-1"),
        ("4x4-1_00000g000", "Move 1"),
        ("9x9-1_00000g", "2 to 8"),
        ("https://example.org/#game=AUQQ", "cut short"),
        (&"[".repeat(1 << 20), "far more"),
        (&"2 ".repeat(1 << 22), "no square board"),
        (&"2".repeat((16 << 20) + 1), "16 MB"),
    ] {
        let message = refusal(text);
        assert!(message.contains(cause), "{}: {message}", &text[..text.len().min(60)]);
    }
}

#[test]
fn a_written_spawn_holds_until_play_leaves_the_line() {
    // Two 2s in the top row, left with a 4 in the far corner, then down with a 2 in the first.
    let mut game = Game::parse("4x4-1_00000g03S001").unwrap();
    let end = cells(&game);
    assert_eq!((end[0], end[12], end[15], game.is_from_seed()), (2, 4, 4, false));
    game.seek(0).unwrap();
    game.play(Direction::Left).and(game.play(Direction::Down)).unwrap();
    assert_eq!(cells(&game), end);
    game.undo();
    game.play(Direction::Right).unwrap();
    assert_eq!(cells(&Game::parse(&game.record()).unwrap()), cells(&game));
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn a_copied_position_reads_back(position in strategies::board()) {
        assert_eq!(board(&position.to_rows()), position);
        let sheet = position.to_rows().replace(' ', "\t");
        let blanked = |line: &str| {
            let cells = line.split('\t').map(|cell| if cell == "0" { "" } else { cell });
            cells.collect::<Vec<_>>().join("\t")
        };
        assert_eq!(board(&sheet.lines().map(blanked).collect::<Vec<_>>().join("\r\n")), position);
        position.to_hex().inspect(|hex| assert_eq!(board(hex), position));
    }
}

#[test]
fn hex_cannot_hold_a_tile_past_32768() {
    assert_eq!(board("65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0").to_hex(), None);
}

/// A text that loads, after up to four characters were inserted, replaced or deleted.
fn scrambled_text() -> impl Strategy<Value = String> {
    const SAMPLES: &[&str] = &[
        CLEAN,
        "4x4-1_00000g03S001",
        "/p/100200000400730b",
        "{\"grid\":{\"cells\":[[2,0,0],[0,0,0],[0,0,0]]}}",
    ];
    let sample = prop_oneof![
        4 => select(SAMPLES).prop_map(String::from),
        1 => game(30).prop_map(|game| format!("x/#game={}", game.record())),
    ];
    let characters: Vec<char> = "0248 \t\n,;|/[]{}\":\\-_.x#Aé¾\u{feff}😀".chars().collect();
    let edit = (any::<Index>(), 0..2usize, option::weighted(2.0 / 3.0, select(characters)));
    (sample, vec(edit, 1..=4)).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (index, removed, inserted) in edits {
            let at = index.index(text.len());
            text.splice(at..at + removed, inserted);
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded(30_000))]
    #[test]
    fn scrambled_text_is_refused_or_gives_a_sound_game(text in scrambled_text()) {
        if let Ok(game) = Game::parse(&text) {
            assert_eq!(Game::parse(&game.record()).unwrap().board(), game.board());
        }
    }
}
