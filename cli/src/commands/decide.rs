use canon_log::{Change, Kind, key};

use crate::failure::Result;
use crate::fields::{Fields, whole_ids};
use crate::proposing::Proposing;
use crate::session::{Session, day};

/// Propose a decision
#[derive(clap::Args)]
#[command(after_help = "Example: canon decide quote-approval \"Only quotes over \\$5,000 need sign-off\" \
    --why \"Sign-off delayed small orders\"")]
pub struct Args {
    /// What it is about, in a few words
    topic: String,
    /// What was decided, as a sentence that stands alone
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// The reason
    #[arg(long, allow_hyphen_values = true)]
    why: String,
    /// A decision that this one replaces
    #[arg(long, value_name = "ID")]
    supersedes: Vec<String>,
    /// The day it was decided [default: today]
    #[arg(long)]
    date: Option<String>,
    /// An alternative that was turned down, and why
    #[arg(long, value_name = "TEXT")]
    rejected: Vec<String>,
    /// A phrase that drafts must no longer use
    #[arg(long, value_name = "PHRASE")]
    rules_out: Vec<String>,
    /// Who decided
    #[arg(long, value_name = "NAME")]
    by: Vec<String>,
    /// The day by which to look at it again
    #[arg(long, value_name = "DATE")]
    review_by: Option<String>,
    /// Where it was decided: a link, or a note such as "call with the supplier"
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
