//! Runs the linter over texts, files and folders.

use canon_lint::{Draft, Linter};
use canon_log::Finding;

use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// Checks a text that is in no file. `name` is what the findings call it.
pub fn check_text(workspace: &Workspace, name: &str, text: &str) -> Result<Vec<Finding>> {
    let (draft, canon) = (Draft::new(name, text, workspace.today()?), workspace.load()?);
    Ok(Linter::new(&canon, workspace.store.config())?.check(&draft).findings)
}
