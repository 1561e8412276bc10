//! Unites two versions of the logs: for git as it merges, or after a conflict.

use std::fs;
use std::path::Path;

use canon_log::{Id, Resolved, Status, Store};
use canon_text::{Arg, msg};

use crate::git::conflicts::Mended;
use crate::git::repository::Repository;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;
use crate::workspace::open::Workspace;

pub struct Resolution {
    pub resolved: Resolved,
    /// The files that were in conflict, and are now staged.
    pub staged: Vec<String>,
    /// Whether no record is contested, and no file is left for a person to merge.
    pub is_settled: bool,
}

/// The files in which git hands its merge driver the three versions.
pub struct Sides<'a> {
    pub base: &'a Path,
    /// The result is written here.
    pub ours: &'a Path,
    pub theirs: &'a Path,
}

/// Mends the store after a git conflict or a conflicted copy, and draws its derived text afresh.
pub fn resolve(workspace: &Workspace) -> Result<Resolution> {
    let store = &workspace.store;
    let Mended { resolved, staged, left, outdated } = match Repository::around(store) {
        Some(repository) => repository.mend(store)?,
        None => Mended { resolved: store.resolve(&[])?, ..Mended::default() },
    };
    let contested = store.load()?.count(|_, status| status == Status::Contested);
    left.iter().for_each(|name| workspace.warn(msg!("upkeep-both-changed", name = name)));
    outdated.iter().for_each(|name| workspace.warn(msg!("upkeep-edit-outdated", name = name)));
    warn_of_removed(&workspace.host, &resolved.removed);
    if contested > 0 {
        workspace.warn(msg!("upkeep-some-contested", count = contested));
    }
    Ok(Resolution { resolved, staged, is_settled: contested == 0 && left.is_empty() })
}

/// Merges the file at the absolute `path` by record. False leaves it to git, which merges by lines.
pub fn merge(host: &Host, path: &Path, sides: &Sides) -> Result<bool> {
    let root = path.ancestors().find(|folder| folder.join("canon.toml").is_file());
    let Some(store) = root.map(Store::open).transpose()? else { return Ok(false) };
    let name = path.strip_prefix(store.root()).unwrap_or(path).display().to_string().replace('\\', "/");
    let read = |path: &Path| fs::read(path).map_err(|cause| Failure::reading(path, &cause));
    let Some(merged) = store.merge(&name, &read(sides.base)?, &read(sides.ours)?, &read(sides.theirs)?) else {
        return Ok(false);
    };
    fs::write(sides.ours, merged.bytes).map_err(|cause| Failure::writing(sides.ours, &cause))?;
    warn_of_removed(host, &merged.removed);
    merged.contested.iter().for_each(|id| host.progress.warn(msg!("upkeep-contested", id = id)));
    Ok(true)
}

fn warn_of_removed(host: &Host, removed: &[Id]) {
    if !removed.is_empty() {
        host.progress.warn(msg!("upkeep-left-out", ids = Arg::list(removed)));
    }
}
