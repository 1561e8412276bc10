//! Starting a store, checking it, mending it, and taking its records elsewhere.

mod adopt;
mod configure;
mod export;
mod handout;
mod init;
mod resolve;
mod verify;

pub use adopt::adopt;
pub use configure::configure;
pub use export::{ExportOutput, RECORDS_FILE, export, json_lines};
pub use handout::{Entry, Handout, handout, save_handout};
pub use init::{InitOutput, Seed, Started, init};
pub use resolve::{Resolution, Sides, merge, resolve};
pub use verify::{VerifyOutput, verify};
