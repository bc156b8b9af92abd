//! Writes the JavaScript bindings of a wasm file: `xtask MODULE.wasm OUT_DIR [--keep-names]`.
//!
//! Being a workspace member keeps this in step with the `wasm-bindgen` crate, with no tool to install.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, out_dir, flags @ ..] = args.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUT_DIR [--keep-names]");
    };
    let keep_names = flags.iter().any(|flag| flag == "--keep-names");
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .encode_into(EncodeInto::Always)
        .omit_default_module_path(true)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate(out_dir)
}
