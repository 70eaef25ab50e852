//! Checks against reference data in `../shared/data`. One whose file is missing is ignored.

mod checks;
#[path = "../engine/variants.rs"]
mod variants;

use libtest_mimic::{Arguments, Trial};
use std::{fs, path::Path, process::ExitCode};

fn main() -> ExitCode {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let trials = checks::ALL.map(|(file, check)| {
        let path = folder.join(file);
        let is_missing = !path.exists();
        let run = move || {
            check(&fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
            Ok(())
        };
        Trial::test(format!("agrees with {file}"), run).with_ignored_flag(is_missing)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}
