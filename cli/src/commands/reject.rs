use canon_app::review;
use canon_text::msg;

use super::flags::{Reviewer, report};
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[command(flatten)]
    reviewer: Reviewer,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let actor = args.reviewer.actor(session, &workspace)?;
    let queue = workspace.store.queue(&workspace.load()?)?;
    let chosen = review::named(&workspace, &queue, &args.ids)?;
    let question = msg!("proposal-reject-these", count = chosen.len(), name = &actor.name);
    let Some(shown) = args.reviewer.consent(&mut session.ui, &workspace, &chosen, question)? else {
        return Ok(Outcome::Negative);
    };
    report(&mut session.ui, review::reject(&workspace, &actor, &shown, &args.why)?)?;
    Ok(Outcome::Done)
}
