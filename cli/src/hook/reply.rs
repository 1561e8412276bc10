//! Each agent's events, and the shape in which it takes a reply.

use std::path::{Path, PathBuf};

use canon_app::agents::{self, Agent, Effects};
use canon_app::context::{self, SessionMarks};
use canon_app::{Host, Workspace};
use serde_json::{Value, json};

const HANDOFF_REMINDER: &str = "This session has edited files and has left no handoff. If work stays unfinished, this leaves a note \
    for the next session: canon handoff --progress \"…\" --blockers \"…\" --next \"…\". This is said only once.";
/// A script that runs an agent reads only its last message.
const AFTER_STOPPING: &str = "Either way, your last message should still hold your answer to the user.";

struct Event<'a> {
    fields: &'a Value,
    name: &'a str,
    agent: Agent,
    host: &'a Host,
    /// Where the agent works.
    folder: PathBuf,
    /// Where to look for the store, in order.
    starts: Vec<PathBuf>,
}

pub fn to(fields: &Value, host: &Host, here: &Path, named: Option<Agent>, start: Option<PathBuf>) -> Option<Value> {
    let name = fields["hook_event_name"].as_str()?;
    let stated = fields["cwd"].as_str().filter(|folder| !folder.is_empty()).or(fields["workspace_roots"][0].as_str());
    let start = start.map(|start| here.join(start));
    let folder = stated.map(|stated| here.join(stated)).or(start.clone()).unwrap_or(here.into());
    let project = (host.variable)("CLAUDE_PROJECT_DIR").map(|project| here.join(project));

    let is_cursor = !fields["cursor_version"].is_null();
    let agent = match named {
        _ if is_cursor => Agent::Cursor,
        None if name.starts_with("Before") || name.starts_with("After") => Agent::Gemini,
        other => other.unwrap_or(Agent::Claude),
    };
    // Cursor also runs Claude Code's hooks, and would get everything twice.
    let has_its_own = |root: &Path| {
        std::fs::read_to_string(root.join(".cursor/hooks.json")).is_ok_and(|text| text.contains("canon hook"))
    };
    if is_cursor && named == Some(Agent::Claude) && folder.ancestors().any(has_its_own) {
        return None;
    }
    let starts = start.into_iter().chain([folder.clone()]).chain(project).collect();
    let event = Event { fields, name, agent, host, folder, starts };
    match name {
        "SessionStart" | "sessionStart" | "SubagentStart" => event.on_start(),
        "UserPromptSubmit" | "BeforeAgent" => event.on_prompt(),
        "PreToolUse" | "preToolUse" | "BeforeTool" => event.before_tool(),
        "postToolUse" | "AfterTool" => event.on_edit(&event.effects()?, true),
        "Stop" | "stop" => event.on_stop(),
        _ => None,
    }
}

impl Event<'_> {
    fn workspace(&self) -> Option<Workspace> {
        self.starts.iter().find_map(|folder| Workspace::find(self.host, folder).ok()?)
    }

    fn marks<'a>(&self, workspace: &'a Workspace) -> SessionMarks<'a> {
        let field = |name: &str| self.fields[name].as_str();
        let session = field("conversation_id").or(field("session_id")).unwrap_or_default();
        SessionMarks::of(workspace, session, field("agent_id").unwrap_or_default())
    }

    fn effects(&self) -> Option<Effects> {
        Some(Effects::of(self.fields["tool_name"].as_str()?, &self.fields["tool_input"], &self.folder))
    }

    fn tell(&self, text: String) -> Value {
        match self.agent {
            Agent::Cursor => json!({"additional_context": text}),
            _ => json!({"hookSpecificOutput": {"hookEventName": self.name, "additionalContext": text}}),
        }
    }

    fn on_start(&self) -> Option<Value> {
        let workspace = self.workspace()?;
        self.marks(&workspace).note_start();
        Some(self.tell(context::build(&workspace, &context::Request::default()).ok()?.text))
    }

    fn on_prompt(&self) -> Option<Value> {
        let workspace = self.workspace()?;
        let decisions = context::reminder(&workspace, &self.folder, self.fields["prompt"].as_str()?).ok()?;
        // These two can be told nothing when they stop, short of an error.
        let is_due = matches!(self.agent, Agent::Codex | Agent::Gemini) && self.marks(&workspace).claim_reminder();
        let notes = decisions.into_iter().chain(is_due.then(|| HANDOFF_REMINDER.into()));
        notes.reduce(|one, other| format!("{one}\n{other}")).map(|text| self.tell(text))
    }

    fn before_tool(&self) -> Option<Value> {
        let effects = self.effects()?;
        let Some(reason) = agents::denial(&effects) else {
            // The others take context only with a tool's result.
            return self.on_edit(&effects, matches!(self.agent, Agent::Claude | Agent::Codex));
        };
        Some(match self.agent {
            Agent::Gemini => json!({"decision": "deny", "reason": reason}),
            Agent::Cursor => json!({"permission": "deny", "agent_message": reason}),
            _ => {
                json!({"hookSpecificOutput": {"hookEventName": self.name, "permissionDecision": "deny", "permissionDecisionReason": reason}})
            }
        })
    }

    fn on_edit(&self, effects: &Effects, takes_context: bool) -> Option<Value> {
        let edited = effects.edited();
        let first = edited.first()?;
        let workspace = self.workspace().or_else(|| Workspace::find(self.host, first).ok()?)?;
        let (marks, files) =
            (self.marks(&workspace), Vec::from_iter(edited.iter().map(|path| workspace.name_of(path))));
        marks.note_edit(&files);
        let decisions = takes_context.then(|| context::before_editing(&workspace, &marks, &files))?;
        decisions.ok()?.map(|text| self.tell(text))
    }

    fn on_stop(&self) -> Option<Value> {
        let is_continuing = self.fields["stop_hook_active"] == true || self.fields["loop_count"].as_u64() > Some(0);
        let was_cut_short = self.fields["status"].as_str().is_some_and(|status| status != "completed");
        let reminder = format!("{HANDOFF_REMINDER} {AFTER_STOPPING}");
        let reply = match self.agent {
            _ if is_continuing || was_cut_short => return None,
            Agent::Claude => self.tell(reminder),
            Agent::Cursor => json!({"followup_message": reminder}),
            Agent::Codex | Agent::Gemini => return None,
        };
        self.marks(&self.workspace()?).claim_reminder().then_some(reply)
    }
}
