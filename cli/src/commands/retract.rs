use crate::failure::Result;
use crate::fields::whole_ids;
use crate::proposing::Proposing;
use crate::session::{Session, day};

/// Propose to withdraw a decision, a term or a person, with nothing in its place
#[derive(clap::Args)]
#[command(after_help = "Example: canon retract 9c1e77ab --why \"We no longer send quotes\"")]
pub struct Args {
    /// The record; or all the sides of a contest
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    /// The reason
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    /// The day it stopped holding [default: today]
    #[arg(long)]
    date: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    args.proposing.submit(session, |canon, today| {
        let date = day("--date", args.date.as_deref(), today)?.unwrap_or(today);
        Ok(vec![canon.retraction(&whole_ids(canon, &args.ids)?, &args.why, date)?])
    })
}
