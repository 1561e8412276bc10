//! Writes meetings' minutes and sources, and queues their items: all or none.

use std::path::{Path, PathBuf};

use canon_log::{Attribution, Canon, Proposal, Via};
use canon_minutes::{Backlog, Document, Intake, Meeting, is_speaker_label};
use canon_text::{Message, msg};

use super::judging;
use super::reading::{Reading, speaker_meant};
use crate::meetings::{Passages, tasks};
use crate::memo::Memo;
use crate::models::Judge;
use crate::workspace::actor::{Actor, Front};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

pub struct Taken {
    pub proposals: Vec<Proposal>,
    /// The minutes, relative to the store.
    pub minutes: String,
    /// Where its source is kept.
    pub source: PathBuf,
    name: String,
    tally: Vec<Message>,
    /// A speaker who has a label and no name.
    unnamed: Option<String>,
    /// How many open tasks it spoke of, beside those that it is proposed to change.
    came_up: usize,
}

/// Who read the meeting.
#[derive(Clone, Copy)]
pub enum ReadBy<'a> {
    /// canon did, with the user's model if that has not been ruled out. The model then also judges what it found.
    Canon(&'a Reading),
    /// A model in a chat window did. No other is called.
    Chat(&'a Reading),
    /// An agent did, and this is what it is unsure of.
    Agent(&'a str),
}

pub fn take_in(
    workspace: &Workspace,
    actor: &Actor,
    document: &Document,
    meeting: &Meeting,
    read_by: ReadBy,
) -> Result<Taken> {
    Ok(take_all(workspace, actor, vec![(document, meeting.clone())], read_by)?.remove(0))
}

/// What came of each meeting, in order.
pub fn take_all(
    workspace: &Workspace,
    actor: &Actor,
    mut meetings: Vec<(&Document, Meeting)>,
    read_by: ReadBy,
) -> Result<Vec<Taken>> {
    let store = &workspace.store;
    let memos = meetings.iter_mut().map(|(_, meeting)| settle(workspace, meeting, read_by));
    let memos = memos.collect::<Result<Vec<_>>>()?;
    let (_alone, canon) = (store.lock_intake()?, store.load()?);
    let mut proposer = workspace.attribute(actor)?;
    if actor.front != Front::Tool {
        proposer.via = Via::Ingest;
    }
    let mut backlog = Backlog::new(store, &canon, meetings.iter().map(|(document, _)| *document))?;
    let (mut all, mut whole) = (Vec::new(), Intake::default());
    for ((document, meeting), memo) in meetings.iter().zip(memos) {
        let _work = workspace.begin(msg!("work-reading", name = file_name(document)));
        let mut intake = canon_minutes::intake_next(&mut backlog, document, meeting, &proposer)?;
        let taken = complete(workspace, &canon, &proposer, (document, meeting), read_by, memo, &mut intake)?;
        all.push((taken, intake.proposals.len()));
        whole.proposals.append(&mut intake.proposals);
        whole.attachments.append(&mut intake.attachments);
        whole.withdrawn.append(&mut intake.withdrawn);
    }
    let mut queued = store.propose_instead(&whole.withdrawn, whole.proposals, &whole.attachments)?.into_iter();
    Ok(all
        .into_iter()
        .map(|(taken, count)| Taken { proposals: queued.by_ref().take(count).collect(), ..taken })
        .collect())
}

fn file_name(document: &Document) -> String {
    Path::new(&document.name).file_name().unwrap_or_default().display().to_string()
}

/// Names the speakers and has a model judge the decisions, which may take long and needs no lock.
fn settle(workspace: &Workspace, meeting: &mut Meeting, read_by: ReadBy) -> Result<Memo> {
    let mut memo = Memo::default();
    if let ReadBy::Canon(reading) | ReadBy::Chat(reading) = read_by {
        for (label, name) in &reading.speakers {
            if let Some(speaker) = speaker_meant(meeting, label).cloned() {
                memo.name_before_intake(meeting, &speaker, name);
            }
        }
    }
    if meeting.by_model {
        let judge = if matches!(read_by, ReadBy::Canon(_)) { Judge::chosen(workspace)? } else { None };
        // The meeting has been read, and canon can compare by itself.
        judging::judge(workspace, judge.as_ref(), &workspace.store.load()?, meeting)
            .unwrap_or_else(|failure| workspace.warn(msg!("judge-failed", why = failure.problem)));
    }
    Ok(memo)
}

/// Adds what the review will need to know of the meeting. The result has no proposals until they are queued.
fn complete(
    workspace: &Workspace,
    canon: &Canon,
    proposer: &Attribution,
    (document, meeting): (&Document, &Meeting),
    read_by: ReadBy,
    mut memo: Memo,
    intake: &mut Intake,
) -> Result<Taken> {
    let store = &workspace.store;
    if let ReadBy::Agent(hesitation) = read_by {
        intake.proposals.iter_mut().for_each(|proposal| proposal.hesitations.push(hesitation.into()));
    }
    let mut tally = vec![msg!("ingest-proposals", count = intake.proposals.len())];
    tally.extend((intake.known > 0).then(|| msg!("ingest-known", count = intake.known)));
    tally.extend((intake.possibly > 0).then(|| msg!("ingest-possibly", count = intake.possibly)));
    let mut came_up = 0;
    if !intake.attachments.is_empty() {
        let earlier = Memo::of(store, &intake.minutes)?;
        if store.read_attachment(&intake.minutes)?.is_some() {
            memo.speakers.extend(earlier.speakers);
            memo.tasks = earlier.tasks;
        } else {
            let day = meeting.date.unwrap_or(proposer.at.date_naive());
            memo.tasks = tasks::find(workspace, canon, &Passages::cut(document), day)?;
            let changed: Vec<_> =
                intake.proposals.iter().flat_map(|it| &it.changes).flat_map(|it| it.links()).collect();
            came_up = memo.tasks.iter().filter(|(task, _)| changed.iter().all(|(_, id)| id != task)).count();
        }
        for label in meeting.attendees.iter().filter(|name| is_speaker_label(name)) {
            memo.speakers.entry(label.clone()).or_default().likely = meeting.likely_speakers.get(label).cloned();
        }
        memo.name_in(&mut intake.proposals);
        intake.attachments.extend((memo != Memo::default()).then(|| memo.attachment(&intake.minutes)));
    }

    let unnamed = memo
        .speakers
        .into_iter()
        .find(|(label, it)| !intake.proposals.is_empty() && it.name.is_none() && is_speaker_label(label));
    let (source, unnamed) = (workspace.path(&intake.source), unnamed.map(|(label, _)| label));
    Ok(Taken {
        proposals: Vec::new(),
        minutes: intake.minutes.clone(),
        source,
        name: file_name(document),
        tally,
        unnamed,
        came_up,
    })
}

impl Taken {
    /// What came of it. `minutes` is their path as the reader would type it.
    pub fn remarks(&self, minutes: &str) -> Vec<Message> {
        let summary = msg!("ingest-taken", name = &self.name, tally = &self.tally, minutes);
        let came_up = (self.came_up > 0).then(|| msg!("ingest-came-up", count = self.came_up));
        std::iter::once(summary)
            .chain(self.unnamed.iter().map(|label| msg!("ingest-will-ask", label)))
            .chain(came_up)
            .collect()
    }
}
