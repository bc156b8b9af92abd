//! Writes the JavaScript bindings of a wasm file: `xtask MODULE.wasm OUT_DIR [--keep-panics]`.
//!
//! Being a workspace member keeps this in step with the `wasm-bindgen` crate, with no tool to install.

mod panics;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, out_dir, flags @ ..] = args.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUT_DIR [--keep-panics]");
    };
    let keep_panics = flags.iter().any(|flag| flag == "--keep-panics");
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(!keep_panics)
        .remove_producers_section(true)
        .generate_output()?;
    if !keep_panics {
        panics::trap_at_once(output.wasm_mut())?;
    }
    output.emit(out_dir)
}
