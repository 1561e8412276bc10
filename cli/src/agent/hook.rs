//! `canon hook AGENT`: one event as JSON in, and a reply or silence out.
//!
//! Invariant: it always exits with 0, and soon. Agents take exit code 2 as an order to block.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use canon_log::Store;
use clap::ValueEnum;
use serde_json::{Value, json};

use super::handoff::Handoff;
use super::{Agent, context, guard, reminder};
use crate::session::find_store_from;

const INPUT_TIME: Duration = Duration::from_secs(2);
/// Below the time-out that `agent install` sets, and above a rebuild of a very large index.
const WORK_TIME: Duration = Duration::from_secs(8);
const LONGEST_INPUT: u64 = 20_000_000;
/// Stands in for the start of a session that was not seen to start.
const USUAL_SESSION: Duration = Duration::from_secs(3600);
const KEEP_SESSIONS: Duration = Duration::from_secs(30 * 24 * 3600);
const HANDOFF_REMINDER: &str = "No handoff has been left in this session. If there is unfinished work, leave one for the next \
    session: canon handoff --progress \"…\" --blockers \"…\" --next \"…\". If there is none, just stop. This is said only once.";

/// Takes its arguments raw, since a parser would exit with 2 on one that it does not know.
pub fn run(arguments: &[String]) {
    // An agent that canon itself runs, to extract from a transcript, is to see nothing else.
    if std::env::var_os("CANON_EXTRACTING").is_some() {
        return;
    }
    let named = arguments.iter().find_map(|word| Agent::from_str(word, true).ok());
    let start = arguments.windows(2).find(|pair| pair[0] == "-C").map(|pair| PathBuf::from(&pair[1]));
    let read = || {
        serde_json::Deserializer::from_reader(std::io::stdin().lock().take(LONGEST_INPUT))
            .into_iter::<Value>()
            .next()?
            .ok()
    };
    let event = within(INPUT_TIME, read);
    if let Some(reply) = event.and_then(|event| within(WORK_TIME, move || reply(named, start, &event))) {
        let _ = writeln!(std::io::stdout(), "{reply}");
    }
}

/// `None` also if the work panics or runs late.
fn within<T: Send + 'static>(time: Duration, work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).ok()?;
    receiver.recv_timeout(time).ok()?
}

fn reply(named: Option<Agent>, start: Option<PathBuf>, event: &Value) -> Option<Value> {
    let name = event["hook_event_name"].as_str()?;
    let stated = event["cwd"].as_str().filter(|folder| !folder.is_empty()).or(event["workspace_roots"][0].as_str());
    let folder = std::path::absolute(stated.map(PathBuf::from).or(start.clone()).unwrap_or(".".into())).ok()?;
    let project = std::env::var_os("CLAUDE_PROJECT_DIR").map(PathBuf::from);
    let store = || start.iter().chain([&folder]).chain(&project).find_map(|folder| find_store_from(folder).ok()?);

    let is_cursor = !event["cursor_version"].is_null();
    let agent = match named {
        _ if is_cursor => Agent::Cursor,
        None if name.starts_with("Before") || name == "AfterAgent" => Agent::Gemini,
        other => other.unwrap_or(Agent::Claude),
    };
    // Cursor also runs Claude Code's hooks, and would get everything twice.
    let has_its_own = |root: &Path| {
        std::fs::read_to_string(root.join(".cursor/hooks.json")).is_ok_and(|text| text.contains("canon hook"))
    };
    if is_cursor && named == Some(Agent::Claude) && folder.ancestors().any(has_its_own) {
        return None;
    }
    let tell = |text: String| match agent {
        Agent::Cursor => json!({"additional_context": text}),
        _ => json!({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}),
    };
    match name {
        "SessionStart" | "sessionStart" | "SubagentStart" => {
            let store = store()?;
            SessionMarks::of(&store, event).note_start();
            context::build(&store, &context::Request::default()).ok().map(|context| tell(context.text))
        }
        "UserPromptSubmit" | "BeforeAgent" => {
            reminder::for_prompt(&store()?, event["prompt"].as_str()?).ok()?.map(tell)
        }
        "PreToolUse" | "preToolUse" | "BeforeTool" => {
            let reason = guard::denial(event["tool_name"].as_str()?, &event["tool_input"], &folder)?;
            Some(match agent {
                Agent::Gemini => json!({"decision": "deny", "reason": reason}),
                Agent::Cursor => json!({"permission": "deny", "agent_message": reason}),
                _ => {
                    json!({"hookSpecificOutput": {"hookEventName": name, "permissionDecision": "deny", "permissionDecisionReason": reason}})
                }
            })
        }
        "Stop" | "stop" | "AfterAgent" => {
            let is_continuing = event["stop_hook_active"] == true || event["loop_count"].as_u64() > Some(0);
            let was_cut_short = event["status"].as_str().is_some_and(|status| status != "completed");
            let store = store().filter(|_| !is_continuing && !was_cut_short)?;
            SessionMarks::of(&store, event).claim_reminder(&store).then(|| match agent {
                Agent::Gemini => json!({"decision": "deny", "reason": HANDOFF_REMINDER}),
                Agent::Cursor => json!({"followup_message": HANDOFF_REMINDER}),
                _ => json!({"decision": "block", "reason": HANDOFF_REMINDER}),
            })
        }
        _ => None,
    }
}

/// Empty files that tell when a session started, and that it has had its reminder.
struct SessionMarks {
    folder: PathBuf,
    name: String,
}

impl SessionMarks {
    fn of(store: &Store, event: &Value) -> Self {
        let id = event["conversation_id"].as_str().or(event["session_id"].as_str()).unwrap_or_default();
        Self { folder: store.root().join(".work/sessions"), name: blake3::hash(id.as_bytes()).to_hex()[..16].into() }
    }

    /// Whether the mark is new. Where none can be made, no reminder is given, so it cannot loop.
    fn make(&self, mark: &str) -> bool {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::fs::File::create_new(self.folder.join(format!("{}.{mark}", self.name))))
            .is_ok()
    }

    fn note_start(&self) {
        let is_old = |file: &std::fs::DirEntry| {
            file.metadata().and_then(|file| file.modified()).is_ok_and(|at| at + KEEP_SESSIONS < SystemTime::now())
        };
        std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(is_old)
            .for_each(|file| _ = std::fs::remove_file(file.path()));
        self.make("started");
    }

    fn claim_reminder(&self, store: &Store) -> bool {
        let started = self.folder.join(format!("{}.started", self.name)).metadata().and_then(|mark| mark.modified());
        let started = started.unwrap_or_else(|_| SystemTime::now() - USUAL_SESSION);
        Handoff::last(store).is_none_or(|handoff| SystemTime::from(handoff.at) < started) && self.make("reminded")
    }
}
