//! What every command that makes a proposal has in common.

use canon_log::{Attribution, Canon, Change, Proposal, Store, Via};
use chrono::NaiveDate;

use crate::failure::{Outcome, Result};
use crate::session::{Session, now};
use crate::verdict;
use crate::view::proposal::{self, ProposalsOutput};

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-proposal")]
pub struct Proposing {
    #[arg(long = "as", value_name = "NAME")]
    pub name: Option<String>,
    #[arg(long, value_name = "TEXT")]
    grounds: Option<String>,
    #[arg(long, value_name = "TEXT")]
    hesitation: Vec<String>,
}

impl Proposing {
    /// Queues the changes that `make` builds as one proposal. At a terminal, offers to approve it on the spot.
    pub fn submit(&self, session: &mut Session, make: impl FnOnce(&Canon, NaiveDate) -> Result<Vec<Change>>) -> Result {
        let store = session.store()?;
        let canon = session.load(&store)?;
        let proposer = session.proposer(&store, self.name.as_deref())?;
        let changes = make(&canon, proposer.at.date_naive())?;
        let mut proposal = Proposal::new(proposer, changes);
        self.describe(&mut proposal);
        let queued = store.propose(vec![proposal], &[])?;
        announce(session, &store, &canon, &queued)
    }

    pub fn describe(&self, proposal: &mut Proposal) {
        proposal.grounds = proposal.grounds.take().or(self.grounds.clone());
        proposal.hesitations.extend(self.hesitation.iter().cloned());
    }
}

/// Tells what was queued, and what to do next.
pub fn announce(session: &mut Session, store: &Store, canon: &Canon, queued: &[Proposal]) -> Result {
    let ui = &mut session.ui;
    if let ([proposal], true) = (queued, ui.can_prompt())
        && proposal.proposed.via != Via::Agent
    {
        ui.show(proposal::card(proposal, canon).blank());
        let name = &proposal.proposed.by;
        if ui.confirm(&format!("Approve it now, as {name}?"))? {
            let approval = Attribution::new(name, now(store)?, Via::Terminal);
            verdict::report(ui, store.approve(&[proposal.shown()], &approval)?)?;
        } else {
            ui.line(format!("{} waits in the queue. `canon review` takes it up again.", proposal.id))?;
        }
        return Ok(Outcome::Done);
    }
    ui.result(&ProposalsOutput::of(queued), |ui| {
        ui.table(&proposal::table(queued))?;
        if let [proposal] = queued {
            proposal.all_hesitations().for_each(|doubt| ui.remark(format!("hesitation: {doubt}")));
        }
        if !queued.is_empty() {
            ui.remark("Queued, and not part of the canon until a person approves: run `canon review`.");
        }
        Ok(())
    })?;
    Ok(Outcome::Done)
}
