use canon_log::{Change, Kind, key};

use crate::failure::Result;
use crate::fields::{Fields, whole_ids};
use crate::proposing::Proposing;
use crate::session::{Session, day};

#[derive(clap::Args)]
pub struct Args {
    topic: String,
    #[arg(allow_hyphen_values = true)]
    text: String,
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    #[arg(long, value_name = "ID")]
    supersedes: Vec<String>,
    #[arg(long)]
    date: Option<String>,
    #[arg(long, value_name = "TEXT")]
    rejected: Vec<String>,
    #[arg(long, value_name = "PHRASE")]
    rules_out: Vec<String>,
    #[arg(long, value_name = "NAME")]
    by: Vec<String>,
    #[arg(long, value_name = "DATE")]
    review_by: Option<String>,
    #[arg(long, value_name = "TEXT")]
    source: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let Args { topic, text, why, supersedes, date, rejected, rules_out, by, review_by, source, proposing } = args;
    proposing.submit(session, |canon, today| {
        let mut change = Change::new(Kind::Decision, &text, day("--date", date.as_deref(), today)?.unwrap_or(today));
        let (topic, why) = (Some(topic), Some(why));
        Fields { topic, why, rejected, rules_out, by, review_by, ..Fields::default() }.apply(
            &mut change,
            canon,
            today,
        )?;
        change.set(key::SOURCE, source).set_supersedes(whole_ids(canon, &supersedes)?);
        Ok(vec![change])
    })
}
