use canon_log::{Proposal, Queue, Store};

use crate::failure::{Failure, Outcome, Result};
use crate::proposing::announce;
use crate::session::Session;
use crate::view::proposal::{self, ProposalsOutput};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    if args.ids.is_empty() {
        let doubtful = canon_minutes::possibly(&store)?;
        session.ui.result(&ProposalsOutput::of(&doubtful), |ui| ui.table(&proposal::table(&doubtful)))?;
        return Ok(Outcome::done_if(!doubtful.is_empty()));
    }
    let canon = session.load(&store)?;
    announce(session, &store, &canon, &promote(&store, &args.ids)?)
}

/// Queues the items under "Possibly" that have these parts in their ids.
pub fn promote(store: &Store, parts: &[String]) -> Result<Vec<Proposal>> {
    let mut doubtful = Queue::default();
    doubtful.proposals = canon_minutes::possibly(store)?;
    let named = |part: &String| {
        let missing = |_| {
            Failure::new(format!("\"{part}\" does not name one item under \"Possibly\""), "`canon promote` lists them")
        };
        doubtful.find(part).cloned().map_err(missing)
    };
    let mut chosen = parts.iter().map(named).collect::<Result<Vec<_>>>()?;
    chosen.sort_by(|a, b| a.id.cmp(&b.id));
    chosen.dedup();
    Ok(canon_minutes::promote(store, chosen)?)
}
