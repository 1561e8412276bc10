//! The repository around a store, and the versions of its files.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use canon_log::Store;
use canon_text::msg;
use tempfile::TempDir;

use crate::workspace::failure::{Failure, FailureKind, Result};

/// How far back an approved copy of a record is looked for.
const MOST_VERSIONS: &str = "--max-count=200";
pub(super) const SETTINGS: &str = "canon.toml";

/// The repository around a store. Files are named as within the store.
#[derive(Clone)]
pub struct Repository {
    /// git runs here, as it does for a hook, whose GIT_DIR and GIT_INDEX_FILE count on that.
    pub(super) top: PathBuf,
    /// The store's folder within the repository, with a closing slash unless it is empty.
    pub(super) prefix: String,
}

impl Repository {
    pub fn around(store: &Store) -> Option<Self> {
        let root = store.root();
        let top = root.ancestors().find(|folder| folder.join(".git").exists())?;
        let prefix = root.strip_prefix(top).ok()?.iter().map(|part| format!("{}/", part.display())).collect();
        Some(Self { top: top.into(), prefix })
    }

    pub fn required(store: &Store) -> Result<Self> {
        Self::around(store).ok_or_else(|| Failure::new(msg!("git-no-repository"), msg!("git-no-repository-hint")))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.current_dir(&self.top).arg("--literal-pathspecs").args(arguments);
        command
    }

    pub(super) fn run(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        output_of(self.command(arguments))
    }

    pub(super) fn line(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(arguments)?).trim_end().into())
    }

    pub(super) fn path(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn folder(&self) -> &str {
        self.prefix.strip_suffix('/').unwrap_or(".")
    }

    /// The files of the store that a git command lists.
    fn names(&self, listing: &[&str]) -> Result<Vec<String>> {
        let listed = self.run(&[listing, &["-z", "--", self.folder()]].concat())?;
        let listed = String::from_utf8_lossy(&listed);
        Ok(listed.split_terminator('\0').filter_map(|path| path.strip_prefix(&self.prefix)).map(String::from).collect())
    }

    /// A file at a commit, or at a stage of the index such as `:2`.
    pub fn file_at(&self, revision: &str, name: &str) -> Option<Vec<u8>> {
        self.run(&["cat-file", "blob", &format!("{revision}:{}", self.path(name))]).ok()
    }

    /// The committed versions of a file, the newest first. Each is read only when it is asked for.
    pub fn versions(&self, name: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
        let (repository, name) = (self.clone(), name.to_string());
        let commits = self.line(&["log", MOST_VERSIONS, "--format=%H", "--", &self.path(&name)]).unwrap_or_default();
        let commits: Vec<String> = commits.lines().map(String::from).collect();
        commits.into_iter().filter_map(move |commit| repository.file_at(&commit, &name))
    }

    /// The files whose staged version is new or changed.
    pub fn staged_changes(&self) -> Result<Vec<String>> {
        self.names(&["diff", "--cached", "--name-only", "--no-renames", "--no-relative", "--diff-filter=AM"])
    }

    /// The store as it is staged, in a folder that lasts as long as the result.
    pub fn staged_store(&self) -> Result<(TempDir, Store)> {
        if let Some(name) = self.unmerged()?.first() {
            let problem = msg!("git-unfinished-merge", path = self.path(name));
            return Err(Failure::new(problem, msg!("git-unfinished-merge-hint")).of_kind(FailureKind::Conflict));
        }
        let names = self.names(&["ls-files"])?;
        if !names.iter().any(|name| name == SETTINGS) {
            let hint = msg!("git-not-staged-hint", folder = self.folder());
            return Err(Failure::new(msg!("git-not-staged", path = self.path(SETTINGS)), hint));
        }
        let (folder, mut list) = (tempfile::tempdir()?, tempfile::tempfile()?);
        names.iter().try_for_each(|name| write!(list, "{}\0", self.path(name)))?;
        list.rewind()?;
        let into = format!("--prefix={}/", folder.path().display());
        let mut export = self.command(&["checkout-index", &into, "-z", "--stdin"]);
        export.stdin(list);
        output_of(export)?;
        let store = Store::open(&folder.path().join(&self.prefix))?;
        Ok((folder, store))
    }

    /// The logs and the settings of the store at a commit.
    pub fn store_at(&self, revision: &str) -> Result<(TempDir, Store)> {
        let commit = self.line(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")]);
        let commit = commit.map_err(|_| {
            Failure::new(msg!("git-no-commit", revision), msg!("git-no-commit-hint")).of_kind(FailureKind::NotFound)
        })?;
        let folder = tempfile::tempdir()?;
        for name in Store::LOGS.into_iter().chain([SETTINGS]) {
            let bytes = self.file_at(&commit, name).ok_or_else(|| {
                let problem = msg!("git-commit-lacks", revision, path = self.path(name));
                Failure::new(problem, msg!("git-commit-lacks-hint")).of_kind(FailureKind::NotFound)
            })?;
            std::fs::write(folder.path().join(name), bytes)?;
        }
        let store = Store::open(folder.path())?;
        Ok((folder, store))
    }

    pub(super) fn unmerged(&self) -> Result<Vec<String>> {
        let mut names = self.names(&["diff", "--name-only", "--no-relative", "--diff-filter=U"])?;
        names.dedup();
        Ok(names)
    }

    /// Stages a file as it stands, or its absence.
    pub(super) fn stage(&self, name: &str) -> Result<()> {
        self.run(&["update-index", "--add", "--remove", "--", &self.path(name)]).map(drop)
    }
}

fn output_of(mut command: Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|cause| {
        Failure::new(msg!("system-cannot-run", path = "git", cause), msg!("git-missing-hint"))
            .of_kind(FailureKind::Outside)
    })?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Failure::outside(format!("git: {}", String::from_utf8_lossy(&output.stderr).trim()))),
    }
}
