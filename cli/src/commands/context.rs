use crate::agent::context::{Request, build};
use crate::failure::{Outcome, Result};
use crate::session::{Session, day, today};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "CHARS")]
    budget: Option<usize>,
    #[arg(long, value_name = "N")]
    tokens: Option<usize>,
    #[arg(long = "for", value_name = "TEXT")]
    about: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let since = day("--since", args.since.as_deref(), today(&store)?)?;
    let context = build(&store, &Request { chars: args.budget, tokens: args.tokens, about: args.about, since })?;
    if context.text.is_empty() {
        session.ui.warn("that budget is too small to hold anything");
    }
    session.ui.result(&context, |ui| if context.text.is_empty() { Ok(()) } else { ui.line(&context.text) })?;
    Ok(Outcome::Done)
}
