//! `binder WASM FOLDER` does what the build asks of `wasm-bindgen`, and compiles in a fraction of
//! the time. Its options match those in `scripts/lib/binder.js`.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (wasm, folder) =
        arguments.next().zip(arguments.next()).ok_or("Usage: binder WASM FOLDER")?;
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(arguments.any(|flag| flag == "--omit-default-module-path"))
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
