use canon_app::context::{Request, branch, build};
use canon_app::days;
use canon_text::msg;

use crate::environment;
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
    #[arg(long, value_name = "REF", conflicts_with_all = ["budget", "tokens", "about", "since"])]
    diff: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    if let Some(base) = &args.diff {
        let output = branch(&workspace, base, session.ui.language)?;
        session.ui.result(&output, |ui| ui.line(&output.text))?;
        return Ok(Outcome::Done);
    }
    let since = days::past("--since", args.since.as_deref(), workspace.today()?)?;
    let here = Some(environment::here()?);
    let context =
        build(&workspace, &Request { chars: args.budget, tokens: args.tokens, about: args.about, here, since })?;
    if context.text.is_empty() {
        session.ui.warn(msg!("agent-budget-too-small"));
    }
    session.ui.result(&context, |ui| if context.text.is_empty() { Ok(()) } else { ui.line(&context.text) })?;
    Ok(Outcome::Done)
}
