use std::path::PathBuf;

use canon_log::{Change, key};

use crate::failure::Result;
use crate::outbound::read_body;
use crate::proposing::Proposing;
use crate::session::Session;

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
    let body = read_body(&args.file)?;
    args.proposing.submit(session, |_, today| {
        Ok(vec![Change::request(&args.kind, &args.to, &body, today).set(key::UNDO, &args.undo).clone()])
    })
}
