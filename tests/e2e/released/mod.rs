//! What version 0.1.0 offered. A later version may add to it, and may neither remove nor change anything.
//!
//! The snapshots in `tests/fixtures/released` come from the released binary. To add a step, record them from it again:
//! `CANON=/full/path/of/released/canon CANON_RECORD=1 cargo test --test e2e released::`

#[cfg(unix)]
mod commands;
mod flags;
mod items;
#[cfg(unix)]
mod routes;
#[cfg(unix)]
mod snapshot;
#[cfg(unix)]
mod tools;
