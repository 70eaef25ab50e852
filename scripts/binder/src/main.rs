//! The part of `wasm-bindgen`'s command line that the build and `wasm-pack build` use. It compiles
//! in a fraction of the whole CLI's time.

use pico_args::Arguments;
use std::{error::Error, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }

    let mut bindgen = Bindgen::new();
    match arguments.opt_value_from_str::<_, String>("--target")?.as_deref() {
        None | Some("bundler") => bindgen.bundler(true)?,
        Some("web") => bindgen.web(true)?,
        Some("nodejs") => bindgen.nodejs(true)?,
        Some("no-modules") => bindgen.no_modules(true)?,
        Some("deno") => bindgen.deno(true)?,
        Some(other) => return Err(needs_cli(other)),
    };
    if let Some(name) = arguments.opt_value_from_str::<_, String>("--out-name")? {
        bindgen.out_name(&name);
    }
    bindgen
        .typescript(arguments.contains("--typescript") || !arguments.contains("--no-typescript"))
        .debug(arguments.contains("--debug"))
        .keep_debug(arguments.contains("--keep-debug"))
        .demangle(!arguments.contains("--no-demangle"))
        .omit_default_module_path(arguments.contains("--omit-default-module-path"));
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;

    match arguments.finish().as_slice() {
        [wasm] => Ok(bindgen.input_path(wasm).generate(folder)?),
        others => Err(needs_cli(&others.join(" ".as_ref()).to_string_lossy())),
    }
}

fn needs_cli(arguments: &str) -> Box<dyn Error> {
    format!("`{arguments}` needs the whole CLI. Run: npm run setup -- --tests").into()
}
