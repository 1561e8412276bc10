use std::path::PathBuf;

use canon_app::propose;

use super::flags::{Proposing, announce};
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    encoding: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor, input) =
        (session.workspace()?, args.proposing.actor(session), environment::input(&args.file)?);
    let (queued, dropped) =
        propose::json(&workspace, &actor, &args.proposing.notes(), &input, args.encoding.as_deref())?;
    announce(session, &actor, &queued)?;
    Ok(Outcome::done_if(dropped == 0))
}
