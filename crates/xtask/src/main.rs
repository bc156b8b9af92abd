//! Writes the JavaScript bindings of a wasm file, and trims both: `xtask MODULE.wasm OUT_DIR`.
//!
//! Being a workspace member keeps this in step with the `wasm-bindgen` crate, with no tool to install.

mod loader;
mod locations;
mod names;
mod panics;

use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, out_dir] = args.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUT_DIR");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    locations::erase(output.wasm_mut());
    let bindings = loader::from_bytes_only(output.js())?;
    let bindings = names::shorten(output.wasm_mut(), &bindings);
    output.emit(out_dir)?;
    let name = Path::new(module).with_extension("js");
    let path = Path::new(out_dir).join(name.file_name().unwrap_or_default());
    Ok(std::fs::write(path, bindings)?)
}
