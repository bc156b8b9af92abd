//! wasm-bindgen's loader can also fetch and stream a module. The engine always hands it bytes.

use anyhow::{Context, Result};

const FROM_BYTES: &str = "async function __wbg_init_once({ module_or_path: bytes }) {
    const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
    return __wbg_finalize_init(instance, module);
}
";

/// The bindings with a loader that takes bytes alone, so that no code in them can make a request.
pub fn from_bytes_only(bindings: &str) -> Result<String> {
    let changed = "wasm-bindgen's loader has changed: update crates/xtask/src/loader.rs";
    let (signature, _) = FROM_BYTES.split_once('(').context(changed)?;
    let (before, rest) = bindings.split_once(signature).context(changed)?;
    // It is the last function, and only the exports follow it.
    let exports = rest.find("export {").context(changed)?;
    Ok([before, FROM_BYTES, &rest[exports..]].concat())
}
