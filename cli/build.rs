//! On Linux, packs the binary's relocations, which makes a position-independent program cheaper to start.
//!
//! That takes glibc 2.36 and a linker as new, so it is done only where a trial program links and runs. A cross build
//! cannot run one. To build for an older system than the one at hand, set `CANON_PORTABLE`.

use std::path::PathBuf;
use std::process::Command;

const PACK: &str = "-Wl,-z,pack-relative-relocs";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CANON_PORTABLE");
    let is_native_glibc = variable("TARGET").is_some_and(|target| target.contains("-linux-gnu"))
        && variable("TARGET") == variable("HOST");
    if is_native_glibc && variable("CANON_PORTABLE").is_none() && packed_program_runs() == Some(true) {
        println!("cargo::rustc-link-arg-bins={PACK}");
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn packed_program_runs() -> Option<bool> {
    let program = PathBuf::from(variable("OUT_DIR")?).join("packed");
    let source = program.with_extension("rs");
    std::fs::write(&source, "fn main() { println!(); }").ok()?;
    let mut rustc = Command::new(variable("RUSTC")?);
    rustc.arg(&source).arg("-o").arg(&program).arg(format!("-Clink-arg={PACK}"));
    rustc.args(variable("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").iter().flat_map(|flags| flags.split('\x1f')));
    Some(rustc.output().ok()?.status.success() && Command::new(program).output().ok()?.status.success())
}
