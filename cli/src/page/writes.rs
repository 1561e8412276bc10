//! What the page does to the queue short of a verdict, by the functions that the commands use.

use canon_log::{Change, Kind, Proposal};

use serde::Deserialize;
use serde_json::{Value, json};

use super::Page;
use super::meeting::{Meeting, Passages};
use super::queue::Seen;
use crate::failure::{Failure, Result};
use canon_app::ingest::{self, Reading};
use canon_app::propose::Fields;
use canon_app::review::{Edit, renaming};

use crate::session::{store_here, today, ws};

/// The fields that the page's forms have. One that is absent stays, and an empty one is removed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    text: Option<String>,
    topic: Option<String>,
    why: Option<String>,
    owner: Option<String>,
    due: Option<String>,
    definition: Option<String>,
    role: Option<String>,
}

impl From<Form> for Fields {
    fn from(Form { text, topic, why, owner, due, definition, role }: Form) -> Self {
        Self { text, topic, why, owner, due, definition, role, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub struct Edited {
    shown: Seen,
    change: String,
    fields: Form,
    #[serde(default)]
    supersedes: Vec<String>,
    note: Option<String>,
}

pub fn edit(edited: Edited) -> Result<Value> {
    let (store, Edited { shown, change, fields, supersedes, note }) = (store_here()?, edited);
    let edit = Edit { fields: fields.into(), date: None, supersedes, note };
    let saved = edit.save(&ws(&store), &store.load()?, shown.among(&store.queue_files()?.proposals)?, &change)?;
    Ok(json!({ "id": saved.id }))
}

#[derive(Deserialize)]
pub struct Renamed {
    shown: Seen,
    wrong: String,
    right: String,
}

pub fn rename(page: &Page, renamed: Renamed) -> Result<Value> {
    let (store, wrong, right) = (store_here()?, renamed.wrong.trim(), renamed.right.trim());
    if wrong.is_empty() || right.is_empty() {
        return Err(Failure::new("a name is missing", "give both the wrong name and the right one"));
    }
    let queue = store.queue_files()?;
    let (pending, proposer) = (
        renamed.shown.among(&queue.proposals)?,
        &crate::environment::actor(canon_app::Front::Page, Some(&page.reviewer)),
    );
    let (renamed, alias) = renaming::put_right(&ws(&store), &store.load()?, pending, proposer, wrong, right)?;
    Ok(json!({ "renamed": renamed, "remembered": alias.is_some() }))
}

#[derive(Deserialize)]
pub struct Promoted {
    id: String,
}

pub fn promote(promoted: Promoted) -> Result<Value> {
    let queued = ingest::promote(&ws(&store_here()?), &[promoted.id])?;
    Ok(json!({ "id": queued.first().map(|proposal| &proposal.id) }))
}

/// What the extractor missed, and the first and last passage that it stands in.
#[derive(Deserialize)]
pub struct Missed {
    minutes: String,
    passages: [usize; 2],
    kind: Kind,
    fields: Form,
}

pub fn add(page: &Page, missed: Missed) -> Result<Value> {
    let store = store_here()?;
    if !missed.kind.is_fact() {
        return Err(Failure::new(format!("a {} cannot be proposed this way", missed.kind), "use the command for it"));
    }
    let meeting = Meeting::find(&store, &missed.minutes)?;
    let source = Passages::read(&store, meeting.source.as_deref().unwrap_or_default())?.quote(missed.passages)?;
    let today = today(&store)?;
    let mut change = Change::new(missed.kind, "", meeting.date.unwrap_or(today));
    Fields::from(missed.fields).apply(change.set_source(&source), &store.load()?, today)?;
    let mut proposal = Proposal::new(page.attribution(&store)?, vec![change]);
    proposal.minutes = Some(missed.minutes);
    Ok(json!({ "id": store.propose(vec![proposal], &[])?.first().map(|proposal| &proposal.id) }))
}

#[derive(Deserialize)]
pub struct Upload {
    name: String,
    encoding: Option<String>,
}

pub fn ingest(upload: Upload, bytes: &[u8]) -> Result<Value> {
    let workspace = ws(&store_here()?);
    let input = canon_app::files::Input { name: upload.name, bytes: bytes.into(), path: None };
    let (document, meeting) = ingest::read(
        &workspace.host,
        Some(&workspace),
        &input,
        &Reading { encoding: upload.encoding, ..Reading::default() },
    )?;
    let actor = crate::environment::actor(canon_app::Front::Page, None);
    let queued = ingest::take_in(&workspace, &actor, &workspace.load()?, &document, &meeting, None)?.proposals;
    Ok(json!({ "queued": queued.iter().map(|proposal| &proposal.id).collect::<Vec<_>>() }))
}
