use canon_app::propose::changes;

use super::flags::Proposing;
use crate::terminal::{Result, Session};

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
    let Args { ids, why, date, proposing } = args;
    proposing.submit(session, |canon, today| changes::retraction(canon, today, &ids, &why, date.as_deref()))
}
