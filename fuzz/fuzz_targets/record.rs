#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| game2048::fuzzing::check_record(bytes));
