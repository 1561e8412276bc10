//! Turns hand edits into proposals, and puts the approved text back.

use canon_log::Adopted;
use canon_text::msg;

use crate::git::repository::Repository;
use crate::workspace::actor::Actor;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// The approved text comes from this machine's ledger, or from git.
pub fn adopt(workspace: &Workspace, actor: &Actor) -> Result<Adopted> {
    let repository = Repository::around(&workspace.store);
    let older = |name: &str| repository.as_ref().map(|repository| repository.versions(name)).into_iter().flatten();
    let adopted = workspace.store.adopt(&workspace.attribute(actor)?, repository.is_none(), older)?;
    adopted.restored.iter().for_each(|id| workspace.remark(msg!("upkeep-restored", id = id)));
    adopted.unrestored.iter().for_each(|id| workspace.warn(msg!("upkeep-unrestored", id = id)));
    if adopted.proposals.is_empty() && adopted.restored.is_empty() && adopted.unrestored.is_empty() {
        workspace.remark(msg!("upkeep-nothing-to-adopt"));
    }
    Ok(adopted)
}
