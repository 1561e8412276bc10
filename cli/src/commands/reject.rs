use crate::failure::{Outcome, Result};
use crate::session::Session;
use crate::verdict::{self, Reviewer};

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
