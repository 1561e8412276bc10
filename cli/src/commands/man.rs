use std::path::PathBuf;

use canon_app::Failure;
use canon_text::{Language, msg};

use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ManOutput {
    /// The folder with the pages.
    path: PathBuf,
}

pub fn run(Args { folder }: Args, session: &mut Session, worded: fn(Language) -> clap::Command) -> Result {
    let tree = worded(session.ui.language);
    let written = std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(tree, &folder));
    written.map_err(|cause| Failure {
        problem: msg!("usage-cannot-write-pages", folder, cause),
        ..Failure::writing(&folder, &cause)
    })?;
    let output = ManOutput { path: folder };
    session.ui.result(&output, |ui| ui.line(msg!("usage-wrote-pages", folder = &output.path)))?;
    Ok(Outcome::Done)
}
