//! The merge driver and the pre-commit hook. Neither travels with a clone, so each person installs them.

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::Store;
use canon_text::msg;

use super::repository::{Repository, SETTINGS};
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

const DRIVER: &str = "merge.canon.driver";
const END: &str = "# canon: end\n";
/// Where a hook that is not a shell script is moved, to be run from ours.
const EARLIER_HOOK: &str = "pre-commit.before-canon";

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Installed {
    /// The file that tells git which files the driver merges. It is to be committed.
    pub attributes: PathBuf,
    /// The pre-commit hook. None if hooks are kept outside the repository, where others use them too.
    pub hook: Option<PathBuf>,
}

/// Sets git up to run `program`, which is the path of canon itself.
pub fn install(workspace: &Workspace, program: &Path) -> Result<Installed> {
    Repository::required(&workspace.store)?.install(&workspace.store, program)
}

impl Repository {
    /// False in a fresh clone, and after the store has been moved.
    pub fn is_set_up(&self) -> bool {
        let script = self.hook().ok().flatten().map(|hook| fs::read_to_string(hook).unwrap_or_default());
        let is_moved = script.is_some_and(|script| script.contains(END) && !script.contains(&self.first_line()));
        self.run(&["config", DRIVER]).is_ok() && !is_moved
    }

    /// `None` if hooks are kept outside the repository.
    fn hook(&self) -> Result<Option<PathBuf>> {
        let hook = self.top.join(self.line(&["rev-parse", "--git-path", "hooks/pre-commit"])?);
        Ok((hook.starts_with(&self.top) || self.run(&["config", "core.hooksPath"]).is_err()).then_some(hook))
    }

    fn first_line(&self) -> String {
        format!("# canon: begin {}\n", self.folder().escape_debug())
    }

    pub fn install(&self, store: &Store, program: &Path) -> Result<Installed> {
        // Graphical clients start git with a short PATH.
        let program = program.display().to_string().replace('\\', "/");
        let find = format!("canon={}; [ -x \"$canon\" ] || canon=canon", shell_words::quote(&program));
        // If canon is gone, git's own merge leaves markers, which every command notices.
        let driver =
            format!("{}; \"$canon\" git merge %O %A %B %P || git merge-file %A %O %B", find.replace('%', "%%"));
        self.run(&["config", "--local", DRIVER, &driver])?;

        let attributes = store.root().join(".gitattributes");
        add_attributes(&attributes).map_err(|cause| Failure::writing(&attributes, &cause))?;

        let hook = self.hook()?;
        if let Some(hook) = &hook {
            self.add_to_hook(hook, &find)?;
        }
        Ok(Installed { attributes, hook })
    }

    fn add_to_hook(&self, hook: &Path, find: &str) -> Result<()> {
        let unwritable = |cause| Failure::writing(hook, &cause);
        let [folder, settings] = [self.folder(), &self.path(SETTINGS)].map(|it| shell_words::quote(it).to_string());
        // From just above the store, findings name files as git does.
        let above = self.prefix.strip_suffix("canon/").filter(|above| above.is_empty() || above.ends_with('/'));
        let (begin, start) = (self.first_line(), format!("./{}", above.unwrap_or(&self.prefix)));
        let start = shell_words::quote(&start);
        let block = format!(
            "{begin}{find}\n\
             if [ -f {settings} ] && command -v \"$canon\" >/dev/null && ! git diff --cached --quiet -- {folder}; then\n  \
             \"$canon\" -C {start} verify --staged || exit 1\nfi\n{END}"
        );
        let is_shell = |script: &String| {
            let interpreter = script.lines().next().unwrap_or_default().split(['/', ' ']);
            !hook.is_symlink() && is_executable(hook) && interpreter.into_iter().any(|it| ["sh", "bash"].contains(&it))
        };
        let mut script = match fs::read_to_string(hook).ok().filter(is_shell) {
            Some(script) => script,
            None if hook.symlink_metadata().is_ok() => {
                if hook.with_file_name(EARLIER_HOOK).exists() {
                    let problem = msg!("git-hook-in-the-way", path = hook, name = EARLIER_HOOK);
                    return Err(Failure::bare(problem).of_kind(FailureKind::Conflict));
                }
                fs::rename(hook, hook.with_file_name(EARLIER_HOOK)).map_err(unwritable)?;
                format!(
                    "#!/bin/sh\nearlier=\"$(dirname \"$0\")/{EARLIER_HOOK}\"\n[ ! -x \"$earlier\" ] || exec \"$earlier\"\n"
                )
            }
            None => "#!/bin/sh\n".into(),
        };
        // It goes first, since what follows may end in `exit` or `exec`.
        let top = script.find('\n').map_or(script.len(), |end| end + 1);
        let known = script.find(&begin).and_then(|start| Some(start..start + script[start..].find(END)? + END.len()));
        script.replace_range(known.unwrap_or(top..top), &block);
        write_executable(hook, &script).map_err(unwritable)
    }
}

fn write_executable(path: &Path, script: &str) -> std::io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, script)?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 != 0);
    #[cfg(not(unix))]
    path.exists()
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
