//! The files of the project around a store, by the names that decisions use for them.

use std::path::{Component, Path, PathBuf};

use super::open::Workspace;

const LONGEST: usize = 500;

impl Workspace {
    /// An absolute path as named from the project's folder, with `/` between folders. It need not exist.
    pub fn name_of(&self, path: &Path) -> String {
        let (path, project) = (without_dots(path), without_dots(self.store.project()));
        // One of the two may lead through a link, as /tmp does on macOS.
        let (path, project) = if path.starts_with(&project) { (path, project) } else { (real(&path), real(&project)) };
        let shared = path.iter().zip(&project).take_while(|(one, other)| one == other).count();
        let up = project.iter().skip(shared).map(|_| "..".into());
        up.chain(path.iter().skip(shared).map(|step| step.to_string_lossy())).collect::<Vec<_>>().join("/")
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for step in path.components() {
        match step {
            Component::ParentDir => _ = plain.pop(),
            step => plain.push(step),
        }
    }
    plain
}

fn real(path: &Path) -> PathBuf {
    let through = |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(through).unwrap_or_else(|| path.into())
}

/// The spans of code in a text, of one line each.
pub(crate) fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('`').skip(1).step_by(2)).map(str::trim).filter(|span| !span.is_empty())
}

/// The words of a text that may be paths, since they have a slash or a dot inside.
pub(crate) fn path_like_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "`\"'<>|,;、。「」（）".contains(c));
    let words = words.filter(|word| word.contains(['/', '\\', '.']) && word.len() < LONGEST && !word.contains("://"));
    let all = words.flat_map(|word| std::iter::once(word).chain(parts(word)));
    let trimmed = all.map(|word| without_line(word.trim_start_matches('@').trim_end_matches(['.', '!', '?'])));
    trimmed.filter(|word| word.contains(['/', '\\', '.']) && word.contains(char::is_alphanumeric))
}

/// What may be a path within a word. Korean and Japanese set no space around one, and neither do brackets.
fn parts(word: &str) -> impl Iterator<Item = &str> {
    // A path can hold such letters too, and its start is then no path of its own.
    let goes_on = move |part: &str| {
        part.ends_with('/')
            && word.split_once(part).is_some_and(|(_, rest)| rest.trim_end_matches('.').contains(['/', '.']))
    };
    word.split(|c: char| !c.is_ascii() || "()[]".contains(c)).filter(move |part| *part != word && !goes_on(part))
}

/// `main.rs`, of `main.rs:12:3` or `main.rs#L12`.
fn without_line(word: &str) -> &str {
    match word.rsplit_once([':', '#']) {
        Some((path, place)) if !place.contains(['/', '\\', '.']) => without_line(path),
        _ => word,
    }
}
