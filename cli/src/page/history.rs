//! Past verdicts, a page at a time, and whatever an id names.

use canon_app::Result;
use canon_app::ask::{self, Found, Verdicts};
use canon_log::{Canon, Id, Kind, Record};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::visit::Visit;

const MOST_OF_AN_APPROVAL: usize = 20;

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    sort: Verdicts,
    #[serde(default)]
    words: String,
    limit: usize,
}

pub fn list(visit: &Visit, Wanted { sort, words, limit }: Wanted) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let all = sort.among(snapshot.history(), &words);
    let row = |record: &Record| {
        let mut row = heading(record);
        row["sent"] = json!(was_sent(visit, &snapshot.canon, record));
        row
    };
    Ok(json!({ "count": all.len(), "first": Vec::from_iter(all.iter().copied().take(limit).map(row)) }))
}

fn was_sent(visit: &Visit, canon: &Canon, record: &Record) -> Option<bool> {
    (record.kind == Kind::Request).then(|| visit.workspace.store.was_sent(canon, &record.id))
}

/// A record without its whole text, which can run to a megabyte.
pub(super) fn heading(record: &Record) -> Value {
    let mut record = record.clone();
    record.content.body = None;
    json!(record)
}

#[derive(Deserialize)]
pub struct Named {
    id: String,
}

pub fn record(visit: &Visit, Named { id }: Named) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let canon = &snapshot.canon;
    // Looking in the queue compares all that waits, so a record is tried first.
    let found = canon
        .find(&id)
        .map(|record| Found::Record(record.into()))
        .or_else(|_| ask::show(&visit.workspace, canon, &id))?;
    let (records, pending) = match found {
        Found::Pending(proposal) => (Vec::new(), Some(proposal.id)),
        Found::Decided(records) => (records, None),
        Found::Record(record) => (vec![*record], None),
    };
    let named =
        |ids: Vec<&Id>| Vec::from_iter(ids.iter().filter_map(|id| canon.find(id.as_str()).ok()).map(|it| heading(&it)));
    let whole = |record: &Record| {
        let mut whole = json!(record);
        whole["history"] =
            canon.history(&record.id).iter().filter(|it| !record.retracted_by.contains(&it.id)).map(heading).collect();
        whole["sequels"] = json!(named(record.superseded_by.iter().chain(&record.retracted_by).collect()));
        whole["related"] = json!(named(record.concerns.iter().chain(&record.contested_with).collect()));
        let tasks =
            snapshot.decisions_and_tasks().iter().filter(|task| task.content.decision.as_ref() == Some(&record.id));
        whole["tasks"] = tasks.filter(|task| task.superseded_by.is_empty()).map(heading).collect();
        whole["sent"] = json!(was_sent(visit, canon, record));
        whole
    };
    let first = Vec::from_iter(records.iter().take(MOST_OF_AN_APPROVAL).map(whole));
    Ok(json!({ "pending": pending, "count": records.len(), "first": first }))
}

/// What "undo the last approval" would take back.
pub fn last_approval(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    let all = visit.snapshot()?.canon.last_approved();
    Ok(json!({ "count": all.len(), "first": Vec::from_iter(all.iter().take(MOST_OF_AN_APPROVAL).map(heading)) }))
}
