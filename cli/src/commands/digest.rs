use canon_app::routines;

use crate::terminal::{Outcome, Result, Session};
use crate::view::digest::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let digest = routines::digest(&session.workspace()?, args.since.as_deref())?;
    session.ui.result(&digest, |ui| ui.line(digest::text(&digest, args.format, ui.language)))?;
    Ok(Outcome::Done)
}
