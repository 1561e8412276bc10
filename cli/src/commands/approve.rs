use canon_app::review;
use canon_log::{Proposal, Shown};
use canon_text::msg;

use super::flags::{Reviewer, report};
use crate::terminal::{Outcome, Result, Session};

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
    let workspace = session.workspace()?;
    let (actor, store, ui) = (args.reviewer.actor(session, &workspace)?, &workspace.store, &mut session.ui);
    // Hesitations are for someone who is looking, and cost a pass over the whole canon.
    let queue = if args.reviewer.prompts() { store.queue(&workspace.load()?)? } else { store.queue_files()? };
    let (chosen, left_out): (Vec<&Proposal>, Vec<_>) = match args.all {
        true => queue.proposals.iter().partition(|proposal| proposal.is_routine()),
        false => (review::named(&workspace, &queue, &args.ids)?, Vec::new()),
    };
    left_out.iter().for_each(|Proposal { id, .. }| ui.remark(msg!("proposal-left-for-a-look", id)));
    let mut all_applied = !args.all || queue.unreadable.is_empty();
    queue.unreadable.iter().filter(|_| args.all).for_each(|error| ui.warn(error.problem()));
    if chosen.is_empty() {
        ui.remark(msg!("proposal-nothing-to-approve"));
        report(ui, Vec::new())?;
        return Ok(Outcome::done_if(all_applied));
    }

    let question = msg!("proposal-approve-these", count = chosen.len(), name = &actor.name);
    let Some(mut shown) = args.reviewer.consent(ui, &workspace, &chosen, question)? else {
        return Ok(Outcome::Negative);
    };
    if let Some(digest) = &args.digest {
        shown = shown.iter().map(|shown| Shown::new(shown.id().clone(), digest)).collect();
    }
    if let Some(why) = &args.overriding {
        shown = shown.into_iter().map(|shown| shown.overriding(why)).collect();
    }
    drop(queue);
    let records = match args.all {
        true => review::approve_each(&workspace, &actor, shown, |failure| {
            ui.complain(&failure);
            all_applied = false;
        })?,
        false => review::approve(&workspace, &actor, &shown)?,
    };
    report(ui, records)?;
    Ok(Outcome::done_if(all_applied))
}
