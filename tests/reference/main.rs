//! Checks against reference data in `../shared/data`. One whose file is missing is ignored.

#[cfg(not(target_arch = "wasm32"))]
mod checks;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../common/mod.rs"]
mod common;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use libtest_mimic::{Arguments, Trial};
    use std::{fs, path::Path};

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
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

#[cfg(target_arch = "wasm32")]
fn main() {}
