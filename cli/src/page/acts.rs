//! What is typed into the page's forms: new records, changes to old ones, and mended meetings.

use canon_app::propose::Wish;
use canon_app::review::{self, AtOnce};
use canon_app::{Result, meetings};
use canon_log::{Kind, Record};
use serde::Deserialize;
use serde_json::{Value, json};

use super::changes::Settlement;
use super::history::heading;
use super::visit::Visit;

const MOST_NEAREST: usize = 4;

#[derive(Deserialize)]
pub struct Act {
    wish: Wish,
    /// The decisions that the form listed.
    #[serde(default)]
    seen: Vec<String>,
}

pub fn act(visit: &Visit, Act { wish, seen }: Act) -> Result<Value> {
    let outcome = review::at_once(&visit.workspace, visit.reviewer, &seen, |canon, today| wish.changes(canon, today))?;
    Ok(told(visit, outcome))
}

pub fn resolve(visit: &Visit, pair: Settlement) -> Result<Value> {
    let outcome = review::at_once(&visit.workspace, visit.reviewer, &[], |canon, today| pair.changes(canon, today))?;
    Ok(told(visit, outcome))
}

fn told(visit: &Visit, outcome: AtOnce) -> Value {
    match outcome {
        AtOnce::Approved(records) => json!({ "added": Vec::from_iter(records.iter().map(|record| &record.id)) }),
        AtOnce::Waits(proposal) => json!({ "added": [], "waits": proposal.id }),
        AtOnce::Held(proposal, problem) => {
            json!({ "added": [], "held": proposal.id, "worded": { "problems": visit.say_all(problem.as_slice()) } })
        }
    }
}

#[derive(Deserialize)]
pub struct Typed {
    text: String,
    topic: String,
}

/// The decisions that are nearest to the sentence, and the latest in force on the topic.
pub fn nearest(visit: &Visit, Typed { text, topic }: Typed) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let (canon, sentences) = (&snapshot.canon, Vec::from_iter(Some(text.trim()).filter(|text| !text.is_empty())));
    let near = visit.workspace.store.compare(canon, Kind::Decision, &sentences)?;
    let near = near.iter().flatten().take(MOST_NEAREST).filter_map(|it| canon.find(it.record.as_str()).ok());
    let (topic, mut found) = (Some(canon.topic_named(&topic)), Vec::from_iter(near));
    let holds = |it: &&Record| it.kind == Kind::Decision && it.status.binds() && it.content.topic == topic;
    let on_topic = snapshot.decisions_and_tasks().iter().rev().filter(holds).take(MOST_NEAREST);
    found.extend(Vec::from_iter(on_topic.filter(|it| found.iter().all(|near| near.id != it.id)).cloned()));
    Ok(found.iter().map(heading).collect())
}

#[derive(Deserialize)]
pub struct Moved {
    minutes: String,
    date: String,
}

pub fn redate(visit: &Visit, Moved { minutes, date }: Moved) -> Result<Value> {
    Ok(json!({ "items": meetings::redate(&visit.workspace, &minutes, &date)? }))
}

#[derive(Deserialize)]
pub struct Removed {
    minutes: String,
}

pub fn remove(visit: &Visit, Removed { minutes }: Removed) -> Result<Value> {
    Ok(json!({ "items": meetings::remove(&visit.workspace, visit.reviewer, &minutes)? }))
}
