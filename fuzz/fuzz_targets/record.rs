#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| game2048_store::fuzzing::check_record(bytes));
