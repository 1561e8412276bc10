use crate::failure::{Outcome, Result};
use crate::routine::brief::Brief;
use crate::routine::{Options, Scope};
use crate::session::Session;

/// Sum up the morning on one page
///
/// Lists what is overdue and due, what waits in the queue and the inbox, what was approved since the last working day,
/// and the decisions that are contested or due for review. It is written in the store's language.
#[derive(clap::Args)]
#[command(after_help = "Example: canon brief --for Mina --markdown")]
pub struct Args {
    /// How many days ahead to look for tasks and reviews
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
