use canon_app::propose::ProposalsOutput;
use canon_text::msg;

use crate::terminal::{Outcome, Result, Session};
use crate::view::proposal;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let pending = workspace.queue(&workspace.load()?)?.proposals;
    session.ui.result(&ProposalsOutput::of(&pending), |ui| {
        ui.table(&proposal::table(&pending))?;
        ui.remark(if pending.is_empty() { msg!("proposal-queue-empty") } else { msg!("proposal-queue-next") });
        Ok(())
    })?;
    Ok(Outcome::Done)
}
