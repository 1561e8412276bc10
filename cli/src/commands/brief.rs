use crate::failure::{Outcome, Result};
use crate::routine::brief::Brief;
use crate::routine::{Options, Scope};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(..=3660))]
    days: u16,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let scope = Scope::read(&args.options, session)?;
    let brief = Brief::gather(&scope, args.days);
    session.ui.result(&brief, |ui| brief.sheet(&scope).print(ui, args.options.markdown))?;
    Ok(Outcome::Done)
}
