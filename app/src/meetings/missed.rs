//! Proposing what the extractor missed.

use canon_log::{Change, Kind, Proposal};
use canon_text::msg;

use super::kept::Meeting;
use super::passages::Passages;
use crate::propose::fields::Fields;
use crate::propose::submit::{Queued, queue};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

pub struct Missed {
    pub minutes: String,
    /// The first and the last of the source's passages that it stands in, counted from 0.
    pub passages: [usize; 2],
    pub kind: Kind,
    pub fields: Fields,
}

pub fn add_missed(workspace: &Workspace, actor: &Actor, missed: Missed) -> Result<Queued> {
    let Missed { minutes, passages, kind, fields } = missed;
    if !kind.is_fact() {
        return Err(Failure::new(msg!("meetings-not-a-fact", kind), msg!("meetings-not-a-fact-hint")));
    }
    let meeting = Meeting::find(workspace, &minutes)?;
    let source = Passages::read(workspace, meeting.source.as_deref().unwrap_or_default())?.quote(passages)?;
    let (canon, today) = (workspace.load()?, workspace.today()?);
    let mut change = Change::new(kind, "", meeting.date.unwrap_or(today));
    fields.apply(change.set_source(&source), &canon, today)?;
    let mut proposal = Proposal::new(workspace.attribute(actor)?, vec![change]);
    proposal.minutes = Some(minutes);
    queue(workspace, canon, vec![proposal])
}
