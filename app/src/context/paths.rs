//! The decisions that govern the files which a text names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use canon_log::Record;
use walkdir::{DirEntry, WalkDir};

use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;
use crate::workspace::project::{code_spans, path_like_words};

/// What tools put in a project, in great numbers.
const GENERATED: [&str; 4] = [".git", "node_modules", "target", ".venv"];

/// For a path, or a task that names some. A folder stands for every file in it.
pub fn governing(workspace: &Workspace, here: &Path, text: &str) -> Result<Vec<Record>> {
    let whole = place(workspace, here, text);
    let mut paths = if is_one(&whole) { Vec::new() } else { named(workspace, here, text) };
    paths.extend((is_one(&whole) || !text.contains(char::is_whitespace)).then_some(whole));
    let mut files = BTreeSet::new();
    for path in paths {
        let is_own = |entry: &DirEntry| GENERATED.iter().all(|name| entry.file_name() != *name);
        let name = workspace.name_of(&path);
        if path.is_dir() && !name.starts_with("..") {
            let inside = WalkDir::new(&path).min_depth(1).into_iter().filter_entry(is_own).flatten();
            files.extend(inside.map(|entry| workspace.name_of(entry.path())));
        }
        // What is not there yet may be a folder too.
        let may_be_folder = path.is_dir() || !path.exists() && path.extension().is_none() && text.contains('/');
        files.insert(if may_be_folder { name + "/" } else { name });
    }
    Ok(workspace.store.governing(&Vec::from_iter(files))?)
}

/// Whether a text that was read as a path is one, and no sentence. Korean and Japanese need no spaces to make one.
pub fn is_one(path: &Path) -> bool {
    let absent = path.ancestors().find(|known| known.exists()).and_then(|known| path.strip_prefix(known).ok());
    absent
        .and_then(Path::to_str)
        .is_some_and(|absent| absent.chars().all(|c| c.is_ascii_graphic() && !":#`\"'".contains(c)))
}

/// The paths in a sentence. A word without a slash has to exist, since "Node.js" is no file.
pub fn named(workspace: &Workspace, here: &Path, text: &str) -> Vec<PathBuf> {
    let placed =
        |word: &str| Some(place(workspace, here, word)).filter(|path| word.contains(['/', '\\']) || path.exists());
    path_like_words(text).chain(code_spans(text)).filter_map(placed).collect()
}

/// A path is read from here, unless it only makes sense from the project's folder.
fn place(workspace: &Workspace, here: &Path, typed: &str) -> PathBuf {
    let typed = typed.replace('\\', "/");
    let first = typed.split('/').next().unwrap_or_default();
    let project = workspace.store.project();
    if !here.join(first).exists() && project.join(first).exists() { project } else { here }.join(&typed)
}
