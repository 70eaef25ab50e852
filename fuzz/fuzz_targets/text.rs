#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| game2048::fuzzing::check_text(text));
