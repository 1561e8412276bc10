//! Making a store, its settings and the reader's own, and importing what the team has kept so far.

use canon_app::files::Input;
use canon_app::models::Extractor;
use canon_app::upkeep::{self, Seed};
use canon_app::{Failure, Result, Workspace, ingest, settings};
use canon_log::{Kind, Language};
use canon_minutes::Note;
use canon_text::msg;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::visit::{Page, Visit};
use crate::environment;

const PLACES_LISTED: usize = 5;

#[derive(Deserialize)]
pub struct Team {
    language: Language,
    timezone: String,
}

/// Where a store would be made, if there is none.
pub fn offer(page: &Page) -> Value {
    let is_missing = Workspace::find(&page.host, &page.folder).is_ok_and(|found| found.is_none());
    let (folder, name) = (page.folder.to_string_lossy(), page.reviewer().name.clone());
    json!({ "is_missing": is_missing, "folder": folder, "timezone": environment::zone(), "name": name })
}

pub fn start(Page { host, folder, .. }: &Page, Team { language, timezone }: Team) -> Result<Value> {
    let started =
        upkeep::init(host, folder, folder, Seed::Empty { language, zone: timezone.trim() }, &environment::program())?;
    Ok(json!({ "is_synced": started.is_synced }))
}

pub fn read(Visit { workspace, reviewer, language, .. }: &Visit, _: IgnoredAny) -> Result<Value> {
    let (config, root) = (workspace.store.config(), workspace.store.root());
    Ok(json!({
        "language": config.language,
        "timezone": config.timezone,
        "name": reviewer.name,
        "folder": root.to_string_lossy(),
        "model": Extractor::chosen(&workspace.host).ok().flatten().map(|model| model.name().say(*language)),
    }))
}

pub fn configure(visit: &Visit, Team { language, timezone }: Team) -> Result<Value> {
    upkeep::configure(&visit.workspace, visit.reviewer, language, &timezone).map(|()| json!({}))
}

#[derive(Deserialize)]
pub struct Own {
    name: String,
}

pub fn name(visit: &Visit, Own { name }: Own) -> Result<Value> {
    visit.page.reviewer().name = settings::save_name(&visit.workspace.host, &name)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
pub struct Holding {
    kind: Option<Kind>,
    encoding: Option<String>,
}

/// The body is a line of JSON with each file's name and size, and then their bytes.
pub fn import(visit: &Visit, Holding { kind, encoding }: Holding, body: &[u8]) -> Result<Value> {
    let files = unpacked(body).ok_or_else(|| Failure::new(msg!("serve-bad-files"), msg!("serve-reload")))?;
    let (queued, left) = ingest::import_files(&visit.workspace, visit.reviewer, &files, kind, encoding.as_deref())?;
    let notes =
        |notes: &[Note]| visit.say_all(&Note::summary(&Vec::from_iter(notes.iter().map(for_a_form)), PLACES_LISTED));
    Ok(json!({
        "id": queued.proposals.first().map(|proposal| &proposal.id),
        "count": queued.proposals.iter().map(|proposal| proposal.changes.len()).sum::<usize>(),
        "unchanged": left.unchanged,
        "worded": { "skipped": notes(&left.skipped), "guessed": notes(&left.guessed) },
    }))
}

fn unpacked(body: &[u8]) -> Option<Vec<Input>> {
    let (list, mut rest) = body.split_at(body.iter().position(|&byte| byte == b'\n')? + 1);
    let take = |(name, size): (String, usize)| Some(Input { name, bytes: rest.split_off(..size)?.into(), path: None });
    serde_json::from_slice::<Vec<_>>(list).ok()?.into_iter().map(take).collect()
}

/// A note that names a flag or a command, put in the terms of the form.
fn for_a_form(note: &Note) -> Note {
    let remark = note.remark();
    let reworded = match (remark.code(), remark.arg("title")) {
        ("import-not-a-record" | "import-kind-unknown", _) => msg!("serve-import-choose-kind"),
        ("import-was-rejected", _) => msg!("serve-import-rejected"),
        ("import-no-header", _) => msg!("serve-import-no-header"),
        ("import-gone", Some(title)) => msg!("serve-import-gone", title),
        _ => return note.clone(),
    };
    Note::of(&note.path, note.line, reworded)
}
