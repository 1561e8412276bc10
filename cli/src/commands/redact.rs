use crate::failure::Result;
use crate::proposing::Proposing;
use crate::session::Session;

/// Propose to remove a record's text for good, such as one that holds a password
///
/// Once approved, the text leaves the logs, the queue, the minutes and the cache. The record's id, links and approval
/// stay. Git history and sources/ still have the text, so change the password too.
#[derive(clap::Args)]
#[command(after_help = "Example: canon redact 9c1e --why \"It held an API key\"")]
pub struct Args {
    /// Any part of the record's id that no other has
    id: String,
    /// The reason, which stays in the log
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    args.proposing.submit(session, |canon, today| Ok(canon.redaction(&canon.find(&args.id)?.id, &args.why, today)?))
}
