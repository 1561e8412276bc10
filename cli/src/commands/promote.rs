use canon_log::Queue;

use crate::failure::{Failure, Outcome, Result};
use crate::proposing::announce;
use crate::session::Session;
use crate::view::proposal::{self, ProposalsOutput};

/// Propose items that the minutes list under "Possibly"
///
/// Without an id, it lists them.
#[derive(clap::Args)]
#[command(after_help = "Example: canon promote 7f3a")]
pub struct Args {
    /// Any part of the id that the minutes show
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let mut doubtful = Queue::default();
    doubtful.proposals = canon_minutes::possibly(&store)?;
    if args.ids.is_empty() {
        session
            .ui
            .result(&ProposalsOutput::of(&doubtful.proposals), |ui| ui.table(&proposal::table(&doubtful.proposals)))?;
        return Ok(Outcome::done_if(!doubtful.proposals.is_empty()));
    }
    let named = |part: &String| {
        let missing = |_| {
            Failure::new(format!("\"{part}\" does not name one item under \"Possibly\""), "`canon promote` lists them")
        };
        doubtful.find(part).cloned().map_err(missing)
    };
    let mut chosen = args.ids.iter().map(named).collect::<Result<Vec<_>>>()?;
    chosen.sort_by(|a, b| a.id.cmp(&b.id));
    chosen.dedup();
    let canon = session.load(&store)?;
    announce(session, &store, &canon, &canon_minutes::promote(&store, chosen)?)
}
