use clap::builder::PossibleValuesParser;
use clap_complete::env::Shells;

use crate::completion::VARIABLE;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(Shells::builtins().names()))]
    shell: String,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct CompletionsOutput {
    script: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let mut script = Vec::new();
    if let Some(shell) = Shells::builtins().completer(&args.shell) {
        shell.write_registration(VARIABLE, "canon", "canon", "canon", &mut script)?;
    }
    let output = CompletionsOutput { script: String::from_utf8_lossy(&script).into() };
    session.ui.result(&output, |ui| ui.verbatim(&output.script))?;
    Ok(Outcome::Done)
}
