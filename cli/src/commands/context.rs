use canon_app::context::{Request, build};
use canon_app::days;
use canon_text::msg;

use crate::terminal::{Outcome, Result, Session};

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
    let workspace = session.workspace()?;
    let since = days::past("--since", args.since.as_deref(), workspace.today()?)?;
    let context = build(&workspace, &Request { chars: args.budget, tokens: args.tokens, about: args.about, since })?;
    if context.text.is_empty() {
        session.ui.warn(msg!("agent-budget-too-small"));
    }
    session.ui.result(&context, |ui| if context.text.is_empty() { Ok(()) } else { ui.line(&context.text) })?;
    Ok(Outcome::Done)
}
