#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| game2048_store::fuzzing::check_text(text));
