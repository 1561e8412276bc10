//! Puts canon into an agent's settings in the project around the store, or takes it out.

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::Policy;

use super::client::Agent;
use super::settings::{self, Rewrite};
use crate::review::tighten;
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

#[derive(Clone, Copy)]
pub struct Setup {
    pub agent: Agent,
    /// Otherwise canon is taken out, and the policy stays as it is.
    pub installing: bool,
    pub dry_run: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct AgentOutput {
    /// The files that were written or removed, or under --dry-run would be.
    changed: Vec<PathBuf>,
    /// Whether the policy was, or would be, raised from explicit to terminal.
    pub raised_policy: bool,
    dry_run: bool,
    #[serde(skip)]
    pub rewrites: Vec<Rewrite>,
}

pub fn set_up(workspace: &Workspace, actor: &Actor, setup: Setup) -> Result<AgentOutput> {
    let (Setup { agent, installing, dry_run }, project) = (setup, workspace.store.project());
    let store = if project == workspace.store.root() { "" } else { "canon/" };
    let rewrites = settings::plan(agent, project, store, installing)?;
    let raised_policy = installing && workspace.load()?.policy() == Policy::Explicit;
    if !dry_run {
        rewrites
            .iter()
            .try_for_each(|rewrite| apply(rewrite).map_err(|cause| Failure::writing(&rewrite.path, &cause)))?;
        if raised_policy {
            tighten(workspace, actor)?;
        }
    }
    let changed = rewrites.iter().map(|rewrite| rewrite.path.clone()).collect();
    Ok(AgentOutput { changed, raised_policy, dry_run, rewrites })
}

fn apply(Rewrite { path, after, .. }: &Rewrite) -> std::io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let Some(text) = after else {
        // The folder goes too, but only if nothing else is in it.
        return fs::remove_file(path).map(|()| _ = fs::remove_dir(folder));
    };
    fs::create_dir_all(folder)?;
    fs::write(path, text)
}
