//! The merge driver and the pre-commit hook. Neither travels with a clone, so each person installs them.

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::Store;
use canon_text::{Message, msg};

use super::hook::PROGRAM;
use super::repository::Repository;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

const DRIVER: &str = "merge.canon.driver";

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Installed {
    /// The file that tells git which files the driver merges. It is to be committed.
    pub attributes: PathBuf,
    /// The pre-commit hook. None if canon may not write in it: it is shared with other repositories, belongs to a hook
    /// manager, or is no shell script.
    pub hook: Option<PathBuf>,
    /// The file to which a person has to add the check, if commits are not checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub add_check_to: Option<PathBuf>,
}

/// Sets git up to run `program`, which is the path of canon itself.
pub fn install(workspace: &Workspace, program: &Path) -> Result<Installed> {
    Repository::required(&workspace.store)?.install(&workspace.store, program)
}

impl Repository {
    /// What is left to do: in a fresh clone, after the store has been moved, or after the hook has been written anew.
    pub fn missing_setup(&self) -> Option<Message> {
        let unchecked = self.hook().ok().filter(|hook| !hook.checks());
        match unchecked {
            _ if self.run(&["config", DRIVER]).is_err() => Some(msg!("git-not-set-up")),
            Some(hook) if hook.is_open => Some(msg!("git-not-set-up")),
            Some(hook) => Some(msg!("git-add-check", path = hook.place_to_add())),
            None => None,
        }
    }

    pub fn install(&self, store: &Store, program: &Path) -> Result<Installed> {
        // Graphical clients start git with a short PATH.
        let program = program.display().to_string().replace('\\', "/");
        let find = format!("canon={}; [ -x \"$canon\" ] || canon=canon", shell_words::quote(&program));
        // If canon is gone, git's own merge leaves markers, which every command notices.
        let driver =
            format!("{}; \"$canon\" git merge %O %A %B %P || git merge-file %A %O %B", find.replace('%', "%%"));
        self.run(&["config", "--local", DRIVER, &driver])?;
        self.run(&["config", "--local", PROGRAM, &program])?;

        let attributes = store.root().join(".gitattributes");
        add_attributes(&attributes).map_err(|cause| Failure::writing(&attributes, &cause))?;

        let hook = self.hook()?;
        if hook.is_open {
            hook.add_check()?;
        }
        let add_check_to = (!hook.is_open && !hook.checks()).then(|| hook.place_to_add());
        Ok(Installed { attributes, add_check_to, hook: hook.is_open.then_some(hook.path) })
    }
}

fn add_attributes(path: &Path) -> std::io::Result<()> {
    let mut text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let merged = Store::LOGS.into_iter().chain(["minutes/*.md"]).map(|name| format!("/{name} merge=canon"));
    // Merged by lines, two proposals that git takes for one would be mixed.
    for line in merged.chain(["/queue/*.md -merge".into()]) {
        if text.lines().all(|known| known.trim() != line) {
            let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text = format!("{text}{gap}{line}\n");
        }
    }
    fs::write(path, text)
}
