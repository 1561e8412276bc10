//! What canon asks of git. Where there is no git, or no repository, each answer is empty.

use std::process::{Command, Stdio};

use canon_log::Store;

/// How far back an approved copy of a record is looked for.
const MOST_VERSIONS: &str = "--max-count=200";

fn run(store: &Store, arguments: &[&str]) -> Option<Vec<u8>> {
    let output = Command::new("git").arg("-C").arg(store.root()).args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then_some(output.stdout)
}

pub fn holds(store: &Store) -> bool {
    store.root().ancestors().any(|folder| folder.join(".git").exists())
}

/// A file of the store at a commit, or at a stage of the index such as `:2`.
pub fn file_at(store: &Store, revision: &str, name: &str) -> Option<Vec<u8>> {
    run(store, &["cat-file", "blob", &format!("{revision}:./{name}")])
}

/// The committed versions of a file, the newest first. Each is read only when it is asked for.
pub fn versions(store: &Store, name: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
    let (store, name) = (store.clone(), name.to_string());
    let commits = run(&store, &["log", MOST_VERSIONS, "--format=%H", "--", &name]).unwrap_or_default();
    let commits: Vec<String> = String::from_utf8_lossy(&commits).lines().map(String::from).collect();
    commits.into_iter().filter_map(move |commit| file_at(&store, &commit, &name))
}

pub fn stage(store: &Store, name: &str) -> bool {
    run(store, &["add", "--", name]).is_some()
}
