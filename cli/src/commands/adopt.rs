use super::flags::announce;
use crate::failure::{Outcome, Result};
use crate::git::Repository;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let repository = Repository::around(&store);
    let older = |name: &str| repository.as_ref().map(|repository| repository.versions(name)).into_iter().flatten();
    let adopted = store.adopt(&session.proposer(&store, None)?, repository.is_none(), older)?;
    let ui = &mut session.ui;
    adopted.restored.iter().for_each(|id| ui.remark(format!("{id} is back as it was approved.")));
    for id in &adopted.unrestored {
        ui.warn(format!(
            "no approved copy of {id} was found; undo the edit, or run this on the machine that approved it"
        ));
    }
    if adopted.proposals.is_empty() && adopted.restored.is_empty() && adopted.unrestored.is_empty() {
        ui.remark("No entry was typed or changed by hand.");
    }
    announce(
        session,
        &session.actor(None),
        &canon_app::propose::Queued { canon: store.load()?, proposals: adopted.proposals },
    )?;
    Ok(Outcome::done_if(adopted.unrestored.is_empty()))
}
