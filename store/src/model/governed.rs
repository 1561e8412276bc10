//! The patterns by which a decision names the files that it governs.
//!
//! They are read as lines of a `.gitignore` in the project's folder, with `{a,b}` added. Letter case does not count, and
//! square brackets are plain characters, since web frameworks put them in file names.

use canon_text::fold::fold_name;

/// A pattern or a path as it is compared: folded, and without the slashes at its ends.
fn plain(path: &str) -> String {
    fold_name(path.trim_start_matches("./").trim_matches('/'))
}

/// Whether it starts at the project's folder. Any other is a name, at any depth.
fn is_anchored(pattern: &str) -> bool {
    pattern.trim_end_matches('/').contains('/')
}

fn fits(pattern: &str, path: &str) -> bool {
    fast_glob::glob_match(pattern.replace('[', "\\[").replace(']', "\\]"), path)
}

/// Whether it could ever match as its writer means it to.
pub(crate) fn is_pattern(pattern: &str) -> bool {
    let plain = plain(pattern);
    let braces: String = plain.chars().filter(|c| "{}".contains(*c)).collect();
    let is_step = |step: &str| !["", ".", ".."].contains(&step);
    plain.trim_start_matches("../").split('/').all(is_step)
        && !plain.starts_with(['!', '~'])
        && !plain.contains(":/")
        && !pattern.contains(['\n', '\\'])
        && braces.len() <= 8
        && braces.replace("{}", "").is_empty()
}

/// The folders and the file that a pattern spells out before its first wildcard, as they were typed.
pub(crate) fn fixed_start(pattern: &str) -> String {
    let steps = pattern.trim_start_matches("./").trim_matches('/').split('/');
    let fixed = steps.take_while(|step| is_anchored(pattern) && !step.contains(['*', '?', '{']));
    fixed.collect::<Vec<_>>().join("/")
}

/// The path and each folder that it lies in, down to the project's own, which is empty.
pub(crate) fn with_folders(path: &str) -> impl Iterator<Item = &str> {
    std::iter::once(path).chain(path.rmatch_indices('/').map(|(at, _)| &path[..at])).chain([""])
}

/// Whether it covers the file. A `path` that ends in a slash is a folder, of which it need only cover a part.
pub(crate) fn covers(pattern: &str, path: &str) -> bool {
    let (is_folder, is_anchored) = (path.ends_with('/'), is_anchored(pattern));
    let (pattern, path) = (plain(pattern), plain(path));
    let steps_out = |path: &str| path.split('/').take_while(|step| *step == "..").count();
    if steps_out(&pattern) != steps_out(&path) {
        return false;
    }
    if !is_anchored {
        return path.split('/').any(|name| fits(&pattern, name));
    }
    let mut steps = pattern.split('/').take_while(|step| *step != "**").zip(path.split('/')).peekable();
    with_folders(&path).any(|part| !part.is_empty() && fits(&pattern, part))
        || is_folder && steps.peek().is_some() && steps.all(|(step, name)| fits(step, name))
}
