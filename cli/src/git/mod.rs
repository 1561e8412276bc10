//! What canon asks of git.

pub mod conflicts;
pub mod setup;

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use canon_log::Store;
use tempfile::TempDir;

use crate::failure::{Failure, Result};

/// How far back an approved copy of a record is looked for.
const MOST_VERSIONS: &str = "--max-count=200";
const SETTINGS: &str = "canon.toml";

/// The repository around a store. Files are named as within the store.
#[derive(Clone)]
pub struct Repository {
    /// git runs here, as it does for a hook, whose GIT_DIR and GIT_INDEX_FILE count on that.
    top: PathBuf,
    /// The store's folder within the repository, with a closing slash unless it is empty.
    prefix: String,
}

impl Repository {
    pub fn around(store: &Store) -> Option<Self> {
        let root = std::path::absolute(store.root()).ok()?;
        let top = root.ancestors().find(|folder| folder.join(".git").exists())?;
        let prefix = root.strip_prefix(top).ok()?.iter().map(|part| format!("{}/", part.display())).collect();
        Some(Self { top: top.into(), prefix })
    }

    pub fn required(store: &Store) -> Result<Self> {
        Self::around(store).ok_or_else(|| Failure::new("this canon is not in a git repository", "run `git init` first"))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.current_dir(&self.top).arg("--literal-pathspecs").args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        output_of(self.command(arguments))
    }

    fn line(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(arguments)?).trim_end().into())
    }

    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn folder(&self) -> &str {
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
            return Err(Failure::new(format!("{} has an unfinished merge", self.path(name)), "run `canon resolve`"));
        }
        let names = self.names(&["ls-files"])?;
        if !names.iter().any(|name| name == SETTINGS) {
            let hint = format!("run `git add {}`", self.folder());
            return Err(Failure::new(format!("{} is not staged", self.path(SETTINGS)), hint));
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
            Failure::new(format!("git knows no commit \"{revision}\""), "fetch it first; a shallow clone may lack it")
        })?;
        let folder = tempfile::tempdir()?;
        for name in Store::LOGS.into_iter().chain([SETTINGS]) {
            let bytes = self.file_at(&commit, name).ok_or_else(|| {
                Failure::new(format!("{revision} has no {}", self.path(name)), "name a commit that has this canon")
            })?;
            std::fs::write(folder.path().join(name), bytes)?;
        }
        let store = Store::open(folder.path())?;
        Ok((folder, store))
    }

    fn unmerged(&self) -> Result<Vec<String>> {
        let mut names = self.names(&["diff", "--name-only", "--no-relative", "--diff-filter=U"])?;
        names.dedup();
        Ok(names)
    }

    /// Stages a file as it stands, or its absence.
    fn stage(&self, name: &str) -> Result<()> {
        self.run(&["update-index", "--add", "--remove", "--", &self.path(name)]).map(drop)
    }
}

fn output_of(mut command: Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|cause| Failure::new(format!("cannot run git: {cause}"), "install git"))?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Failure::plain(format!("git: {}", String::from_utf8_lossy(&output.stderr).trim()))),
    }
}
