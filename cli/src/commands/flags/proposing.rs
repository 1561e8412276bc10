//! What every command that makes a proposal has in common.

use canon_app::propose::{self, Notes, ProposalsOutput, Queued};
use canon_app::{Actor, review};
use canon_log::{Canon, Change};
use canon_text::msg;
use chrono::NaiveDate;

use super::reviewer::report;
use crate::terminal::{Outcome, Result, Session};
use crate::view::proposal;

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-proposal")]
pub struct Proposing {
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
    #[arg(long, value_name = "TEXT")]
    grounds: Option<String>,
    #[arg(long, value_name = "TEXT")]
    hesitation: Vec<String>,
}

impl Proposing {
    /// Queues the changes that `make` builds as one proposal. At a terminal, offers to approve it on the spot.
    pub fn submit(&self, session: &mut Session, make: impl FnOnce(&Canon, NaiveDate) -> Result<Vec<Change>>) -> Result {
        let actor = self.actor(session);
        let queued = propose::submit(&session.workspace()?, &actor, &self.notes(), make)?;
        announce(session, &actor, &queued)
    }

    pub fn actor(&self, session: &Session) -> Actor {
        session.actor(self.name.as_deref())
    }

    pub fn notes(&self) -> Notes {
        Notes { grounds: self.grounds.clone(), hesitations: self.hesitation.clone() }
    }
}

/// Tells what was queued, and what to do next.
pub fn announce(session: &mut Session, actor: &Actor, Queued { canon, proposals }: &Queued) -> Result {
    let (workspace, ui) = (session.workspace()?, &mut session.ui);
    if let [proposal] = &proposals[..]
        && actor.is_person(canon.policy())
    {
        ui.show(proposal::card(proposal, canon).blank());
        if ui.confirm(msg!("proposal-approve-now", name = &actor.name))? {
            report(ui, review::approve(&workspace, actor, &[proposal.shown()])?)?;
        } else {
            ui.line(msg!("proposal-waits", id = &proposal.id))?;
        }
        return Ok(Outcome::Done);
    }
    ui.result(&ProposalsOutput::of(proposals), |ui| {
        ui.table(&proposal::table(proposals))?;
        if let [proposal] = &proposals[..] {
            proposal.doubts().into_iter().for_each(|doubt| ui.remark(msg!("proposal-hesitation", doubt)));
        }
        if !proposals.is_empty() {
            ui.remark(msg!("proposal-queued"));
        }
        Ok(())
    })?;
    Ok(Outcome::Done)
}
