use canon_app::propose::changes;

use super::flags::Proposing;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Rename {
        old: String,
        new: String,
        #[command(flatten)]
        shared: Shared,
    },
    Merge {
        #[arg(required = true, num_args = 2.., value_name = "TOPIC")]
        topics: Vec<String>,
        #[command(flatten)]
        shared: Shared,
    },
}

#[derive(clap::Args)]
struct Shared {
    #[arg(long)]
    why: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    match args.action {
        Action::Rename { old, new, shared: Shared { why, proposing } } => {
            proposing.submit(session, |canon, today| changes::topic_rename(canon, today, &old, &new, why.as_deref()))
        }
        Action::Merge { mut topics, shared: Shared { why, proposing } } => {
            let into = topics.pop().unwrap_or_default();
            proposing.submit(session, |canon, today| changes::topic_merge(canon, today, &topics, &into, why.as_deref()))
        }
    }
}
