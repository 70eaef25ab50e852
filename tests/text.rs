//! Text as people paste or save it.

mod common;

use common::{Dice, cells, reference};
use game2048::{Aid, Direction, Game};
use serde_json::{Value, json};

const CLEAN: &str = "2 0 0 4\n0 0 0 0\n0 16 0 0\n128 8 0 2048";

fn board(text: &str) -> game2048::Board {
    *Game::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).board()
}

fn refusal(text: &str) -> String {
    Game::parse(text).map(|game| cells(&game)).expect_err(text).to_string()
}

/// What editors and mail programs do to any text.
fn mangled(text: &str) -> Vec<String> {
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
        for text in mangled(text).iter().map(String::as_str).chain([text]) {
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

#[test]
fn a_link_survives_the_mail() {
    let mut dice = Dice::new(1);
    for round in 0..40 {
        let record = dice.game(round * 20).record();
        let link = format!("https://example.org/2048/#game={record}");
        let wrapped = |text: &str, gap: &str| {
            let lines =
                text.as_bytes().chunks(20 + round).map(|line| str::from_utf8(line).unwrap());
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
            for text in mangled(&text) {
                assert_eq!(
                    Game::parse(&text).map(|game| game.record()),
                    Ok(record.clone()),
                    "{text:?}"
                );
            }
        }
    }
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

#[test]
fn the_reference_replay_plays_to_its_known_end() {
    let Some(bytes) = reference("verse-2x4.vrs") else { return };
    let text: String = bytes.into_iter().map(char::from).collect();
    for text in mangled(&text) {
        let game = Game::parse(&text).unwrap();
        assert_eq!(
            (game.moves(), game.score(), cells(&game)),
            (343, 5228, vec![4, 8, 16, 32, 2, 64, 128, 512])
        );
        assert!(game.aids().has(Aid::Loaded));
    }
}

#[test]
fn the_originals_saves_show_what_its_page_showed() {
    for name in ["fresh", "midgame", "just-won"] {
        let Some(bytes) = reference(&format!("saves/{name}.json")) else { return };
        let save: Value = serde_json::from_slice(&bytes).unwrap();
        let (storage, expected) = (&save["localStorage"], &save["expected"]);
        for text in
            [storage["gameState"].as_str().unwrap(), &storage.to_string(), &format!("{save:#}")]
        {
            let game = Game::parse(text).unwrap();
            let found = json!([cells(&game), game.score(), game.is_won()]);
            assert_eq!(found, json!([expected["cells"], expected["score"], expected["won"]]));
        }
    }
}

#[test]
fn a_copied_position_reads_back() {
    let mut dice = Dice::new(2);
    for _ in 0..2000 {
        let position = dice.board();
        assert_eq!(board(&position.to_rows()), position);
        let sheet = position.to_rows().replace(' ', "\t");
        let blanked = |line: &str| {
            line.split('\t')
                .map(|cell| if cell == "0" { "" } else { cell })
                .collect::<Vec<_>>()
                .join("\t")
        };
        assert_eq!(board(&sheet.lines().map(blanked).collect::<Vec<_>>().join("\r\n")), position);
        position.to_hex().inspect(|hex| assert_eq!(board(hex), position));
    }
    assert_eq!(board("65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0").to_hex(), None);
}

#[test]
fn scrambled_text_is_refused_or_gives_a_sound_game() {
    let mut dice = Dice::new(3);
    let link = format!("x/#game={}", dice.game(30).record());
    let samples = [
        CLEAN,
        "4x4-1_00000g03S001",
        "/p/100200000400730b",
        "{\"grid\":{\"cells\":[[2,0,0],[0,0,0],[0,0,0]]}}",
        &link,
    ];
    let marks: Vec<char> = "0248 \t\n,;|/[]{}\":\\-_.x#Aé¾\u{feff}😀".chars().collect();
    for _ in 0..30_000 {
        let mut text: Vec<char> = samples[dice.below(samples.len())].chars().collect();
        for _ in 0..=dice.below(4) {
            let at = dice.below(text.len());
            text.splice(
                at..at + dice.below(2),
                (dice.below(3) > 0).then(|| marks[dice.below(marks.len())]),
            );
        }
        if let Ok(game) = Game::parse(&text.into_iter().collect::<String>()) {
            assert_eq!(Game::parse(&game.record()).unwrap().board(), game.board());
        }
    }
}
