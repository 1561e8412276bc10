//! Each meeting closes out its tasks: every open one that came up is put to the reviewer, beside what was said.

use std::collections::{BTreeMap, HashSet};

use canon_log::{Canon, Id, Kind, Proposal, Record, Source, Status};
use canon_minutes::Utterance;
use canon_text::fold::fold;
use canon_text::msg;
use canon_text::statement::Statement;
use chrono::NaiveDate;

use super::kept::Meeting;
use super::passages::Passages;
use crate::memo::{self, Memo};
use crate::propose::fields::Fields;
use crate::propose::submit::queue;
use crate::review::{approve, require_person};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// How much of a task's wording a passage must have: by itself, in two terms or more, and with its owner there.
const BY_WORDS: [f32; 3] = [0.5, 0.3, 0.15];
const BY_MEANING: f32 = 0.55;
/// A shorter passage, such as "Yes, done", names no task.
const SHORTEST: usize = 12;

/// An open task, and where a meeting spoke of it.
#[derive(serde::Serialize)]
pub struct CameUp {
    pub minutes: String,
    pub date: Option<NaiveDate>,
    pub task: Record,
    pub source: Source,
}

/// What the reviewer says of it.
#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Done,
    /// The new day, as typed.
    Due(String),
    Owner(String),
    Unchanged,
}

/// For each open task that a meeting on `day` mentions, the passage that does so best, and the answer to that.
pub(crate) fn find(
    workspace: &Workspace,
    canon: &Canon,
    all: &[Utterance],
    day: NaiveDate,
) -> Result<Vec<(Id, [usize; 2])>> {
    let open = canon.records(|kind, status| kind == Kind::Task && status.binds());
    let open: BTreeMap<&Id, &Record> =
        open.iter().filter(|task| task.date <= day).map(|task| (&task.id, task)).collect();
    let mut known = canon.subjects(|kind, status| kind == Kind::Task && status.binds());
    known.retain(|task| open.contains_key(&task.id));
    let places: Vec<usize> = (0..all.len()).filter(|&at| all[at].text.len() >= SHORTEST && !known.is_empty()).collect();
    let texts: Vec<&str> = places.iter().map(|&at| all[at].text.as_str()).collect();
    let mut best = BTreeMap::<usize, (f32, usize)>::new();
    for (&at, nearest) in places.iter().zip(workspace.store.nearest(&known, &texts, 3)?) {
        let said = Statement::of(&all[at].text);
        let speakers = all[at..].iter().take(2).filter_map(|passage| passage.speaker.as_deref());
        let there = fold(&speakers.chain([&*all[at].text]).collect::<Vec<_>>().join(" "));
        for near in nearest {
            let (task, owner) =
                (Statement::of(&known[near.place].sentence), &open[&known[near.place].id].content.owner);
            let has_owner = owner
                .iter()
                .flat_map(|owner| owner.split([' ', ',']))
                .any(|it| it.len() > 1 && there.contains(&fold(it)));
            let enough = BY_WORDS[if has_owner { 2 } else { usize::from(task.terms().shared(said.terms()) > 1) }];
            let (share, closeness) = (task.terms().share_in(said.terms()), near.sentence.unwrap_or(0.0));
            if (share >= enough || closeness >= BY_MEANING)
                && best.get(&near.place).is_none_or(|it| share + closeness > it.0)
            {
                best.insert(near.place, (share + closeness, at));
            }
        }
    }
    let answer = |at: usize| if all.get(at + 1).is_some_and(|next| next.speaker.is_some()) { at + 1 } else { at };
    let mut found: Vec<_> =
        best.into_iter().map(|(task, (_, at))| (known[task].id.clone(), [at, answer(at)])).collect();
    found.sort_by_key(|(_, passages)| *passages);
    Ok(found)
}

/// The tasks that still wait for an answer, each once, with the latest meeting that spoke of it.
pub fn came_up(workspace: &Workspace, canon: &Canon) -> Result<Vec<CameUp>> {
    let waiting = workspace.store.queue_files()?.proposals;
    let changed = waiting.iter().flat_map(|proposal| &proposal.changes).flat_map(|change| change.links());
    let (mut seen, mut all): (HashSet<Id>, _) = (changed.map(|(_, id)| id.clone()).collect(), Vec::new());
    for path in workspace.store.attachments("minutes")?.iter().rev() {
        let Some(minutes) = path.strip_suffix(memo::SUFFIX).map(|stem| format!("{stem}.md")) else { continue };
        let open =
            |(id, passages): (Id, _)| Some((canon.find(id.as_str()).ok().filter(|it| it.status.binds())?, passages));
        let mut tasks: Vec<_> = Memo::of(&workspace.store, &minutes)?.tasks.into_iter().filter_map(open).collect();
        tasks.retain(|(task, _)| seen.insert(task.id.clone()));
        let Some(meeting) = Some(&minutes).filter(|_| !tasks.is_empty()).and_then(|it| Meeting::at(workspace, it))
        else {
            continue;
        };
        // A clone has the minutes without their source.
        let Ok(passages) = Passages::read(workspace, meeting.source.as_deref().unwrap_or_default()) else { continue };
        let quoted = |(task, chosen)| {
            Some(CameUp { minutes: minutes.clone(), date: meeting.date, task, source: passages.quote(chosen).ok()? })
        };
        all.extend(tasks.into_iter().filter_map(quoted));
    }
    Ok(all)
}

/// Records the news, with the meeting's words as its source. The reviewer's key is the approval.
pub fn close_out(workspace: &Workspace, actor: &Actor, task: &str, news: News) -> Result<Vec<Record>> {
    require_person(workspace, actor)?;
    let (canon, today) = (workspace.load()?, workspace.today()?);
    let gone = || Failure::new(msg!("meetings-task-settled"), msg!("serve-reload")).of_kind(FailureKind::NotFound);
    let CameUp { minutes, date, task, source } =
        came_up(workspace, &canon)?.into_iter().find(|it| it.task.id.as_str() == task).ok_or_else(gone)?;
    let mut change = canon.revision(&task.id, date.unwrap_or(today))?;
    change.set_source(&source);
    match news {
        News::Done => _ = change.set_status(Some(Status::Done)),
        News::Due(due) => Fields { due: Some(due), ..Fields::default() }.apply(&mut change, &canon, today)?,
        News::Owner(owner) => Fields { owner: Some(owner), ..Fields::default() }.apply(&mut change, &canon, today)?,
        News::Unchanged => return forget(workspace, &task.id).map(|()| Vec::new()),
    }
    let mut proposal = Proposal::new(workspace.attribute(actor)?, vec![change]);
    proposal.minutes = Some(minutes);
    let shown: Vec<_> = queue(workspace, canon, vec![proposal])?.proposals.iter().map(Proposal::shown).collect();
    approve(workspace, actor, &shown)
}

/// What the latest meeting left unchanged is not asked about for an earlier one.
fn forget(workspace: &Workspace, task: &Id) -> Result<()> {
    let mut attachments = Vec::new();
    for path in workspace.store.attachments("minutes")? {
        let Some(stem) = path.strip_suffix(memo::SUFFIX) else { continue };
        let mut memo = Memo::of(&workspace.store, stem)?;
        if memo.tasks.iter().any(|(id, _)| id == task) {
            memo.tasks.retain(|(id, _)| id != task);
            attachments.push(memo.attachment(stem));
        }
    }
    Ok(workspace.store.propose(Vec::new(), &attachments).map(drop)?)
}
