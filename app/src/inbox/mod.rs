//! The meetings that wait in `inbox/`.

mod files;
mod run;

pub use files::{clear, files_in, folder, park, parked, waiting};
pub use run::Run;
