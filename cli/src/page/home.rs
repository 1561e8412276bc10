//! The home view, and the reports on it.

use canon_app::ask::Verdicts;
use canon_app::routines::{self, Options};
use canon_app::{Result, days, drafts};
use canon_log::{Finding, Record, Status};
use canon_text::msg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::history::heading;
use super::markdown;
use super::visit::Visit;
use crate::view::digest::{self, Format};
use crate::view::routine;

const MOST_LISTED: usize = 6;

#[derive(Deserialize)]
pub struct LastVisit {
    /// In seconds from 1970.
    since: i64,
}

pub fn summary(visit: &Visit, LastVisit { since }: LastVisit) -> Result<Value> {
    let (snapshot, today) = (visit.snapshot()?, visit.workspace.today()?);
    let top = |all: Vec<&Record>| json!({ "count": all.len(), "first": Vec::from_iter(all.into_iter().take(MOST_LISTED).map(heading)) });
    let mut changed = Verdicts::Approvals.among(snapshot.history(), "");
    changed.retain(|record| record.approved.as_ref().is_some_and(|approval| approval.at.timestamp() >= since));
    let open = snapshot.canon.records(|_, status| matches!(status, Status::Open | Status::Contested));
    let mut overdue = Vec::from_iter(open.iter().filter(|task| task.is_overdue(today)));
    overdue.sort_by_key(|task| task.content.due);
    let waiting = snapshot.queue.proposals.iter().take(MOST_LISTED);
    let waiting = waiting.map(|it| json!({ "id": it.id, "worded": { "title": it.heading().say(visit.language) } }));
    Ok(json!({
        "waiting": Vec::from_iter(waiting),
        "changed": top(changed),
        "overdue": top(overdue),
        "contested": top(open.iter().filter(|record| record.status == Status::Contested).collect()),
    }))
}

#[derive(Deserialize)]
pub struct Series {
    #[serde(default)]
    meeting: String,
}

pub fn agenda(visit: &Visit, Series { meeting }: Series) -> Result<Value> {
    let agenda = routines::agenda(&visit.workspace, &Options { person: None, since: None, date: None }, &meeting)?;
    let text = routine::agenda(&agenda).markdown(visit.language);
    Ok(json!({ "worded": { "content": markdown::tree(&text), "text": text } }))
}

#[derive(Deserialize)]
pub struct Period {
    since: Option<String>,
    #[serde(default)]
    format: Format,
}

pub fn digest(Visit { workspace, language, .. }: &Visit, Period { since, format }: Period) -> Result<Value> {
    // Read here, so that a complaint names the page's field and not a flag.
    let today = workspace.today()?;
    let since = days::past(msg!("serve-the-date"), since.as_deref(), today)?.map(|day| day.min(today).to_string());
    let digest = routines::digest(workspace, since.as_deref())?;
    Ok(json!({ "since": digest.since, "worded": { "text": digest::text(&digest, format, *language) } }))
}

#[derive(Deserialize)]
pub struct Draft {
    text: String,
}

pub fn check(visit: &Visit, Draft { text }: Draft) -> Result<Value> {
    let report = drafts::check_text(&visit.workspace, "draft", &text)?;
    let worded = |finding: &Finding| {
        let (mut value, said) =
            (json!(finding), Vec::from_iter([finding.problem()].into_iter().chain(finding.advice())));
        value["worded"] = json!(visit.say_all(&said));
        value
    };
    let findings = Vec::from_iter(report.findings.iter().map(worded));
    Ok(json!({ "findings": findings, "touches": report.touches, "past_limit": report.past_limit }))
}
