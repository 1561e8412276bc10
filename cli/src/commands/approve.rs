use canon_log::{Proposal, Shown};

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::verdict::{self, Reviewer};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID", required_unless_present = "all")]
    ids: Vec<String>,
    #[arg(long, conflicts_with = "ids")]
    all: bool,
    #[arg(long, conflicts_with = "all")]
    digest: Option<String>,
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
