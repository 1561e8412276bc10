use crate::failure::{Outcome, Result};
use crate::session::Session;
use crate::view::proposal::{self, ProposalsOutput};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let queue = store.queue(&session.load(&store)?)?;
    queue.unreadable.iter().for_each(|error| session.ui.warn(error.to_string()));
    session.ui.result(&ProposalsOutput::of(&queue.proposals), |ui| {
        ui.table(&proposal::table(&queue.proposals))?;
        ui.remark(match queue.proposals.is_empty() {
            true => "The queue is empty.",
            false => "`canon review` walks through them; `canon show ID` shows one.",
        });
        Ok(())
    })?;
    Ok(Outcome::Done)
}
