//! What someone has typed into a form and not yet sent. It is kept on this computer, and outlasts a restart.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use chrono::{DateTime, TimeDelta, Utc};

use crate::workspace::failure::Result;
use crate::workspace::files;
use crate::workspace::open::Workspace;

const KEPT_FOR: TimeDelta = TimeDelta::days(14);

/// By the name of the field.
pub type Typed = BTreeMap<String, String>;

fn folder(workspace: &Workspace) -> Option<PathBuf> {
    Some(workspace.host.cache.as_ref()?.join("unsent"))
}

fn path(workspace: &Workspace, form: &str) -> Option<PathBuf> {
    let name = blake3::hash(format!("{} {form}", workspace.store.root().display()).as_bytes());
    Some(folder(workspace)?.join(name.to_hex().as_str()))
}

pub fn of(workspace: &Workspace, form: &str) -> Typed {
    let read = |path| serde_json::from_slice(&fs::read(path).ok()?).ok();
    path(workspace, form).and_then(read).unwrap_or_default()
}

/// Keeping nothing removes what was kept, along with whatever was abandoned long ago.
pub fn keep(workspace: &Workspace, form: &str, typed: &Typed) -> Result<()> {
    let Some(path) = path(workspace, form) else { return Ok(()) };
    if !typed.is_empty() {
        return files::replace(&path, serde_json::json!(typed).to_string().as_bytes());
    }
    let all = folder(workspace).into_iter().flat_map(fs::read_dir).flatten().flatten();
    let age = |file: &fs::DirEntry| {
        Some(workspace.host.clock.now() - DateTime::<Utc>::from(file.metadata().ok()?.modified().ok()?))
    };
    let abandoned = all.filter(|file| age(file) > Some(KEPT_FOR)).map(|file| file.path());
    abandoned.chain([path]).for_each(|path| _ = fs::remove_file(path));
    Ok(())
}
