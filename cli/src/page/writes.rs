//! What the page does to the queue short of a verdict.

use std::sync::{Arc, Mutex, PoisonError};

use canon_app::files::Input;
use canon_app::ingest::{self, Reading};
use canon_app::meetings::{self, Missed};
use canon_app::propose::Fields;
use canon_app::review::{Edit, Seen, renaming};
use canon_app::{Failure, Progress, Result, Workspace};
use canon_log::Kind;
use canon_minutes::{ItemKind, MAX_BYTES};
use canon_text::{Message, msg};
use serde::Deserialize;
use serde_json::{Value, json};

use super::visit::Visit;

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
    paths: Option<Vec<String>>,
    pinned: Option<bool>,
}

impl From<Form> for Fields {
    fn from(Form { text, topic, why, owner, due, definition, role, paths, pinned }: Form) -> Self {
        let paths = paths.map(|paths| if paths.is_empty() { vec![String::new()] } else { paths }).unwrap_or_default();
        Self { text, topic, why, owner, due, definition, role, paths, pinned, ..Self::default() }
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

pub fn edit(Visit { workspace, .. }: &Visit, edited: Edited) -> Result<Value> {
    let Edited { shown, change, fields, supersedes, note } = edited;
    let edit = Edit { fields: fields.into(), date: None, supersedes, note };
    let queue = workspace.store.queue_files()?;
    Ok(json!({ "id": edit.save(workspace, &workspace.load()?, shown.among(&queue.proposals)?, &change)?.id }))
}

#[derive(Deserialize)]
pub struct Renamed {
    shown: Seen,
    wrong: String,
    right: String,
}

pub fn rename(Visit { workspace, reviewer, .. }: &Visit, renamed: Renamed) -> Result<Value> {
    let (wrong, right) = (renamed.wrong.trim(), renamed.right.trim());
    if wrong.is_empty() || right.is_empty() {
        return Err(Failure::new(msg!("serve-no-name"), msg!("serve-no-name-hint")));
    }
    let queue = workspace.store.queue_files()?;
    let pending = renamed.shown.among(&queue.proposals)?;
    let (renamed, alias) = renaming::put_right(workspace, &workspace.load()?, pending, reviewer, wrong, right)?;
    Ok(json!({ "renamed": renamed, "remembered": alias.is_some() }))
}

#[derive(Deserialize)]
pub struct Promoted {
    id: String,
}

pub fn promote(visit: &Visit, promoted: Promoted) -> Result<Value> {
    let queued = ingest::promote(&visit.workspace, &[promoted.id])?;
    Ok(json!({ "id": queued.first().map(|proposal| &proposal.id) }))
}

#[derive(Deserialize)]
pub struct Added {
    minutes: String,
    passages: [usize; 2],
    kind: Kind,
    fields: Form,
}

pub fn add(visit: &Visit, Added { minutes, passages, kind, fields }: Added) -> Result<Value> {
    let missed = Missed { minutes, passages, kind, fields: fields.into() };
    let queued = meetings::add_missed(&visit.workspace, visit.reviewer, missed)?;
    Ok(json!({ "id": queued.proposals.first().map(|proposal| &proposal.id) }))
}

#[derive(Deserialize)]
pub struct Upload {
    pub name: String,
    encoding: Option<String>,
    /// How many bytes of Slack's `users.json` come before the file.
    #[serde(default)]
    users: usize,
    /// Whether to keep nothing, and answer with `held`, if the file may not be what the user meant to add.
    #[serde(default)]
    careful: bool,
    /// Whether only the start of a file that is too large is sent, to learn what to do about it.
    #[serde(default)]
    cut: bool,
}

pub fn ingest(visit: &Visit, upload: Upload, mut bytes: Vec<u8>) -> Result<Value> {
    let Upload { name, encoding, users, careful, cut } = upload;
    if cut {
        bytes.resize(MAX_BYTES + 1, 0);
    }
    let (workspace, heard) = (&visit.workspace, Arc::new(Warnings::default()));
    let users: Vec<u8> = bytes.drain(..users.min(bytes.len())).collect();
    let slack_users = (!users.is_empty()).then(|| String::from_utf8_lossy(&users).into());
    let (input, reading) = (Input { name, bytes, path: None }, Reading { encoding, slack_users, ..Reading::default() });
    let held = |why| Ok(json!({ "queued": [], "held": why, "worded": { "warnings": [] } }));
    if careful && reading.lacks_slack_users(&input)? {
        return held("no-names");
    }
    let (document, meeting) = ingest::read(&workspace.host.telling(heard.clone()), Some(workspace), &input, &reading)?;
    if careful && meeting.items.iter().all(|item| item.kind == ItemKind::Term) {
        return held("nothing-found");
    }
    let taken = ingest::take_in(workspace, visit.reviewer, &document, &meeting, ingest::ReadBy::Canon(&reading))?;
    Ok(told(visit, &taken, &heard))
}

#[derive(Deserialize)]
pub struct Again {
    minutes: String,
    /// From a chat window. Without it, the user's model is called.
    reply: Option<String>,
}

pub fn read_again(visit: &Visit, Again { minutes, reply }: Again) -> Result<Value> {
    let heard = Arc::new(Warnings::default());
    let workspace = Workspace { host: visit.workspace.host.telling(heard.clone()), ..visit.workspace.clone() };
    let taken = match reply {
        Some(reply) => {
            let (input, reading) = ingest::kept(&workspace, &minutes)?;
            ingest::take_reply(&workspace, visit.reviewer, &input, &reading, &reply)?
        }
        None => ingest::read_again(&workspace, visit.reviewer, &minutes)?,
    };
    Ok(told(visit, &taken, &heard))
}

fn told(visit: &Visit, taken: &ingest::Taken, heard: &Warnings) -> Value {
    let queued: Vec<_> = taken.proposals.iter().map(|proposal| &proposal.id).collect();
    let warnings = visit.say_all(&heard.0.lock().unwrap_or_else(PoisonError::into_inner));
    json!({ "queued": queued, "minutes": taken.minutes, "worded": { "warnings": warnings } })
}

/// Keeps the warnings about a meeting, for the reply. Remarks are advice on commands, and are left out.
#[derive(Default)]
struct Warnings(Mutex<Vec<Message>>);

impl Progress for Warnings {
    fn warn(&self, warning: Message) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
    }
}
