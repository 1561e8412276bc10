//! The tools. Every session pays for their descriptions, so those are short.

use std::path::PathBuf;

use canon_app::ask::{self, Asked, Filters, TaskList};
use canon_app::context::{self, Handoff, Note};
use canon_app::propose::{self, Notes, changes};
use canon_app::{Actor, Failure, Host, Result, Workspace, days, drafts, inbox};
use canon_text::{Message, harmless, msg};
use rmcp::handler::server::wrapper::Parameters;
use rmcp::model::JsonObject;
use rmcp::service::RequestContext;
use rmcp::{RoleServer, tool, tool_router};

use super::arguments::{self as takes, listed};
use super::wording;

/// The text of a result, or of an error that the model can read.
type Reply = Result<String, String>;
type Call = RequestContext<RoleServer>;

/// It keeps nothing but the way to the store, so each call sees what has been approved since the last.
pub struct Server {
    pub host: Host,
    pub start: PathBuf,
}

/// The agent, by the name that its client gave for itself.
fn caller(call: &Call) -> Actor {
    Actor::agent(call.client_info().map_or_else(|| "agent".into(), |client| client.name))
}

fn stated(field: &str, text: Option<&str>) -> Result<String> {
    let missing = || Failure::new(msg!("agent-must-state", field), msg!("agent-must-state-hint"));
    text.filter(|text| !text.trim().is_empty()).map(String::from).ok_or_else(missing)
}

#[tool_router(vis = "pub")]
impl Server {
    fn reply(&self, work: impl FnOnce(&Workspace) -> Result<String>) -> Reply {
        match Workspace::open(&self.host, &self.start).and_then(|workspace| work(&workspace)) {
            Ok(text) => Ok(harmless(&text).into()),
            Err(failure) => Err(harmless(&failure.message().flattened().to_string()).into()),
        }
    }

    #[tool(
        description = "What was decided on a topic, an id or a question, and why. It says when it finds none.",
        input_schema = listed::<takes::Query>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn query(&self, Parameters(given): Parameters<takes::Query>) -> Reply {
        self.reply(|workspace| {
            // Read here, so that a mistake is named as the agent spelt it.
            let as_of = days::past("as_of", given.as_of.as_deref(), workspace.today()?)?.map(|day| day.to_string());
            let (limit, filters) = (Some(given.limit.unwrap_or(3).min(20)), Filters { as_of, ..Filters::default() });
            let (question, answer) =
                ask::query(workspace, Asked { text: given.question, limit, filters, ..Asked::default() })?;
            Ok(wording::answer(&question, &answer))
        })
    }

    #[tool(
        description = "One record in full, or a proposal with its verdict.",
        input_schema = listed::<takes::Show>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn show(&self, Parameters(given): Parameters<takes::Show>) -> Reply {
        self.reply(|workspace| {
            let canon = workspace.load()?;
            Ok(wording::found(&ask::show(workspace, &canon, &given.id)?, &canon))
        })
    }

    #[tool(
        description = "The canon in brief. for: the task or the path at hand. since: a date, for changes only.",
        input_schema = listed::<takes::Context>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn context(&self, Parameters(given): Parameters<takes::Context>) -> Reply {
        self.reply(|workspace| {
            let since = days::past("since", given.since.as_deref(), workspace.today()?)?;
            let request = context::Request { chars: given.budget, about: given.about, since, ..Default::default() };
            Ok(context::build(workspace, &request)?.text)
        })
    }

    #[tool(
        description = "Open tasks, the soonest due first.",
        input_schema = listed::<takes::Tasks>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn tasks(&self, Parameters(given): Parameters<takes::Tasks>) -> Reply {
        let wanted = TaskList { owner: given.owner, overdue: given.overdue == Some(true), all: false };
        self.reply(|workspace| Ok(wording::tasks(&ask::tasks(workspace, wanted)?, workspace.today()?)))
    }

    #[tool(
        description = "Check a draft against the canon: terms, names, decisions, weekdays and secrets.",
        input_schema = listed::<takes::Lint>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn lint(&self, Parameters(given): Parameters<takes::Lint>) -> Reply {
        self.reply(|workspace| Ok(wording::findings(&drafts::check_text(workspace, "draft", &given.text)?)))
    }

    #[tool(
        description = "A waiting transcript with line numbers. Without file, lists those that wait.",
        input_schema = listed::<takes::ReadTranscript>(),
        annotations(read_only_hint = true, open_world_hint = false)
    )]
    fn read_transcript(&self, Parameters(given): Parameters<takes::ReadTranscript>) -> Reply {
        self.reply(|workspace| match given.file {
            Some(file) => Ok(wording::page(&inbox::numbered_lines(workspace, &file)?, given.from.unwrap_or(1))),
            None => Ok(wording::transcripts(&inbox::transcripts(workspace))),
        })
    }

    #[tool(
        description = "Queue what a transcript settled. kind: decision, task, term or question. Each quote must be \
            verbatim from its numbered line, or the item is dropped. due: as spoken. Give no why that nobody gave.",
        input_schema = listed::<takes::SubmitMinutes>(),
        annotations(destructive_hint = false, open_world_hint = false)
    )]
    fn submit_minutes(&self, call: Call, Parameters(given): Parameters<takes::SubmitMinutes>) -> Reply {
        self.reply(|workspace| {
            let hesitation = stated("hesitation", given.hesitation.as_deref())?;
            let submitted = inbox::submit_minutes(workspace, &caller(&call), &given.file, given.items, &hesitation)?;
            Ok(wording::submitted(&submitted))
        })
    }

    #[tool(
        description = "Queue a change for a person to approve. A decision needs topic and why. grounds: what it rests \
            on. hesitation: what you are unsure of. supersedes: ids that it replaces. paths: globs of the files that it \
            governs. status: done or cancelled, for a task.",
        input_schema = listed::<takes::Propose>(),
        annotations(destructive_hint = false, open_world_hint = false)
    )]
    fn propose(&self, call: Call, given: JsonObject) -> Reply {
        self.reply(|workspace| {
            let given = serde_json::Value::from(given);
            for field in ["grounds", "hesitation"] {
                stated(field, given[field].as_str())?;
            }
            let submission = serde_json::from_value(given)
                .map_err(|error| Failure::new(Message::verbatim(error), msg!("agent-see-schema")))?;
            Ok(wording::queued(&propose::unquoted(workspace, &caller(&call), submission)?.proposals))
        })
    }

    #[tool(
        description = "Ask a person's approval before you send or publish anything. kind: such as email. undo: how, if \
            it can be.",
        input_schema = listed::<takes::Request>(),
        annotations(destructive_hint = false, open_world_hint = false)
    )]
    fn request(&self, call: Call, Parameters(given): Parameters<takes::Request>) -> Reply {
        self.reply(|workspace| {
            let grounds = Some(stated("grounds", given.grounds.as_deref())?);
            let notes = Notes { grounds, hesitations: vec![stated("hesitation", given.hesitation.as_deref())?] };
            let queued = propose::submit(workspace, &caller(&call), &notes, |_, today| {
                changes::request(today, &given.kind, &given.to, &given.body, given.undo.as_deref())
            })?;
            Ok(wording::queued(&queued.proposals) + "Send nothing until `canon gate ID --file BODY` exits with 0.\n")
        })
    }

    #[tool(
        description = "Leave a note for the next session. It needs no approval.",
        input_schema = listed::<takes::Handoff>(),
        annotations(destructive_hint = false, open_world_hint = false)
    )]
    fn handoff(&self, Parameters(given): Parameters<takes::Handoff>) -> Reply {
        self.reply(|workspace| {
            Handoff::leave(workspace, Note { progress: given.progress, blockers: given.blockers, next: given.next })?;
            Ok("Saved. The next session will see it as an unapproved note.".into())
        })
    }
}
