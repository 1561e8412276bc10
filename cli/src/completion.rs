//! Completes topics and ids from the store, when a shell asks.

use canon_log::{Kind, Status, Store};
use canon_text::{Language, harmless, msg};
use clap::{Arg, Command};
use clap_complete::{ArgValueCandidates, CompleteEnv, CompletionCandidate};

use crate::terminal::Session;

pub const VARIABLE: &str = "CANON_COMPLETE";

/// Each value with a few words on it, if the store can be read.
type Choices = Option<Vec<(String, String)>>;

/// Answers and exits if a shell is asking, and otherwise returns.
pub fn answer(worded: fn(Language) -> Command) {
    CompleteEnv::with_factory(|| with_candidates(worded(session().ui.language))).var(VARIABLE).complete();
}

fn session() -> Session {
    Session::start(false, false, None)
}

fn with_candidates(command: Command) -> Command {
    let name = command.get_name().to_string();
    let add = |arg: Arg| {
        let lists: &[fn(&Store, Language) -> Choices] = match (name.as_str(), arg.get_id().as_str()) {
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
        let candidates = move || {
            let session = session();
            let Ok(workspace) = session.workspace() else { return Vec::new() };
            lists
                .iter()
                .filter_map(|list| list(&workspace.store, session.ui.language))
                .flatten()
                .map(candidate)
                .collect()
        };
        arg.add(ArgValueCandidates::new(candidates))
    };
    command.mut_args(add).mut_subcommands(with_candidates)
}

fn proposals(store: &Store, _: Language) -> Choices {
    let queue = store.queue_files().ok()?;
    Some(queue.proposals.iter().map(|proposal| (proposal.id.to_string(), proposal.title())).collect())
}

fn records(store: &Store, _: Language) -> Choices {
    let is_current =
        |kind: Kind, status: Status| status.binds() || status == Status::Contested || kind == Kind::Request;
    let records = store.load().ok()?.records(is_current);
    Some(records.into_iter().map(|record| (record.id.to_string(), record.content.title)).collect())
}

fn topics(store: &Store, language: Language) -> Choices {
    let topics = store.load().ok()?.topics();
    Some(
        topics
            .into_iter()
            .map(|topic| (topic.name, msg!("usage-topic-count", count = topic.valid).say(language)))
            .collect(),
    )
}
