use crate::failure::Result;
use crate::fields::whole_ids;
use crate::proposing::Proposing;
use crate::session::{Session, day};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    #[arg(long, allow_hyphen_values = true)]
    why: String,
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
