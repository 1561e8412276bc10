use canon_app::routines;

use super::flags::Routine;
use crate::terminal::{Outcome, Result, Session};
use crate::view::routine;

#[derive(clap::Args)]
pub struct Args {
    meeting: Vec<String>,
    #[command(flatten)]
    options: Routine,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let agenda = routines::agenda(&session.workspace()?, &args.options.asked(), &args.meeting.join(" "))?;
    session.ui.result(&agenda, |ui| args.options.print(ui, &routine::agenda(&agenda)))?;
    Ok(Outcome::Done)
}
