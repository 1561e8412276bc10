//! Writes one meeting's minutes and source, and queues its items.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use canon_log::{Canon, Proposal, Via};
use canon_minutes::{Document, Meeting, is_speaker_label};
use canon_text::{Message, msg};

use super::judging;
use super::reading::Reading;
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
}

/// Who read the meeting.
#[derive(Clone, Copy)]
pub enum ReadBy<'a> {
    /// canon did, with the user's model if that has not been ruled out. The model then also judges what it found.
    Canon(&'a Reading),
    /// An agent did, and this is what it is unsure of.
    Agent(&'a str),
}

pub fn take_in(
    workspace: &Workspace,
    actor: &Actor,
    canon: &Canon,
    document: &Document,
    meeting: &Meeting,
    read_by: ReadBy,
) -> Result<Taken> {
    let name = Path::new(&document.name).file_name().unwrap_or_default().display().to_string();
    let mut meeting = Cow::Borrowed(meeting);
    if matches!(read_by, ReadBy::Canon(reading) if !reading.builtin)
        && let Some(judge) = Judge::chosen(workspace)?
    {
        // The meeting has been read, and canon can compare by itself.
        judging::judge(workspace, &judge, canon, meeting.to_mut())
            .unwrap_or_else(|failure| workspace.warn(msg!("judge-failed", why = failure.problem)));
    }
    let _work = workspace.begin(msg!("work-reading", name));
    let mut proposer = workspace.attribute(actor)?;
    if actor.front != Front::Tool {
        proposer.via = Via::Ingest;
    }
    let mut intake = canon_minutes::intake(&workspace.store, canon, document, &meeting, &proposer)?;
    if let ReadBy::Agent(hesitation) = read_by {
        intake.proposals.iter_mut().for_each(|proposal| proposal.hesitations.push(hesitation.into()));
    }
    let mut tally = vec![msg!("ingest-proposals", count = intake.proposals.len())];
    tally.extend((intake.known > 0).then(|| msg!("ingest-known", count = intake.known)));
    tally.extend((intake.possibly > 0).then(|| msg!("ingest-possibly", count = intake.possibly)));
    let proposals = workspace.store.propose(intake.proposals, &intake.attachments)?;
    let unnamed = meeting.attendees.iter().find(|name| !proposals.is_empty() && is_speaker_label(name)).cloned();
    Ok(Taken { proposals, minutes: intake.minutes, source: workspace.path(intake.source), name, tally, unnamed })
}

impl Taken {
    /// What came of it. `minutes` is their path as the reader would type it.
    pub fn remarks(&self, minutes: &str) -> Vec<Message> {
        let summary = msg!("ingest-taken", name = &self.name, tally = &self.tally, minutes);
        std::iter::once(summary).chain(self.unnamed.iter().map(|label| msg!("ingest-will-ask", label))).collect()
    }
}
