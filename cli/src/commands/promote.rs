use canon_app::propose::{ProposalsOutput, Queued};
use canon_app::{ingest, meetings};

use super::flags::announce;
use crate::terminal::{Outcome, Result, Session};
use crate::view::proposal;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    if args.ids.is_empty() {
        let doubtful = ingest::possibly(&workspace)?;
        session.ui.result(&ProposalsOutput::of(&doubtful), |ui| ui.table(&proposal::table(&doubtful)))?;
        return Ok(Outcome::done_if(!doubtful.is_empty()));
    }
    if let [place] = &args.ids[..]
        && place.contains("#L")
    {
        let actor = session.actor(None);
        return announce(session, &actor, &meetings::propose_mention(&workspace, &actor, place)?);
    }
    let queued = Queued { canon: workspace.load()?, proposals: ingest::promote(&workspace, &args.ids)? };
    announce(session, &session.actor(None), &queued)
}
