use crate::failure::{Outcome, Result};
use crate::routine::agenda::Agenda;
use crate::routine::{Options, Scope, series};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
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
