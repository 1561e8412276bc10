use canon_log::key;

use crate::failure::{Failure, Result};
use crate::proposing::Proposing;
use crate::session::Session;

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
    let (mut topics, shared, merging) = match args.action {
        Action::Rename { old, new, shared } => (vec![old, new], shared, false),
        Action::Merge { topics, shared } => (topics, shared, true),
    };
    let target = topics.pop().unwrap_or_default();
    shared.proposing.submit(session, |canon, today| {
        let name = canon.topic_named(&target);
        let is_another = name != canon.topic_named(&topics[0]) && canon.topics().iter().any(|topic| topic.name == name);
        if is_another && !merging {
            return Err(Failure::new(format!("there is a topic \"{name}\" already"), "use `canon topic merge`"));
        }
        let moved = |topic: &String| {
            let mut change = canon.topic_move(topic, &target, today)?;
            change.set(key::WHY, &shared.why);
            Ok(change)
        };
        topics.iter().map(moved).collect()
    })
}
