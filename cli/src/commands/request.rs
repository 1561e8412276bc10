use std::path::PathBuf;

use canon_app::Failure;
use canon_app::propose::changes;
use canon_text::msg;

use super::flags::Proposing;
use crate::environment;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    kind: String,
    #[arg(long, value_name = "WHO", required = true)]
    to: Vec<String>,
    #[arg(long, value_name = "BODY")]
    file: PathBuf,
    #[arg(long, value_name = "HOW")]
    undo: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let Args { kind, to, file, undo, proposing } = args;
    // Byte for byte, since that is what the gate compares.
    let body = String::from_utf8(environment::input(&file)?.bytes)
        .map_err(|_| Failure::new(msg!("send-not-utf8", file), msg!("send-not-utf8-hint")))?;
    proposing.submit(session, |_, today| changes::request(today, &kind, &to, &body, undo.as_deref()))
}
