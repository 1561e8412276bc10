use crate::agent::context::{Request, build};
use crate::failure::{Outcome, Result};
use crate::session::{Session, day, today};

/// Print what an agent should know when it starts
///
/// By default it fits 9,000 characters and about 2,300 tokens, which is under every supported agent's cap.
#[derive(clap::Args)]
#[command(after_help = "Example: canon context --for \"pricing page\" --budget 4000")]
pub struct Args {
    /// The most characters to print
    #[arg(long, value_name = "CHARS")]
    budget: Option<usize>,
    /// The most tokens to print, by estimate
    #[arg(long, value_name = "N")]
    tokens: Option<usize>,
    /// Put first what bears on this work
    #[arg(long = "for", value_name = "TEXT")]
    about: Option<String>,
    /// Show what has changed from this day on, above all what stopped holding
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
