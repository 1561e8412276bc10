//! A meeting that was added with the wrong day, or by mistake.

use canon_minutes::{Document, Minutes};
use canon_text::msg;

use super::kept::Meeting;
use crate::review::require_person;
use crate::workspace::actor::Actor;
use crate::workspace::days;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// Returns how many waiting items moved with it. Approved records keep their day, and the files their names, which quotes cite.
pub fn redate(workspace: &Workspace, minutes: &str, typed: &str) -> Result<usize> {
    let (store, today) = (&workspace.store, workspace.today()?);
    let date = days::past(msg!("serve-the-date"), Some(typed), today)?.unwrap_or(today);
    let _alone = store.lock_intake()?;
    let Meeting { source, text, .. } = Meeting::find(workspace, minutes)?;
    let path = source.unwrap_or_default();

    let absent = || Failure::bare(msg!("meetings-no-source", path = &path)).of_kind(FailureKind::NotFound);
    let (source, read) = store.read_attachment(&path)?.zip(Minutes::read(minutes, &text)).ok_or_else(absent)?;
    let document = Document::read(&path, source.as_bytes(), None).map_err(|error| Failure::in_file(&path, &error))?;
    let (edits, attachments) = canon_minutes::redate(store, &read, &text, &document, date)?;
    Ok(store.edit_all(edits, None, &attachments)?.len())
}

/// Returns how many waiting items went with it. They leave without a verdict, so it takes someone who could give one.
pub fn remove(workspace: &Workspace, actor: &Actor, minutes: &str) -> Result<usize> {
    require_person(workspace, actor)?;
    let (store, _alone) = (&workspace.store, workspace.store.lock_intake()?);
    let source = Meeting::find(workspace, minutes)?.source.ok_or_else(|| Failure::bare(msg!("meetings-not-ours")))?;
    let stem = minutes.trim_end_matches(".md");
    let beside = [crate::memo::SUFFIX, canon_minutes::POSSIBLY_SUFFIX].map(|suffix| format!("{stem}{suffix}"));
    Ok(store.discard_meeting(minutes, &source, &beside)?)
}
