//! In a browser a panic formats a message, has nowhere to print it, and traps. Trapping at once
//! behaves the same and saves the formatting code, but stable Rust has no flag for it.

use anyhow::{Result, bail, ensure};
use walrus::ir::{Call, Visitor, dfs_in_order};
use walrus::{Function, FunctionId, Module};

/// The functions of Rust's library that begin a panic, and so never return.
const PANICS: [&str; 7] = [
    "core::panicking::",
    "core::slice::index::slice_index_fail",
    "core::option::expect_failed",
    "core::cell::panic_already_",
    "std::thread::local::panic_access_error",
    "alloc::raw_vec::handle_error",
    "alloc::alloc::handle_alloc_error",
];

/// Fails if a new Rust names these functions otherwise, or our own code has begun to format.
pub fn trap_at_once(module: &mut Module) -> Result<()> {
    ensure!(
        module.funcs.iter().any(begins_panic),
        "no function begins a panic: update PANICS in {}",
        file!()
    );
    replace_with_traps(module, begins_panic);
    walrus::passes::gc::run(module);
    if let Some(user) = first_user_of_formatting(module) {
        let (user, file) = (name(user), file!());
        bail!("{user} keeps core::fmt in the wasm. If it begins a panic, add it to {file}");
    }
    // Vtables still point at the formatting code, so no optimiser can tell that it is unused.
    replace_with_traps(module, is_formatting);
    Ok(())
}

fn begins_panic(function: &Function) -> bool {
    let name = name(function);
    PANICS.iter().any(|panic| name.starts_with(panic))
}

fn is_formatting(function: &Function) -> bool {
    let name = name(function);
    name.contains("core::fmt::") || name.contains("core::panic::PanicPayload")
}

/// The function's path without the hashes of crates: `core[1a2b]::fmt` is `core::fmt`.
fn name(function: &Function) -> String {
    let name = function.name.as_deref().unwrap_or_default();
    name.split(['[', ']']).step_by(2).collect()
}

fn replace_with_traps(module: &mut Module, chosen: fn(&Function) -> bool) {
    for function in module.funcs.iter_mut().filter(|function| chosen(function)) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

/// A function that calls formatting code and is not itself formatting code.
fn first_user_of_formatting(module: &Module) -> Option<&Function> {
    module.funcs.iter_local().find_map(|(id, local)| {
        let mut callees = Callees(Vec::new());
        dfs_in_order(&mut callees, local, local.entry_block());
        let formats = |id: &FunctionId| is_formatting(module.funcs.get(*id));
        (!formats(&id) && callees.0.iter().any(formats)).then(|| module.funcs.get(id))
    })
}

struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.push(call.func);
    }
}
