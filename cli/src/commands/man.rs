use std::path::PathBuf;

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ManOutput {
    /// The folder with the pages.
    path: PathBuf,
}

pub fn run(Args { folder }: Args, session: &mut Session) -> Result {
    let written = std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(crate::cli(None), &folder));
    written.map_err(|cause| Failure::io("write to", &folder, &cause))?;
    let output = ManOutput { path: folder };
    session.ui.result(&output, |ui| ui.line(format!("Wrote the pages to {}.", output.path.display())))?;
    Ok(Outcome::Done)
}
