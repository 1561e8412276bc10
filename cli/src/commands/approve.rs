use canon_log::{Proposal, Shown};

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::verdict::{self, Reviewer};

/// Accept proposals into the canon
///
/// Proposals that you name are applied together or not at all. With --all, those that cannot be applied stay in the
/// queue, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = "Example: canon approve 7f3a")]
pub struct Args {
    /// Any part of a proposal's id that no other has
    #[arg(value_name = "ID", required_unless_present = "all")]
    ids: Vec<String>,
    /// Everything in the queue, except requests, redactions, changes of policy and what holds a key or token
    #[arg(long, conflicts_with = "ids")]
    all: bool,
    /// Approve only if the proposal still has this digest, from `queue --json`
    #[arg(long, conflicts_with = "all")]
    digest: Option<String>,
    /// Approve a request in spite of its errors. The record keeps them, and this reason
    #[arg(long = "override", value_name = "REASON", conflicts_with = "all")]
    overriding: Option<String>,
    #[command(flatten)]
    reviewer: Reviewer,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    args.reviewer.require_presence(&session.ui)?;
    // Hesitations are for someone who is looking, and cost a pass over the whole canon.
    let queue = if args.reviewer.prompts() { store.queue(&session.load(&store)?)? } else { store.queue_files()? };
    let (chosen, left_out): (Vec<&Proposal>, Vec<_>) = match args.all {
        true => queue.proposals.iter().partition(|proposal| proposal.is_routine()),
        false => (verdict::named(&store, &queue, &args.ids)?, Vec::new()),
    };
    let ui = &mut session.ui;
    left_out.iter().for_each(|Proposal { id, .. }| ui.remark(format!("{id} is left for a look: `canon show {id}`")));
    let mut all_applied = !args.all || queue.unreadable.is_empty();
    queue.unreadable.iter().filter(|_| args.all).for_each(|error| ui.warn(error.to_string()));
    if chosen.is_empty() {
        ui.remark("There is nothing to approve.");
        verdict::report(ui, Vec::new())?;
        return Ok(Outcome::done_if(all_applied));
    }
    let Some((mut shown, approval)) = args.reviewer.consent(ui, &store, &chosen, "Approve")? else {
        return Ok(Outcome::Negative);
    };
    if let Some(digest) = &args.digest {
        shown = shown.iter().map(|shown| Shown::new(shown.id().clone(), digest)).collect();
    }
    if let Some(why) = &args.overriding {
        shown = shown.into_iter().map(|shown| shown.overriding(why)).collect();
    }
    drop(queue);
    let records = loop {
        match store.approve(&shown, &approval) {
            Err(error) if args.all && error.proposal().is_some() => {
                shown.retain(|shown| Some(shown.id()) != error.proposal());
                ui.complain(&Failure::from(error));
                all_applied = false;
            }
            outcome => break outcome?,
        }
    };
    verdict::report(ui, records)?;
    Ok(Outcome::done_if(all_applied))
}
