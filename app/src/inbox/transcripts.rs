//! An agent reads a waiting transcript, and hands in what it found.
//!
//! Invariant: only a file in the inbox is read.

use std::path::PathBuf;

use canon_text::msg;
use serde_json::{Value, json};

use super::files::{clear, folder, waiting};
use crate::ingest::taking::{ReadBy, Taken, take_in};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

pub struct Submitted {
    pub taken: Taken,
    /// How many items had a quote that is not on its line. If any had, the transcript still waits.
    pub dropped: usize,
}

/// The names of those that wait. A link could lead outside the store, so it is left out.
pub fn transcripts(workspace: &Workspace) -> Vec<String> {
    let is_linked = folder(workspace).is_symlink();
    let files = waiting(workspace).into_iter().filter(|path| !is_linked && !path.is_symlink());
    files.map(|path| path.file_name().unwrap_or_default().display().to_string()).collect()
}

fn named(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let found = transcripts(workspace).into_iter().find(|known| known == name.trim_start_matches("inbox/"));
    found.map(|name| folder(workspace).join(name)).ok_or_else(|| {
        Failure::new(msg!("inbox-not-waiting", name), msg!("inbox-not-waiting-hint")).of_kind(FailureKind::NotFound)
    })
}

/// Each line with the number that an item cites it by.
pub fn numbered_lines(workspace: &Workspace, name: &str) -> Result<Vec<String>> {
    Ok(canon_minutes::numbered_lines(&Input::file(&named(workspace, name)?)?.meeting(None)?))
}

/// Checks the items' quotes, and queues those that hold.
pub fn submit_minutes(
    workspace: &Workspace,
    actor: &Actor,
    name: &str,
    items: Value,
    hesitation: &str,
) -> Result<Submitted> {
    let (canon, path) = (workspace.load()?, named(workspace, name)?);
    let input = Input::file(&path)?;
    let document = input.meeting(None)?;
    let meeting = canon_minutes::check_items(&document, &canon, &json!({"items": items}).to_string())
        .map_err(|problem| Failure::bare(msg!("inbox-bad-items", problem = problem.to_string())))?;
    let dropped = meeting.ungrounded;
    if dropped > 0 && meeting.items.is_empty() {
        return Err(Failure::new(msg!("inbox-misquoted", count = dropped), msg!("inbox-misquoted-hint")));
    }
    let taken = take_in(workspace, actor, &document, &meeting, ReadBy::Agent(hesitation))?;
    if dropped == 0 {
        clear(workspace, &path, &input.bytes, &taken.source)?;
    }
    Ok(Submitted { taken, dropped })
}
