//! Reading what has been approved.

use canon_app::lineage::Lineage;
use canon_log::{Kind, Question, Status, Store};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Page;
use super::snapshot::Snapshot;
use crate::failure::Result;
use crate::session::{day, today};

pub fn state(page: &Page, store: &Store, snapshot: &Snapshot) -> Result<Value> {
    let folder = store.root().ancestors().filter_map(|folder| folder.file_name()).find(|name| *name != "canon");
    Ok(json!({
        "version": snapshot.version,
        "project": folder.unwrap_or_default().to_string_lossy(),
        "language": store.config().language,
        "today": today(store)?,
        "reviewer": page.reviewer,
        "may_give_verdicts": page.may_give_verdicts(&snapshot.canon),
        "waiting": snapshot.queue.proposals.len(),
        "warnings": snapshot.warnings,
    }))
}

#[derive(Deserialize)]
pub struct Asked {
    text: String,
    as_of: Option<String>,
    kind: Option<Kind>,
    limit: Option<u16>,
}

pub fn query(store: &Store, asked: Asked) -> Result<Value> {
    let mut question = Question::new(asked.text);
    question.as_of = day("the date", asked.as_of.as_deref(), today(store)?)?;
    question.filter.kinds = Vec::from_iter(asked.kind);
    question.limit = asked.limit.map_or(question.limit, |limit| usize::from(limit.max(1)));
    Ok(json!(store.query(&question)?))
}

pub fn topics(snapshot: &Snapshot) -> Value {
    json!(snapshot.canon.topics())
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

pub fn topic(snapshot: &Snapshot, named: Named) -> Value {
    let name = snapshot.canon.topic_named(&named.name);
    let Lineage { decisions, tasks } = Lineage::of(snapshot.decisions_and_tasks(), Some(&name));
    let retractions = decisions.iter().flat_map(|decision| &decision.retracted_by);
    let retractions: Vec<_> = retractions.filter_map(|id| snapshot.canon.find(id.as_str()).ok()).collect();
    json!({ "name": name, "decisions": decisions, "tasks": tasks, "retractions": retractions })
}

#[derive(Deserialize)]
pub struct OfKind {
    kind: Kind,
}

/// The present version of each task, term or person.
pub fn records(snapshot: &Snapshot, wanted: OfKind) -> Value {
    let is_gone = |status| matches!(status, Status::Superseded | Status::Retracted | Status::Redacted);
    json!(snapshot.canon.records(|kind, status| kind == wanted.kind && !is_gone(status)))
}
