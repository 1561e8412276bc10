//! Completes topics and ids from the store, when a shell asks.

use canon_log::{Kind, Status};
use clap::{Arg, Command};
use clap_complete::{ArgValueCandidates, CompleteEnv, CompletionCandidate};

use crate::session::store_here;
use crate::ui::harmless;

pub const VARIABLE: &str = "CANON_COMPLETE";

/// Each value with a few words on it, if there is a store.
type Choices = Option<Vec<(String, String)>>;

/// Answers and exits if a shell is asking, and otherwise returns.
pub fn answer() {
    CompleteEnv::with_factory(|| with_candidates(crate::cli(None))).var(VARIABLE).complete();
}

fn with_candidates(command: Command) -> Command {
    let name = command.get_name().to_string();
    let add = |arg: Arg| {
        let lists: &[fn() -> Choices] = match (name.as_str(), arg.get_id().as_str()) {
            ("approve" | "reject" | "edit", "id" | "ids") => &[proposals],
            ("show", "id") => &[proposals, records],
            ("promote", _) => return arg,
            (_, "id" | "ids" | "supersedes" | "decision") => &[records],
            (_, "topic" | "topics") | ("query", "words") | ("rename", "old") => &[topics],
            _ => return arg,
        };
        let candidate = |(value, about): (String, String)| {
            CompletionCandidate::new(value).help(Some(harmless(&about).into_owned().into()))
        };
        let candidates = move || lists.iter().filter_map(|list| list()).flatten().map(candidate).collect();
        arg.add(ArgValueCandidates::new(candidates))
    };
    command.mut_args(add).mut_subcommands(with_candidates)
}

fn proposals() -> Choices {
    let queue = store_here().ok()?.queue_files().ok()?;
    Some(queue.proposals.iter().map(|proposal| (proposal.id.to_string(), proposal.title())).collect())
}

fn records() -> Choices {
    let is_current =
        |kind: Kind, status: Status| status.binds() || status == Status::Contested || kind == Kind::Request;
    let records = store_here().ok()?.load().ok()?.records(is_current);
    Some(records.into_iter().map(|record| (record.id.to_string(), record.content.title)).collect())
}

fn topics() -> Choices {
    let topics = store_here().ok()?.load().ok()?.topics();
    Some(topics.into_iter().map(|topic| (topic.name, format!("{} valid", topic.valid))).collect())
}
