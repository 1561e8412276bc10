use canon_app::propose::changes;

use super::flags::Proposing;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    args.proposing.submit(session, |canon, today| changes::redaction(canon, today, &args.id, &args.why))
}
