use canon_app::propose::Queued;
use canon_app::upkeep;

use super::flags::announce;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let (workspace, actor) = (session.workspace()?, session.actor(None));
    let adopted = upkeep::adopt(&workspace, &actor)?;
    announce(session, &actor, &Queued { canon: workspace.store.load()?, proposals: adopted.proposals })?;
    Ok(Outcome::done_if(adopted.unrestored.is_empty()))
}
