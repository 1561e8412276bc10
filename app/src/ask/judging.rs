//! Has the user's model say which of the nearest records answer a question.

use canon_log::{Answer, Canon, Id, Kind, Question, Record, Status};
use canon_text::fold::cut;
use serde_json::json;

use crate::models::Judge;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// Words alone miss a record in other words, so without meaning the latest decisions are offered too.
const OFFERED_WITH_MEANING: usize = 25;
const OFFERED_WITHOUT: usize = 60;
const LONGEST_TEXT: usize = 400;
const LONGEST_REASON: usize = 160;
const TASK: &str = "`records` are what a team has decided or recorded. Give an item, with the record's number as `n`, for each record \
that answers `question`, the best first. The question may be in other words or another language, and a record that says no, or whose \
rule covers the case asked about, answers it. A record that is only on a neighbouring matter does not. If none answers it, `items` is \
empty.";

#[derive(serde::Deserialize)]
struct Choice {
    n: usize,
}

/// The records that answer it, the best first.
pub(super) fn picks(workspace: &Workspace, judge: &Judge, question: &Question) -> Result<Vec<Id>> {
    let mut offered = offer(workspace, question)?;
    if offered.is_empty() {
        return Ok(Vec::new());
    }
    // Their order should tell the model nothing.
    offered.sort_by(|a, b| (a.date, &a.content.title).cmp(&(b.date, &b.content.title)));
    let record = |(Record { kind, status, content, .. }, n): (&Record, usize)| {
        let detail = [&content.outcome, &content.definition, &content.role, &content.owner].into_iter().flatten();
        let text = detail.fold(content.title.clone(), |text, detail| format!("{text}: {detail}"));
        let mut record = json!({"n": n, "text": cut(&text, LONGEST_TEXT)});
        content.why.iter().for_each(|why| record["why"] = cut(why, LONGEST_REASON).into());
        if (*kind, *status) != (Kind::Decision, Status::Valid) {
            record["is"] = format!("{kind}, {status}").into();
        }
        record
    };
    let case = json!({"records": offered.iter().zip(1..).map(record).collect::<Vec<_>>(), "question": question.text});
    let choices: Vec<Choice> =
        judge.ask(TASK, &json!({"n": {"type": "integer"}}), &[case])?.into_iter().flatten().collect();
    let mut picked = Vec::new();
    for Record { id, .. } in choices.iter().filter_map(|choice| offered.get(choice.n.checked_sub(1)?)) {
        picked.extend((!picked.contains(id)).then(|| id.clone()));
    }
    Ok(picked)
}

fn offer(workspace: &Workspace, question: &Question) -> Result<Vec<Record>> {
    let mut wider = question.clone();
    wider.limit = if workspace.store.has_meaning() { OFFERED_WITH_MEANING } else { OFFERED_WITHOUT };
    wider.with_later = false;
    let Answer { results, .. } = workspace.store.query(&wider)?;
    let mut offered: Vec<Record> = results.into_iter().map(|hit| hit.record).collect();
    offered.retain(|record| !matches!(record.status, Status::Altered | Status::Redacted));
    if offered.len() < wider.limit {
        let canon = question.as_of.into_iter().fold(workspace.store.load()?, Canon::as_of);
        let valid = canon.records(|kind, status| kind == Kind::Decision && status.binds());
        let is_new = |record: &Record| question.filter.allows(record) && offered.iter().all(|it| it.id != record.id);
        let latest: Vec<Record> = valid.into_iter().rev().filter(is_new).take(wider.limit - offered.len()).collect();
        offered.extend(latest);
    }
    Ok(offered)
}
