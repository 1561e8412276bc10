//! Reading what has been approved.

use canon_app::ask::{self, Filters, Judging, QueryOutput};
use canon_app::lineage::Lineage;
use canon_app::{Result, days};
use canon_log::{Kind, Question, Record, Status};
use canon_text::fold::fold;
use canon_text::{Message, msg};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::owners::Owners;
use super::visit::Visit;

pub fn state(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    let (store, snapshot) = (&visit.workspace.store, visit.snapshot()?);
    let folder = store.root().ancestors().filter_map(|folder| folder.file_name()).find(|name| *name != "canon");
    let work = |(title, [done, total]): (Message, [u64; 2])| json!({ "title": title.say(visit.language), "done": done, "total": total });
    Ok(json!({
        "version": snapshot.version,
        "project": folder.unwrap_or_default().to_string_lossy(),
        "store": store.config().id,
        "language": store.config().language,
        "today": visit.workspace.today()?,
        "reviewer": visit.reviewer.name,
        "may_give_verdicts": visit.reviewer.may_give_verdicts(snapshot.canon.policy()),
        "waiting": snapshot.queue.proposals.len(),
        "conflicts": snapshot.conflicts,
        "meaning": store.has_meaning(),
        "working": visit.working.now().map(work),
        "warnings": snapshot.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "worded": { "warnings": visit.say_all(&snapshot.warnings) },
    }))
}

#[derive(Deserialize)]
pub struct Asked {
    text: String,
    as_of: Option<String>,
    kind: Option<Kind>,
    limit: Option<u16>,
    /// Whether it was sent with Enter. One that is still being typed goes to no model.
    #[serde(default)]
    sent: bool,
}

pub fn query(visit: &Visit, Asked { text, as_of, kind, limit, sent }: Asked) -> Result<Value> {
    let workspace = &visit.workspace;
    // Read here, so that a complaint names the page's field and not a flag.
    let as_of = days::past(msg!("serve-the-date"), as_of.as_deref(), workspace.today()?)?.map(|day| day.to_string());
    // An empty search box is no mistake.
    if text.trim().is_empty() {
        return Ok(json!(QueryOutput { answer: workspace.store.query(&Question::new(text))?, mentions: Vec::new() }));
    }
    let is_of_today = as_of.is_none();
    let filters = Filters { as_of, kinds: Vec::from_iter(kind), ..Filters::default() };
    let (limit, judging) = (limit.map(usize::from), if sent { Judging::AsSet } else { Judging::Never });
    let (_, mut output) = ask::query(workspace, ask::Asked { text, limit, filters, judging })?;
    if is_of_today && output.answer.results.iter().any(|hit| hit.record.kind == Kind::Person) {
        let owners = Owners::of(&visit.snapshot()?.canon);
        output.answer.results.iter_mut().for_each(|hit| hit.tasks.extend_from_slice(owners.open_tasks(&hit.record)));
    }
    Ok(json!(output))
}

pub fn topics(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    Ok(json!(visit.snapshot()?.canon.topics()))
}

#[derive(Deserialize)]
pub struct Narrowed {
    #[serde(default)]
    words: String,
    limit: usize,
}

/// The latest topics that have all of these words in a name.
pub fn topic_list(visit: &Visit, Narrowed { words, limit }: Narrowed) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let mut found = Vec::from_iter(snapshot.topics());
    for word in fold(&words).replace('-', " ").split_whitespace() {
        found.retain(|topic| topic.aliases.iter().chain([&topic.name]).any(|name| fold(name).contains(word)));
    }
    Ok(json!({ "count": found.len(), "first": found[..limit.min(found.len())] }))
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
    /// How many of its latest decisions to give. Without it, all.
    limit: Option<usize>,
}

pub fn topic(visit: &Visit, named: Named) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let name = snapshot.canon.topic_named(&named.name);
    let Lineage { mut decisions, tasks } = Lineage::of(snapshot.decisions_and_tasks(), Some(&name));
    let earlier = decisions.drain(..named.limit.map_or(0, |limit| decisions.len().saturating_sub(limit))).count();
    let retractions = decisions.iter().flat_map(|decision| &decision.retracted_by);
    let retractions: Vec<_> = retractions.filter_map(|id| snapshot.canon.find(id.as_str()).ok()).collect();
    Ok(json!({ "name": name, "decisions": decisions, "tasks": tasks, "retractions": retractions, "earlier": earlier }))
}

#[derive(Deserialize)]
pub struct OfKind {
    kind: Kind,
}

/// The present version of each task, term or person.
pub fn records(visit: &Visit, wanted: OfKind) -> Result<Value> {
    let is_gone = |status| matches!(status, Status::Superseded | Status::Retracted | Status::Redacted);
    let canon = &visit.snapshot()?.canon;
    let owners = Owners::of(canon);
    let with_ties = |record: Record| {
        let mut shown = json!(record);
        match record.kind {
            Kind::Task => shown["owner_names"] = json!(owners.names(&record)),
            Kind::Person => shown["tasks"] = json!(owners.open_tasks(&record)),
            _ => {}
        }
        shown
    };
    Ok(canon.records(|kind, status| kind == wanted.kind && !is_gone(status)).into_iter().map(with_ties).collect())
}
