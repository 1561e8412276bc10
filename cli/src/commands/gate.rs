use std::path::PathBuf;

use canon_app::send;

use crate::environment;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long, value_name = "BODY")]
    file: PathBuf,
    #[arg(long, value_name = "WHO")]
    to: Vec<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct GateOutput {
    /// Whether it may go out.
    approved: bool,
    /// Who approved it, or why it may not.
    message: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (approved, message) =
        send::gate(&session.workspace()?, &args.id, &environment::input(&args.file)?.bytes, &args.to)?;
    session.ui.result(&GateOutput { approved, message: message.to_string() }, |ui| ui.line(message))?;
    Ok(Outcome::done_if(approved))
}
