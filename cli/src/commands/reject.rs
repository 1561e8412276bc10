use crate::failure::{Outcome, Result};
use crate::session::Session;
use crate::verdict::{self, Reviewer};

/// Turn proposals down, with a reason
#[derive(clap::Args)]
#[command(after_help = "Example: canon reject 7f3a --why \"That was only an idea\"")]
pub struct Args {
    /// Any part of a proposal's id that no other has
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
    /// The reason, which is shown if something like it is proposed again
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[command(flatten)]
    reviewer: Reviewer,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    args.reviewer.require_presence(&session.ui)?;
    let queue = store.queue(&session.load(&store)?)?;
    let chosen = verdict::named(&store, &queue, &args.ids)?;
    let Some((shown, rejection)) = args.reviewer.consent(&mut session.ui, &store, &chosen, "Reject")? else {
        return Ok(Outcome::Negative);
    };
    verdict::report(&mut session.ui, store.reject(&shown, &args.why, &rejection)?)?;
    Ok(Outcome::Done)
}
