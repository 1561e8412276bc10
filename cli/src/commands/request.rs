use std::path::PathBuf;

use canon_log::{Change, key};

use crate::failure::Result;
use crate::outbound::read_body;
use crate::proposing::Proposing;
use crate::session::Session;

/// Ask for approval to send or publish something
///
/// canon lints the body and checks the recipients itself, and shows the reviewer what it finds. Once it is approved,
/// `canon gate` lets exactly this body through.
#[derive(clap::Args)]
#[command(after_help = "Example: canon request email --to Ben --file reply.md --grounds \"He asked for the terms\"")]
pub struct Args {
    /// The kind of act, such as email or publish
    kind: String,
    /// Whom it goes to. Repeat it for each
    #[arg(long, value_name = "WHO", required = true)]
    to: Vec<String>,
    /// The body, in UTF-8, or - for standard input
    #[arg(long, value_name = "BODY")]
    file: PathBuf,
    /// How it can be undone, if it can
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
