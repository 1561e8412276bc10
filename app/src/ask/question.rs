//! What was decided on X, and why?

use std::sync::OnceLock;

use canon_log::{Answer, Hit, Id, Kind, Question};
use canon_text::msg;

use super::filters::Filters;
use super::{doing, judging};
use crate::meetings::{Matter, Mention, mentions};
use crate::models::Judge;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;
use crate::workspace::settings;

/// The topic of a decision for which none was found.
const NO_TOPIC: &str = "general";

/// Whether the question is put to the user's model.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Judging {
    Never,
    /// If the user's settings say so.
    #[default]
    AsSet,
    Always,
}

#[derive(Default)]
pub struct Asked {
    pub text: String,
    pub limit: Option<usize>,
    pub filters: Filters,
    pub judging: Judging,
}

/// What the canon says on a question, and what meetings said beside it.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct QueryOutput {
    #[serde(flatten)]
    pub answer: Answer,
    /// Said, and not approved: where a meeting spoke of it or, if a decision holds, where a later one did.
    pub mentions: Vec<Mention>,
}

pub fn query(workspace: &Workspace, asked: Asked) -> Result<(Question, QueryOutput)> {
    if asked.text.trim().is_empty() {
        return Err(Failure::new(msg!("ask-empty"), msg!("ask-empty-hint")));
    }
    let judge = judge(workspace, asked.judging)?;
    let mut question = Question::new(asked.text);
    question.limit = asked.limit.unwrap_or(question.limit).max(1);
    (question.filter, question.as_of) = asked.filters.read(workspace)?;
    (question.rejections, question.with_later) = (true, true);
    let indexing = OnceLock::new();
    let advance = |done: usize, total: usize| {
        indexing.get_or_init(|| workspace.begin(msg!("work-indexing"))).advance(done as u64, total as u64);
    };
    let mut answer = workspace.store.query_with_progress(&question, &advance)?;
    drop(indexing);

    let is_plain = question.filter.is_empty() && question.as_of.is_none();
    let tasks = if is_plain { doing::open_tasks(workspace, &question.text)? } else { Vec::new() };
    if !tasks.is_empty() {
        answer.results.clear();
        put_first(workspace, &question, &mut answer, tasks.into_iter().map(|task| task.id).collect())?;
        return Ok((question, QueryOutput { answer, mentions: Vec::new() }));
    }
    if let Some(judge) = judge.filter(|_| answer.results.first().is_none_or(|best| !best.matched.exact)) {
        put_first(workspace, &question, &mut answer, judging::picks(workspace, &judge, &question)?)?;
    }
    let mentions = matter(&question, &answer).map(|matter| mentions(workspace, &matter)).transpose()?;
    Ok((question, QueryOutput { answer, mentions: mentions.unwrap_or_default() }))
}

fn judge(workspace: &Workspace, judging: Judging) -> Result<Option<Judge<'_>>> {
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    struct Settings {
        query: Query,
    }
    #[derive(Default, serde::Deserialize)]
    #[serde(default)]
    struct Query {
        model: bool,
    }

    match judging {
        Judging::Always => Judge::required(workspace).map(Some),
        // Broken settings are reported by the commands that are about them.
        Judging::AsSet if settings::load::<Settings>(&workspace.host).is_ok_and(|it| it.query.model) => {
            Judge::chosen(workspace)
        }
        _ => Ok(None),
    }
}

/// Makes these records the answer. What else was found stays below them, as merely near.
fn put_first(workspace: &Workspace, question: &Question, answer: &mut Answer, ids: Vec<Id>) -> Result<()> {
    let mut first = Vec::new();
    for id in ids.iter().take(question.limit) {
        let hit = match answer.results.iter().position(|hit| hit.record.id == *id && hit.relevant) {
            Some(place) => Some(answer.results.remove(place)),
            None => hit_for(workspace, question, id)?,
        };
        first.extend(hit);
    }
    answer.results.retain(|hit| !ids.contains(&hit.record.id));
    answer.results.iter_mut().for_each(|hit| hit.relevant = false);
    first.iter_mut().for_each(|hit| hit.matched.missing.clear());
    (answer.found, answer.more) = (!first.is_empty(), ids.len().saturating_sub(question.limit));
    answer.results.splice(..0, first);
    answer.results.truncate(question.limit);
    Ok(())
}

fn hit_for(workspace: &Workspace, question: &Question, id: &Id) -> Result<Option<Hit>> {
    let mut by_id = question.clone();
    by_id.text = id.to_string();
    let mut hit = workspace.store.query(&by_id)?.results.into_iter().find(|hit| hit.record.id == *id);
    hit.iter_mut().for_each(|hit| hit.matched.exact = false);
    Ok(hit)
}

/// What meetings may have said that the answer does not hold.
fn matter<'a>(question: &'a Question, answer: &'a Answer) -> Option<Matter<'a>> {
    let records = answer.results.iter().flat_map(|hit| hit.history.iter().chain(&hit.upcoming).chain([&hit.record]));
    let settled = records.filter_map(|record| record.content.source.as_ref()).collect();
    let mut matter = Matter { names: vec![&question.text], decided: None, until: question.as_of, settled };
    if let Some(Hit { record, .. }) = answer.results.first().filter(|best| best.relevant) {
        if record.kind != Kind::Decision && record.kind != Kind::Rejection {
            return None;
        }
        matter.names.extend(record.content.topic.as_deref().filter(|topic| *topic != NO_TOPIC));
        matter.decided = Some((&record.id, record.date));
    }
    Some(matter)
}
