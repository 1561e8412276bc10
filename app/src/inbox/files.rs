//! Which files wait, and how they leave.

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::{masked, patiently};
use canon_text::msg;

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

/// What browsers, editors and sync clients call a file that they have not finished.
const UNFINISHED: [&str; 6] = ["tmp", "part", "partial", "crdownload", "download", "swp"];
const PARKED: &str = "inbox/parked";
const NOTE_ENDING: &str = ".log";

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.path("inbox")
}

pub fn waiting(workspace: &Workspace) -> Vec<PathBuf> {
    files_in(&folder(workspace))
}

/// The files that were given up on, without the notes that say why.
pub fn parked(workspace: &Workspace) -> Vec<PathBuf> {
    let mut files = files_in(&workspace.path(PARKED));
    files.retain(|file| !file.to_string_lossy().ends_with(NOTE_ENDING));
    files
}

/// The files in a folder that are someone's meeting, by name.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_meeting = |path: &PathBuf| {
        let (name, extension) =
            (path.file_name().unwrap_or_default().to_string_lossy(), path.extension().unwrap_or_default());
        let is_litter = name.starts_with(['.', '~'])
            || ["desktop.ini", "Thumbs.db", "users.json", "org_users.json"].contains(&&*name);
        path.is_file() && !is_litter && !UNFINISHED.iter().any(|unfinished| extension.eq_ignore_ascii_case(unfinished))
    };
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_meeting).collect();
    files.sort();
    files
}

/// Takes an ingested file out of the inbox, unless it has grown since. One that differs from its kept text is kept too.
pub fn clear(workspace: &Workspace, file: &Path, bytes: &[u8], kept: &Path) -> Result<()> {
    match Input::file(file)?.bytes {
        now if now != bytes => Ok(()),
        now if fs::read_to_string(kept).is_ok_and(|kept| is_kept_as(&now, &kept)) => patiently(|| {
            fs::remove_file(file)
        })
        .map_err(|cause| Failure::bare(msg!("system-cannot-remove", path = file, cause)).of_kind(FailureKind::Io)),
        _ => move_into(file, &workspace.path("sources/originals")).map(drop),
    }
}

/// Whether nothing but its keys would be lost with the file.
fn is_kept_as(file: &[u8], kept: &str) -> bool {
    let has_only_keys_more = |text: String| text != kept && masked(&text) == kept;
    file == kept.as_bytes() || canon_minutes::decode(file, None).is_ok_and(has_only_keys_more)
}

/// Sets a file aside, with a note of the attempts on it.
pub fn park(workspace: &Workspace, file: &Path, attempts: &str) -> Result<()> {
    let mut note = move_into(file, &workspace.path(PARKED))?.into_os_string();
    note.push(NOTE_ENDING);
    let advice = msg!("inbox-parked-note").say(workspace.store.config().language);
    fs::write(&note, format!("{attempts}\n{advice}\n")).map_err(|cause| Failure::writing(&note, &cause))
}

fn move_into(file: &Path, folder: &Path) -> Result<PathBuf> {
    let name = file.file_name().unwrap_or_default();
    let numbered = (2..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let target = std::iter::once(folder.join(name)).chain(numbered).find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir_all(folder)
        .and_then(|()| patiently(|| fs::rename(file, &target)))
        .map_err(|cause| Failure::bare(msg!("system-cannot-move", path = file, cause)).of_kind(FailureKind::Io))?;
    Ok(target)
}
