use crate::failure::{Outcome, Result};
use crate::routine::agenda::Agenda;
use crate::routine::{Options, Scope, series};
use crate::session::Session;

/// Prepare a recurring meeting
///
/// Lists what was decided since the last one, the meeting's tasks by owner with their state, its proposals that still
/// wait, and the questions that it left open. It is written in the store's language.
#[derive(clap::Args)]
#[command(after_help = "Example: canon agenda weekly --markdown")]
pub struct Args {
    /// Words from the meeting's title or file name [default: the meeting that was held last]
    meeting: Vec<String>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let scope = Scope::read(&args.options, session)?;
    let meetings = series::named(&scope.store, &args.meeting.join(" "), scope.today, &mut session.ui)?;
    let agenda = Agenda::gather(&scope, &meetings);
    session.ui.result(&agenda, |ui| agenda.sheet(&scope).print(ui, args.options.markdown))?;
    Ok(Outcome::Done)
}
