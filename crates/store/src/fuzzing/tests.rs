//! Runs the inputs that are kept in `fuzz/corpus/`: the samples, and each one that found a fault.

use super::*;
use std::{fs, path::Path};

fn kept_inputs(target: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/corpus").join(target);
    // What a fuzzer adds has no extension.
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let kept = paths.filter(|path| path.extension().is_some());
    let inputs: Vec<_> = kept.map(|path| fs::read(path).unwrap()).collect();
    assert!(!inputs.is_empty());
    inputs
}

#[test]
fn the_kept_texts_pass() {
    kept_inputs("text").iter().for_each(|bytes| check_text(str::from_utf8(bytes).unwrap()));
}

#[test]
fn the_kept_records_pass() {
    kept_inputs("record").iter().for_each(|bytes| check_record(bytes));
}

#[test]
fn the_kept_backups_pass() {
    kept_inputs("backup").iter().for_each(|bytes| check_backup(str::from_utf8(bytes).unwrap()));
}
