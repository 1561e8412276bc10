use canon_app::propose::Fields;
use canon_app::propose::changes::{self, Decision};

use super::flags::Proposing;
use crate::terminal::{Result, Session};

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
    #[arg(long, value_name = "GLOB")]
    path: Vec<String>,
    #[arg(long)]
    pin: bool,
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
    let Args { topic, text, why, supersedes, date, rejected, rules_out, path, pin, by, review_by, source, proposing } =
        args;
    let [text, topic, why] = [text, topic, why].map(Some);
    let (paths, pinned) = (path, pin.then_some(true));
    let fields = Fields { text, topic, why, rejected, rules_out, paths, pinned, by, review_by, ..Fields::default() };
    proposing
        .submit(session, |canon, today| changes::decision(canon, today, Decision { fields, supersedes, date, source }))
}
