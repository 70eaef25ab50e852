//! Text as people paste or save it.

use crate::common::cells;
use crate::strategies::{self, game, seeded};
use crate::variants::saved_variants;
use game2048_engine::{Direction, Game, Seed};
use proptest::{collection::vec, option, prelude::*, sample::Index, sample::select};

const CLEAN: &str = "2 0 0 4\n0 0 0 0\n0 16 0 0\n128 8 0 2048";

fn board(text: &str) -> game2048_engine::Board {
    *Game::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).board()
}

fn refusal(text: &str) -> String {
    Game::parse(text).map(|game| cells(&game)).expect_err(text).to_string()
}

fn code(text: &str) -> &'static str {
    Game::parse(text).map(|game| cells(&game)).expect_err(text).code()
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
        "2E+00,0,0,4\n0,0,0,0\n0,1.6E+01,0,0\n128,8,0,2.048E+03",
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
fn a_tile_may_have_its_thousands_marked() {
    let expected = board("1024 2 128/0 1048576 0/4 256 16384");
    for text in [
        "\"1,024\",2,128\n0,\"1,048,576\",0\n4,256,\"16,384\"",
        "\"1,024\",\"2\",\"128\"\n\"\",\"1,048,576\",\"\"\n\"4\",\"256\",\"16,384\"",
        "1,024\t2\t128\n\t1,048,576\t\n4\t256\t16,384",
        "1.024;2;128\n;1.048.576;\n4;256;16.384",
        "1,024 2 128 / 0 1,048,576 0 / 4 256 16,384",
    ] {
        for text in saved_variants(text).iter().map(String::as_str).chain([text]) {
            assert_eq!(board(text), expected, "{text:?}");
        }
    }
    assert_eq!(board("2,128,256\n4,512,128\n8,256,512"), board("2 128 256/4 512 128/8 256 512"));
}

#[test]
fn a_table_that_is_far_too_large_is_refused_with_its_true_size() {
    for (text, size) in [
        ("2,0,0,4\n".repeat(1_900_000), "\"1900000x4\""),
        (format!("My games\n{}", "2 0 0 4\r\n".repeat(300)), "\"300x4\""),
        ("2 0 0 4/".repeat(300), "\"300x4\""),
        (format!("{}\n", "2 ".repeat(300)).repeat(3), "\"3x300\""),
        ("2 ".repeat(300), "300 cells"),
    ] {
        let message = refusal(&text);
        assert!(message.contains(size), "{size}: {message}");
    }
}

#[test]
fn a_spreadsheets_empty_edges_are_rows_and_columns() {
    assert_eq!(board("\t\t\t\n\t2\t\t\n\t\t\t\n\t\t\t"), board("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0"));
    assert_eq!(board("2\t\t\n\t\t\n\t\t\n"), board("2 0 0/0 0 0/0 0 0"));
    assert_eq!(board("2,4,8,\n4,8,2,\n2,4,8,\n4,8,2,"), board("2 4 8 0/4 8 2 0/2 4 8 0/4 8 2 0"));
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
fn a_seed_link_opens_however_it_was_passed_on() {
    for (hash, size) in [
        ("#seed=78&amp;size=3x4", "3x4"),
        ("#seed=78&amp;amp;size=3x4", "3x4"),
        ("#seed=78%26size%3D3x4", "3x4"),
        ("#size=3&seed=78", "3x3"),
        ("#seed=78?fbclid=x", "4x4"),
        ("#s%65ed=%378&size=5?fbclid=x", "5x5"),
        ("#seed=7\n8&size=3", "3x3"),
    ] {
        for text in [hash.into(), format!("[Try](https://example.org/{hash}), 2 of us did.")] {
            let game = Game::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!((game.seed().get(), game.size().to_string()), (78, size.into()), "{text}");
        }
    }
    for text in ["#seed=1.5", "#seed=1,000", "#seed=-1", "#seed=1e3", "See #seed=1.5 now", "#seed="]
    {
        assert_eq!(code(text), "bad-seed", "{text}");
    }
}

#[test]
fn a_pasted_daily_link_gives_todays_tiles() {
    let today = || Seed::daily(std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400);
    let (before, game) = (today(), Game::parse("https://example.org/#daily?fbclid=x").unwrap());
    assert!([before, today()].contains(&game.seed()));
}

#[test]
fn blank_edges_are_padding_where_empties_are_spelt_out() {
    let table = CLEAN.replace(' ', ",");
    let each_row = |before: &str, after: &str| {
        table.lines().map(|row| format!("{before}{row}{after}\n")).collect::<String>()
    };
    for text in [
        format!("2048,,,\n{table}"),
        format!("2026,,,\n,,,\n{table}"),
        format!("2048 endgame,,,\n,,,\n{table}"),
        format!(",,,\n{table}"),
        format!("{table}\n,,,\n,,,\n"),
        each_row("", ","),
        format!("2048,,,,\n{}", each_row("", ",")),
        format!(",,,,\n{}", each_row(",", "")),
        format!(",,,,,\n{},,,,,", each_row(",", ",")),
    ] {
        for separator in [",", ";", "\t"] {
            assert_eq!(board(&text.replace(',', separator)), board(CLEAN), "{text:?}");
        }
    }
    assert_eq!(board("2048,0,0\n0,0,0\n0,0,4"), board("2048 0 0/0 0 0/0 0 4"));
}

#[test]
fn blanks_that_make_an_unusual_size_are_ambiguous() {
    let table = "2,,,4\n,,,\n,16,,\n128,8,,2048";
    for text in [
        format!("2048,,,\n{table}"),
        format!(",,,\n{table}"),
        format!("{table}\n,,,\n,,,"),
        table.replace('\n', ",\n") + ",",
    ] {
        assert_eq!(code(&text), "ambiguous-size", "{text:?}");
    }
}

#[test]
fn blanks_that_could_make_either_of_two_boards_are_ambiguous() {
    for text in [
        "2,0,0,\n0,8,0,\n0,16,0,\n1024,512,64,",
        ",2,0,0\n,0,8,0\n,0,16,0\n,1024,512,64",
        ",,,\n2,0,0,4\n0,8,0,0\n0,0,0,2",
        "2048,,,\n2,0,0,4\n0,8,0,0\n0,0,0,2",
        "2,0,0,0\n,,,\n0,0,0,4",
        "2\t4\t8\t\n4\t8\t2\t\n2\t4\t8\t",
        "| 2 | 0 | 0 |\n|___|___|___|\n| 0 | 4 | 0 |\n|___|___|___|",
    ] {
        assert_eq!(code(text), "ambiguous-size", "{text:?}");
    }
}

#[test]
fn a_line_as_wide_as_the_rows_is_no_title() {
    let full = "2 4 8 16\n4 8 16 32\n8 16 32 64";
    for row in ["__ __ __ __", "-- -- -- --", "null null null null"] {
        assert_eq!(board(&format!("{row}\n{full}")), board(&format!("0 0 0 0\n{full}")));
    }
    for row in ["x x x x", "* * * *", "---- ---- ---- ----", "2 empty 4 empty"] {
        assert_eq!(code(&format!("{row}\n{full}")), "bad-tile-in-row", "{row}");
        assert_eq!(code(&format!("{full}\n{row}")), "bad-tile-in-row", "{row}");
    }
}

#[test]
fn the_originals_save_loads_as_a_console_prints_it() {
    let save = r#"{"grid":{"size":3,"cells":[[{"value":2},4,null],[0,0,0],[0,0,8]]},"score":12}"#;
    for text in [
        format!("'{save}'"),
        format!("\"{save}\""),
        format!("{save:?}"),
        format!("> localStorage.gameState\n< '{save}'"),
        format!("gameState = {save};"),
        save.replace('"', "'").replace("null", "None"),
    ] {
        let game = Game::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((*game.board(), game.score()), (board("2 0 0/4 0 0/0 0 8"), 12), "{text}");
    }
}

#[test]
fn a_text_that_is_more_than_one_game_says_so() {
    let record = Game::parse("#seed=7").unwrap().record();
    for link in [&format!("#game={record}"), "#seed=7", "#board=10000009", "p/100200000400730b"] {
        assert_eq!(code(&format!("https://example.org/{link}").repeat(2)), "joined-links");
    }
    assert_eq!(code(&record.repeat(2)), "joined-links");
    assert_eq!(code("100200000400730b\n100200000400731b"), "two-boards");
    assert_eq!(code("120000000\n120000001"), "two-boards");
    assert_eq!(code(&format!("{CLEAN}\n\n{CLEAN}")), "two-boards");
    assert_eq!(code("2048-backup 1 1\ngame 1234567890123456 AUQ"), "is-backup");
}

#[test]
fn a_long_text_is_read_only_for_what_can_be_long() {
    let junk = "lorem ipsum 17 dolor\n".repeat(10_000);
    assert_eq!(code(&junk), "no-game");
    assert_eq!(code(&format!("{CLEAN}\n{junk}{CLEAN}")), "no-game");
    assert_eq!(board(&format!("{CLEAN}{}", "\n".repeat(100_000))), board(CLEAN));
    assert_eq!(board(&format!("{junk}x/#board=100200000400730b")), board(CLEAN));
}

#[test]
fn hex_has_any_usual_size_and_digits_past_f() {
    let five = format!("1{}", "0".repeat(23)) + "k";
    for (hex, rows) in [
        ("12a246033", "2 4 1024/4 16 64/0 8 8"),
        ("120000000", "2 4 0/0 0 0/0 0 0"),
        ("2345167900a0", "4 8 16 32/2 64 128 512/0 0 1024 0"),
        ("10000009", "2 0 0 0/0 0 0 512"),
        ("100200000400730g", "2 0 0 4/0 0 0 0/0 16 0 0/128 8 0 65536"),
        ("HG00000000000001", "131072 65536 0 0/0 0 0 0/0 0 0 0/0 0 0 2"),
        (&five, "2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1048576"),
    ] {
        let link = format!("https://example.org/p/{hex}");
        let mut texts = saved_variants(hex);
        texts.extend(["", " bad", " 512", " check here", ". Bye"].map(|end| link.clone() + end));
        texts.push(format!("#board={hex}"));
        for text in texts {
            assert_eq!(board(&text), board(rows), "{text:?}");
        }
    }
    assert_eq!(board(&format!("/p/{}\n{}", &five[..16], &five[16..])), board(&five));
}

#[test]
fn words_images_and_other_apps_json_hold_no_game() {
    for text in [
        "beautiful",
        "password1",
        "Congratulations!",
        "responsibilities",
        "Call me on\n555867530",
        "https://example.com/p/CxYz123AbCd/",
        "replay: it was a good game",
        "\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR/p/x\n2 4 x",
        "ÿØÿà\0\u{10}JFIF\0 0123456789abcdef \0ÿÙ",
        "<svg viewBox=\"0 0 16 16\">\n<path d=\"M 2 2 4 4\"/>\n</svg>",
    ] {
        assert_eq!(code(text), "no-game", "{text:?}");
    }
    for text in [
        r#"{"url":"https://example.com/p/about","id":"0123456789abcdef"}"#,
        r#"[{"name":"a"},{"name":"b"}]"#,
        r#"["red","green"]"#,
        "{\"a\":1}\n{\"a\":2}",
        &format!("{{\"grid\":[{}1]}}", "1,".repeat(20_000)),
        &format!("{}1{}", "{\"a\":".repeat(12), "}".repeat(12)),
    ] {
        assert_eq!(code(text), "json-no-game", "{}", &text[..text.len().min(60)]);
    }
}

#[test]
fn an_older_2048verse_replay_keeps_its_spaces_and_punctuation() {
    for (text, moves, end) in [
        // Two 2s in the top row, right with a 2 in the first square, then down with another.
        ("replay_ $@`", 2, "2 0 0 0/0 0 0 0/0 0 0 0/2 0 0 4"),
        ("replay:3x3 $@`", 2, "2 0 0/0 0 0/2 0 4"),
        // Two 2s in the second row, then up with a 2 in the first square, or in the third row.
        ("replay_%) ", 1, "2 2 2 0/0 0 0 0/0 0 0 0/0 0 0 0"),
        ("replay_%).", 1, "0 2 2 0/0 0 0 0/0 0 0 2/0 0 0 0"),
        // The second space would move nothing, so it is no step.
        ("replay_%).  ", 2, "2 2 2 2/0 0 0 0/0 0 0 0/0 0 0 0"),
        ("\"replay_%) \"", 1, "2 2 2 0/0 0 0 0/0 0 0 0/0 0 0 0"),
        ("replay_ $\n@`", 2, "2 0 0 0/0 0 0 0/0 0 0 0/2 0 0 4"),
    ] {
        for text in [text.into(), format!("\u{feff}My replay: a game\r\n{text}\r\n")] {
            let game = Game::parse(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!((game.moves(), *game.board()), (moves, board(end)), "{text:?}");
        }
    }
    assert_eq!(code("replay_ $!a"), "impossible-move");
    assert_eq!(code("replay_3x3 /"), "verse-bad-spawn");
    assert_eq!(code("replay_ $\u{fffd}"), "verse-lost-characters");
    assert_eq!(board(&format!("replay: ok\n\n{CLEAN}")), board(CLEAN));
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "is empty"),
        ("\u{feff}\r\n", "is empty"),
        (r#"[["n/a",2,0],[0,0,0],[0,0,0]]"#, "\"n/a\" is not a tile"),
        ("[2, 0, 0]\n[0, 3, 0]\n[0, 0, 0]", "\"3\" in row 2"),
        ("Dear diary", "no game"),
        ("2 0 0 4\n0 8 0 0\n0 0 0 2\n16", "Row 4 has 1 cell"),
        ("2 O 0 4\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"O\" in row 1"),
        ("2 O 4\n0 0 0\n0 0 0\n0 0 2", "\"O\" in row 1"),
        ("2 x\n0 0\n0 0\n0 0\n0 2", "\"x\" in row 1"),
        ("O\t\t\t\n2\t\t\t\n\t\t\t\n\t\t\t", "\"O\" in row 1"),
        ("Board: 2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"Board:\" in row 1"),
        ("3 5 6 7\n0 0 0 0\n0 0 0 0\n0 0 0 2", "\"3\" in row 1"),
        ("NaN\t\t\t4\n\t\t\t\n\t2\t\t\n\t\t\t", "\"NaN\" in row 1"),
        ("#DIV/0!,,,4\n,,,\n,2,,\n,,,", "\"#DIV/0!\" in row 1"),
        ("not set,,,4\n,,,\n,2,,\n,,,", "\"not set\" in row 1"),
        ("2 0 0 0\n0 0 0\n0 0 0 0", "Row 2 has 3 cells"),
        ("2 0 0 0 / 0 -2 0 0", "\"-2\" in row 2"),
        ("2\t0\t0\t0\n0\t1,025\t0\t0", "\"1\" in row 2"),
        ("2 0 / 0 0", "at least 8 squares"),
        ("2 0 0 0 0 0 0 0 0 0", "10 cells"),
        ("0 0 0 / 0 0 0 / 0 0 0", "empty"),
        ("1125899906842624 0 0 / 0 0 0 / 0 0 0", "2^40"),
        ("100200000400730", "16 hex digits"),
        ("100200000400730O", "16 hex digits"),
        ("[2,0,0,4", "cut short"),
        ("[[2,0,0],[0,0,0],[0,0,0]] and more", "followed by"),
        ("[2.5,0,0,0,0,0,0,0,0]", "\"2.5\" is not a tile"),
        ("{\"bestScore\":\"4\"}", "holds no game"),
        ("{\"grid\":{\"cells\":[[2,0,0],[0,0,0],[0,0,0]]},\"score\":4503599627370497}", "2^52"),
        ("4x4-1_00000g0", "cut short"),
        ("4x4-1_00000\u{fffd}", "Open its file"),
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
        let blanked = sheet.lines().map(blanked).collect::<Vec<_>>().join("\r\n");
        let (rows, columns) = (position.size().rows(), position.size().columns());
        let is_offered = rows == columns || (rows < 4 && columns == 4);
        if is_offered || position.cells().all(|cell| cell > 0) {
            assert_eq!(board(&blanked), position);
        } else {
            assert_eq!(code(&blanked), "ambiguous-size");
        }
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
        "#seed=7&amp;size=3%784",
        "replay_3x3 $z@",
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
