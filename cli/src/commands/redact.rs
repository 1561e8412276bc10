use crate::failure::Result;
use crate::proposing::Proposing;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    args.proposing.submit(session, |canon, today| Ok(canon.redaction(&canon.find(&args.id)?.id, &args.why, today)?))
}
